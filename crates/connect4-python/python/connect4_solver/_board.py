"""One position."""

from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _native
from ._arguments import column_index
from ._arrays import (
    as_bytes,
    as_numbers,
    read_observation,
    reader_of,
    shape_of,
    wrong_shape,
    wrong_type,
)
from ._encoding import DEFAULT, KAGGLE, Encoding, EncodingName, Reading, named, reading_of
from ._environments import Environment, board_in, is_environment


@final
class Board:
    """A position from a legal game. It is immutable and hashable.

    Args:
        position: Text, such as the moves "4453"; a `Board`; a state of OpenSpiel; an environment
            of PettingZoo; an observation of PettingZoo or Kaggle; or an array or nested lists.
        encoding: How an array is written. Without it, (6, 7) and (42,) are "kaggle", with 2 or -1;
            (6, 7, 2) is "pettingzoo"; and (126,) is "openspiel".
            "kaggle": (6, 7), top row first. 1 began, 2 followed, and 0 is empty.
            "canonical": the same, but 1 is to move and the other side is -1.
            "pettingzoo": (6, 7, 2) of 0 and 1, with the mover's plane first.
            "planes": the same as (2, 6, 7).
            "openspiel": (3, 6, 7), bottom row first: the side that began, the other, and empty.
        first: The number whose side began, 1, 2 or -1, in place of what the encoding says. The
            first plane is 1, and the second 2.
        to_move: Instead, the number whose side is to move.
        zero_based: Whether the moves in text count columns from 0. A move string counts from 1 by
            default. Separated numbers, such as "3, 3, 4", have no default.

    Raises:
        ValueError: If no legal game leads to the position.

    `np.asarray(board)` is int8 of shape (6, 7), with 1 for the side that began and 2 for the other.
    A board that a policy is given, and its copies, have the caller's encoding instead.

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

    __slots__ = ("_encoding", "_position")
    _position: _native.Position
    _encoding: Encoding

    def __new__(
        cls,
        position: "PositionLike" = "",
        *,
        encoding: EncodingName | None = None,
        first: int | None = None,
        to_move: int | None = None,
        zero_based: bool | None = None,
    ) -> "Board":
        """Reads `position`."""
        return wrap(read_one(position, reading_of(encoding, first, to_move, zero_based)))

    @staticmethod
    def from_moves(moves: Iterable[SupportsIndex]) -> "Board":
        """The board after `moves`, which are columns from 0 to 6, as in an environment's history.

        >>> Board.from_moves([3, 3, 4, 2]) == Board("4453")
        True
        """
        return play_all(Board(), moves)[0]

    def to_moves(self) -> list[int]:
        """Some moves that lead to this board, which need not be those that were played.

        >>> Board("445").to_moves()
        [3, 3, 4]
        """
        return self._position.moves()

    def to_array(self, encoding: EncodingName = "kaggle") -> NDArray[np.int8]:
        """The board in a new array.

        >>> Board("4").to_array("canonical")[5].tolist()
        [0, 0, 0, -1, 0, 0, 0]
        """
        return write_one(self._position, named(encoding))

    def play(self, column: SupportsIndex) -> "Board":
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
        return wrap(after, self._encoding)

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
        return np.asarray(write_one(self._position, self._encoding), dtype)

    def __eq__(self, other: object) -> bool:
        """Whether the discs are the same, whatever moves led to them."""
        if not isinstance(other, Board):
            return NotImplemented
        return self._position.key() == other._position.key()

    def __hash__(self) -> int:
        """The same in every process."""
        return hash(self._position.key())

    def __reduce__(self) -> tuple[type["Board"], tuple[str], tuple[Any, ...] | None]:
        """Pickles or copies the board as its grid, and the encoding that a policy's may have."""
        encoding = None if self._encoding == KAGGLE else tuple(self._encoding)
        return Board, (self._position.grid(),), encoding

    def __setstate__(self, encoding: tuple[Any, ...]) -> None:
        """Takes the encoding from `__reduce__`."""
        self._encoding = Encoding(*encoding)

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


PositionLike: TypeAlias = str | Board | ArrayLike | Mapping[str, Any] | Environment


def wrap(position: _native.Position, encoding: Encoding = KAGGLE) -> Board:
    """The `Board` around `position`. A policy's has the caller's `encoding` as its array."""
    board = object.__new__(Board)
    board._position, board._encoding = position, encoding
    return board


def play_all(board: Board, moves: Iterable[SupportsIndex]) -> tuple[Board, list[int]]:
    """The board after `moves`, and their columns."""
    if isinstance(moves, (str, bytes)):
        raise TypeError("moves are integers from 0 to 6, not text: Board(text) reads that")
    if not isinstance(moves, Iterable):
        raise TypeError(f"this needs the moves that were played, not {type(moves).__name__}")
    columns = []
    for index, move in enumerate(moves):
        columns.append(column_index(move, f"moves[{index}]"))
        try:
            board = board.play(move)
        except ValueError as error:
            raise ValueError(f"moves[{index}] cannot be played: {error}") from None
    return board, columns


def write_one(position: _native.Position, encoding: Encoding) -> NDArray[np.int8]:
    """The array of `position`."""
    return np.ndarray(encoding.shape, np.int8, _native.Positions([position]).write(encoding))


def read_one(value: object, reading: Reading) -> _native.Position:
    """Reads one position, in any form."""
    if isinstance(value, str):
        return _native.Position(value, reading.seating, reading.zero_based)
    if isinstance(value, Board):
        return value._position
    shape = shape_of(value)
    if shape and (encoding := reading.shapes().get(shape)):
        return _native.Position.read(as_bytes(as_numbers(value)), reader_of(encoding, reading))
    if isinstance(value, Mapping):
        return read_observation(value, reading)
    if is_environment(value):
        return read_one(board_in(value), DEFAULT)
    raise wrong_shape(shape, reading) if shape else wrong_type(value)


def unplayable(position: _native.Position, column: int | None = None) -> ValueError:
    """The error for a move that cannot be played in `position`."""
    return ValueError("the game is over" if position.is_over() else f"column {column} is full")
