"""One position or many, read a block at a time."""

from collections.abc import Iterator, Mapping, Set
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import Turn
from ._arrays import SHAPES, as_numbers, read_array, read_cells, wrong_shape, wrong_type
from ._board import Board, read_one

BLOCK = 4096
"""The positions that are read at once, so that memory does not grow with a batch."""


def read_if_one(positions: object, turn: Turn) -> _native.Position | None:
    """The position, if `positions` is one on its own."""
    if isinstance(positions, (str, Board)):
        return read_one(positions, turn)
    array = as_numbers(positions)
    return read_cells(array, turn) if array is not None and array.shape in SHAPES else None


class Batch:
    """Positions as the caller holds them. One on its own is a batch of one."""

    def __init__(self, positions: Any, turn: Turn) -> None:
        """Finds the form of `positions`, but does not read them yet."""
        self._turn = turn
        self._items: NDArray[Any] | list[Any]
        if isinstance(positions, (str, Board)):
            self._items = [positions]
        elif (array := as_numbers(positions)) is not None:
            if array.shape in SHAPES:
                array = array[np.newaxis]
            elif array.shape[1:] not in SHAPES and array.shape != (0,):
                raise wrong_shape(array.shape)
            self._items = array
        elif isinstance(positions, Set):
            raise TypeError("a set has no order to give the answers in: make it a list")
        elif hasattr(positions, "__array__") and np.ndim(positions) > 0:
            # A data frame iterates over the names of its columns, and its array over its rows.
            self._items = list(np.asarray(positions))
        elif np.iterable(positions) and not isinstance(positions, (Mapping, bytes)):
            self._items = list(positions)
        else:
            raise wrong_type(positions)

    def __len__(self) -> int:
        """The number of positions."""
        return len(self._items)

    def blocks(self) -> Iterator[tuple[int, _native.Positions]]:
        """Each block, and the index of its first position."""
        return ((start, self._read(start)) for start in range(0, len(self), BLOCK))

    def check(self) -> None:
        """Finds a bad position in a later block before any time is spent on the first."""
        if len(self) > BLOCK:
            for _ in self.blocks():
                pass

    def _read(self, start: int) -> _native.Positions:
        """The block from the index `start`."""
        items = self._items[start : start + BLOCK]
        if isinstance(items, np.ndarray):
            return read_array(items, self._turn, start)
        positions = []
        for index, item in enumerate(items, start):
            try:
                positions.append(read_one(item, self._turn))
            except (TypeError, ValueError) as error:
                # A list with a hole, such as NaN, has a bad position like any other.
                raise ValueError(f"position {index}: {error}") from None
        return _native.Positions(positions)
