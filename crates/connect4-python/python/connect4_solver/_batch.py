"""One position or many, read a block at a time."""

from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays import (
    as_bytes,
    as_numbers,
    board_key,
    mover_key,
    other_side,
    reader_of,
    refuse_planes,
    shape_of,
    wrong_shape,
    wrong_type,
)
from ._board import Board, PositionLike, read_one
from ._encoding import DEFAULT, KAGGLE, Encoding, Reading
from ._environments import is_environment

PositionsLike: TypeAlias = PositionLike | Iterable[PositionLike]

BLOCK = 4096
"""The positions that are read at once, so that memory does not grow with a batch."""


def is_one(positions: object, reading: Reading) -> bool:
    """Whether `positions` is one position on its own."""
    if isinstance(positions, (str, Board)) or shape_of(positions) in reading.shapes():
        return True
    if isinstance(positions, Mapping):
        return not _is_stack(positions, reading)
    return is_environment(positions)


def _is_stack(observation: Mapping[Any, Any], reading: Reading) -> bool:
    """Whether `observation` holds many, as that of a vectorised environment does."""
    boards = observation[board_key(observation)]
    shape, shapes = shape_of(boards), [*reading.shapes(), *DEFAULT.shapes()]
    if shape is None or shape in shapes or shape[1:] not in shapes:
        return False
    if reading.encoding is None:
        refuse_planes(boards, shape)
    return True


def _items_of(positions: Any, reading: Reading) -> NDArray[Any] | list[Any]:
    """The positions in `positions`: one array of boards, or a list of any forms."""
    if is_one(positions, reading):
        return [positions]
    if isinstance(positions, Mapping):
        keys = [board_key(positions), *filter(None, [mover_key(positions)])]
        if len({np.shape(positions[key])[:1] for key in keys}) > 1:
            raise ValueError(f"{' and '.join(keys)} must have one entry for each position")
        rows = zip(*(positions[key] for key in keys), strict=True)
        return [dict(zip(keys, row, strict=True)) for row in rows]
    if isinstance(positions, Set):
        raise TypeError("a set has no order to give the answers in: make it a list")
    shape = shape_of(positions)
    # A column of text looks like numbers if its first value is missing, and so is NaN.
    if shape and (len(shape) > 1 or not any(isinstance(item, str) for item in positions)):
        if shape == (0,):
            return []
        if shape[1:] not in reading.shapes():
            raise wrong_shape(shape, reading)
        if reading.encoding is None:
            refuse_planes(positions, shape)
        if hasattr(positions, "__array__"):
            return as_numbers(positions)
    elif hasattr(positions, "__array__") and np.ndim(positions) > 0:
        # A data frame iterates over the names of its columns, and its array over its rows.
        return list(np.asanyarray(positions))
    if not np.iterable(positions) or isinstance(positions, bytes):
        raise wrong_type(positions)
    return list(positions)


class Batch:
    """Positions as the caller holds them. One on its own is a batch of one."""

    def __init__(self, positions: object, reading: Reading) -> None:
        """Finds the form of `positions`, but does not read them yet."""
        self._items, self._reading = _items_of(positions, reading), reading

    def __len__(self) -> int:
        """The number of positions."""
        return len(self._items)

    def blocks(self, size: int = BLOCK) -> Iterator[tuple[int, _native.Positions]]:
        """Each block, and the index of its first position.

        Raises:
            ValueError: At once, if any position is bad: it may show that all are misread.
        """
        first = self._read(0, size)
        for start in range(size, len(self), BLOCK):
            self._read(start, BLOCK)
        return (
            (start, self._read(start, size) if start else first)
            for start in range(0, len(self), size)
        )

    def whole(self) -> _native.Positions:
        """All the positions."""
        return _native.Positions.joined([block for _, block in self.blocks()])

    def unfinished(self) -> _native.Positions:
        """All the positions, if each has a move to play."""
        positions = self.whole()
        if (index := positions.first_finished()) is not None:
            raise ValueError(f"position {index}: the game is over, so there is no move to play")
        return positions

    def encoding(self) -> Encoding:
        """The encoding in which the caller gets boards back."""
        items = self._items[:1] if isinstance(self._items, np.ndarray) else self._items
        boards = (item[board_key(item)] if isinstance(item, Mapping) else item for item in items)
        shape = next(filter(None, map(shape_of, boards)), ())
        return self._reading.written(DEFAULT.shapes().get(shape, KAGGLE), self._other_side())

    def _other_side(self) -> int | None:
        """The number of the side that is not 1, if any board shows it."""
        if isinstance(self._items, list):
            return other_side(self._items)
        return other_side(self._items[at : at + BLOCK] for at in range(0, len(self), BLOCK))

    def _read(self, start: int, size: int) -> _native.Positions:
        """The `size` positions from the index `start`."""
        items, reading = self._items[start : start + size], self._reading
        if isinstance(items, np.ndarray):
            reader = reader_of(reading.shapes()[items.shape[1:]], reading)
            return _native.Positions.read(as_bytes(items), len(items), reader, start)
        positions = []
        for index, item in enumerate(items, start):
            try:
                positions.append(read_one(item, reading))
            except (TypeError, ValueError) as error:
                # A missing value, such as NaN, raises ValueError as any other bad position does.
                raise ValueError(f"position {index}: {error}") from None
        return _native.Positions(positions)
