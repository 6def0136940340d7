"""How boards are written as arrays, and the keywords that say so."""

from math import prod
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import flag_or_none
from ._environments import refuse_old_openspiel

EncodingName: TypeAlias = Literal["kaggle", "canonical", "pettingzoo", "planes", "openspiel"]
Shape: TypeAlias = tuple[int, ...]

Seating: TypeAlias = tuple[int | None, int | None]
"""The keywords `first` and `to_move`, of which at most one is given."""

UNSAID: Seating = (None, None)
CELLS: Shape = (6, 7)


class Encoding(NamedTuple):
    """A way to write a board. One side is 1, or has the first plane.

    Attributes:
        shape: That of one board. A third plane has the empty cells, and then the rows go upwards.
        seating: Which number began, or is to move.
        other: The number of the side that is not 1.
    """

    shape: Shape
    seating: Seating
    other: int = 2

    def write(self, positions: _native.Positions) -> NDArray[np.int8]:
        """The boards of `positions`, in a new array."""
        return np.ndarray((len(positions), *self.shape), np.int8, positions.write(self))


KAGGLE = Encoding(CELLS, (1, None))
PETTINGZOO = Encoding((*CELLS, 2), (None, 1))
OPENSPIEL = Encoding((3, *CELLS), (1, None))
ENCODINGS = {
    "kaggle": KAGGLE,
    "canonical": Encoding(CELLS, (None, 1), other=-1),
    "pettingzoo": PETTINGZOO,
    "planes": Encoding((2, *CELLS), (None, 1)),
    "openspiel": OPENSPIEL,
}

_BY_SHAPE: dict[str | None, dict[Shape, Encoding]] = {
    # An array such as (2, 6, 7) could be planes or a batch, so it needs `encoding=`.
    None: {CELLS: KAGGLE, (42,): KAGGLE, PETTINGZOO.shape: PETTINGZOO, (126,): OPENSPIEL},
    **{name: {each.shape: each, (prod(each.shape),): each} for name, each in ENCODINGS.items()},
}


class Reading(NamedTuple):
    """What the caller has said of its positions."""

    encoding: str | None = None
    seating: Seating = UNSAID
    zero_based: bool | None = None

    def shapes(self) -> dict[Shape, Encoding]:
        """The shapes that one board can have, and the encoding of each."""
        return _BY_SHAPE[self.encoding]

    def check(self, encoding: Encoding) -> None:
        """Raises if `encoding` is OpenSpiel's, and the imported OpenSpiel has another layout."""
        if encoding is OPENSPIEL and self.seating == UNSAID:
            refuse_old_openspiel()

    def written(self, like: Encoding = KAGGLE, other: int | None = None) -> Encoding:
        """The encoding of the boards that the caller gets.

        If the caller has named no encoding, they are written `like` the boards that it gave.
        `other` is the number that those boards used for the side that is not 1.
        """
        if self.encoding is not None:
            like = ENCODINGS[self.encoding]
            other = like.other
        self.check(like)
        first, to_move = seating = like.seating if self.seating == UNSAID else self.seating
        if other is None:
            other = -1 if first == -1 or to_move in (1, -1) else 2
        return like._replace(seating=seating, other=other)


DEFAULT = Reading()


def named(name: str) -> Encoding:
    """The encoding of this `name`."""
    if name not in tuple(ENCODINGS):
        raise ValueError(f"encoding must be one of {list(ENCODINGS)}, not {name!r}")
    return ENCODINGS[name]


def reading_of(
    encoding: str | None,
    first: int | None = None,
    to_move: int | None = None,
    zero_based: bool | None = None,
) -> Reading:
    """The keywords, if they make sense."""
    if encoding is None and first is None and to_move is None and zero_based is None:
        return DEFAULT
    if encoding is not None:
        named(encoding)
    if first is not None and to_move is not None:
        raise ValueError("pass first or to_move, not both: each follows from the other")
    seating = _side("first", first), _side("to_move", to_move)
    return Reading(encoding, seating, flag_or_none("zero_based", zero_based))


def _side(name: str, number: int | None) -> int | None:
    """`number`, if it can stand for a side."""
    if number not in (None, 1, 2, -1):
        raise ValueError(f"{name} must be 1, 2 or -1, not {number!r}")
    return None if number is None else int(number)
