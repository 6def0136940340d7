"""Boards from arrays of any shape that holds them."""

import reprlib
from collections.abc import Mapping, Sequence
from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import UNSAID, Turn

PLANES = (6, 7, 2)
SHAPES = ((6, 7), (42,), PLANES)
"""The shapes of one board."""


def as_numbers(value: Any) -> NDArray[Any] | None:
    """`value` as an array, if it is one of numbers, or a list that holds one board's numbers."""
    if hasattr(value, "__array__"):
        array = np.asarray(value)
    elif isinstance(value, Sequence) and not isinstance(value, (str, bytes)) and _is_one(value):
        try:
            array = np.asarray(value)
        except ValueError:
            raise ValueError("the rows of a board must all have the same length") from None
    else:
        return None
    if array.dtype.kind == "O" and array.size and isinstance(array.flat[0], Number):
        array = np.asarray(array.tolist())
    return array if array.dtype.kind in "biuf" else None


def _is_one(items: Sequence[Any]) -> bool:
    """Whether `items` are cells or rows, as the first one shows, and not positions."""
    if not items:
        return False
    first = items[0]
    if isinstance(first, (list, tuple)) or (isinstance(first, np.ndarray) and first.ndim > 0):
        # A position has 6 rows or 42 cells. A row has 7 cells, or 6 in a transposed board.
        return len(first) == 7 or (len(first) == 6 and isinstance(first[0], Number))
    return isinstance(first, (Number, np.bool_))


def wrong_type(value: object) -> TypeError:
    """The error for a `value` that is no kind of position."""
    if isinstance(value, (list, tuple, np.ndarray)):
        return TypeError(
            f"the cells of a board are real numbers, but this {type(value).__name__} holds "
            f"{reprlib.repr(value.tolist() if isinstance(value, np.ndarray) else value)}"
        )
    message = f"a position is text, a Board or an array of numbers, not {type(value).__name__}"
    if isinstance(value, Mapping):
        message += '. Pass its "observation" (PettingZoo) or its "board" (Kaggle)'
    elif isinstance(value, Number):
        message += '. Keep moves as text, such as "4453"'
    return TypeError(message)


def wrong_shape(shape: tuple[int, ...]) -> ValueError:
    """The error for an array whose `shape` is not that of what was expected."""
    message = f"a board has the shape (6, 7), (42,) or (6, 7, 2), and this array has {shape}"
    if shape[1:] in SHAPES:
        message += ". Pass one board, not a batch"
    elif shape[-2:] == (7, 6):
        message += ". Perhaps its rows and columns are exchanged: transpose it"
    elif shape[-3:] == (2, 6, 7):
        message += ". If those are two planes, put them last: np.moveaxis(boards, -3, -1)"
    elif len(shape) <= 1:
        message += '. Moves are text that counts columns from 1, such as "4453"'
    else:
        message += ". A batch has one more axis, in front"
    return ValueError(message)


def read_cells(board: NDArray[Any], turn: Turn) -> _native.Position:
    """Reads one `board`, which has one of the `SHAPES`."""
    return read_array(board[np.newaxis], turn, None).each()[0]


def read_array(boards: NDArray[Any], turn: Turn, start: int | None) -> _native.Positions:
    """Reads `boards`, whose first has the index `start` in its batch, if it is in one."""
    # Always a copy, which no other thread can change while the GIL is released.
    cells = np.array(boards, dtype=np.float64, order="C")
    if cells.shape[1:] == PLANES:
        own, other = cells[..., 0], cells[..., 1]
        wrong = ((cells != 0) & (cells != 1)).any(axis=-1) | (own + other > 1)
        if wrong.any():
            index, row, column = np.argwhere(wrong)[0]
            raise ValueError(
                ("" if start is None else f"position {start + index}: ")
                + f"row {row}, column {column} holds {boards[index, row, column].tolist()}, "
                "but a cell of two planes is [0, 0], [1, 0] or [0, 1]"
            )
        cells = own + 2 * other
        turn = (None, 1) if turn == UNSAID else turn
    return _native.Positions.read(cells.reshape(-1, 42), turn, start)
