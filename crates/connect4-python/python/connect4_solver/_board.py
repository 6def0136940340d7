"""One position."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeAlias, final

import numpy as np

from . import _native
from ._arguments import Turn, column_index, turn_of
from ._arrays import SHAPES, as_numbers, read_cells, wrong_shape, wrong_type

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray

PositionLike: TypeAlias = "str | Board | ArrayLike"


@final
class Board:
    """A position from a legal game. It is immutable and hashable.

    Args:
        position: Text, such as the moves "4453"; a `Board`; an array or list of shape (6, 7) or
            (42,), top row first, in 0, 1, 2 or in 0, 1, -1; or planes of shape (6, 7, 2), the
            mover's first, as in PettingZoo.
        first: The number whose side began: 1 (the default), 2 or -1.
        to_move: Instead, the number whose side is to move.

    Raises:
        ValueError: If no legal game leads to the position.

    `np.asarray(board)` is int8 of shape (6, 7), with 1 for the side that began and 2 for the other.

    >>> board = Board("4453").play(3)
    >>> print(board)
    |_|_|_|_|_|_|_|
    |_|_|_|_|_|_|_|
    |_|_|_|_|_|_|_|
    |_|_|_|X|_|_|_|
    |_|_|_|O|_|_|_|
    |_|_|O|X|X|_|_|
    >>> np.asarray(board)[5].tolist()
    [0, 0, 2, 1, 1, 0, 0]
    """

    __slots__ = ("_position",)
    _position: _native.Position

    def __new__(
        cls, position: PositionLike = "", *, first: int | None = None, to_move: int | None = None
    ) -> Board:
        """Reads `position`."""
        return wrap(read_one(position, turn_of(first, to_move)))

    def play(self, column: int | np.integer[Any]) -> Board:
        """The board after the side to move drops a disc into `column`, from 0 to 6.

        Raises:
            ValueError: If the column is full or the game is over.

        >>> Board().play(3) == Board("4")
        True
        """
        index = column_index(column)
        after = self._position.play(index)
        if after is None:
            raise unplayable(self._position, index)
        return wrap(after)

    @property
    def legal_moves(self) -> list[int]:
        """The columns that can be played: none once the game is over.

        >>> Board("444444").legal_moves
        [0, 1, 2, 4, 5, 6]
        """
        return self._position.legal_moves()

    @property
    def to_move(self) -> int:
        """1 if the side that began is to move, and otherwise 2."""
        return self._position.side_to_move()

    @property
    def winner(self) -> int | None:
        """The side that has four in a row, 1 or 2, or else `None`."""
        return self._position.winner()

    @property
    def is_over(self) -> bool:
        """Whether the game is won or drawn."""
        return self._position.is_over()

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        """The cells, in a new array."""
        if copy is False:
            raise ValueError("a Board holds no array to share: its cells must be copied")
        cells = np.frombuffer(self._position.cells(), np.int8).reshape(6, 7)
        return np.array(cells, dtype)

    def __eq__(self, other: object) -> bool:
        """Whether the discs are the same, whatever moves led to them."""
        if not isinstance(other, Board):
            return NotImplemented
        return self._position.key() == other._position.key()

    def __hash__(self) -> int:
        """The same in every process."""
        return hash(self._position.key())

    def __reduce__(self) -> tuple[type[Board], tuple[str]]:
        """Pickles the board as its grid."""
        return Board, (self._position.grid(),)

    def __repr__(self) -> str:
        """A call that makes the board."""
        return f"Board({self._position.grid()!r})"

    def __str__(self) -> str:
        """The board over six lines, with X for the side that began."""
        return self._position.diagram().rstrip()

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Draws the board in IPython and notebooks."""
        with printer.group():
            for number, line in enumerate(str(self).splitlines()):
                if number:
                    printer.break_()
                printer.text(line)


def wrap(position: _native.Position) -> Board:
    """The `Board` around `position`."""
    board = object.__new__(Board)
    board._position = position
    return board


def read_one(value: object, turn: Turn) -> _native.Position:
    """Reads one position, in any form."""
    if isinstance(value, str):
        return _native.Position(value, turn)
    if isinstance(value, Board):
        return value._position
    array = as_numbers(value)
    if array is None:
        raise wrong_type(value)
    if array.shape not in SHAPES:
        raise wrong_shape(array.shape)
    return read_cells(array, turn)


def unplayable(position: _native.Position, column: int | None = None) -> ValueError:
    """The error for a move that cannot be played in `position`."""
    return ValueError("the game is over" if position.is_over() else f"column {column} is full")
