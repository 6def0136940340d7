"""Checks of the arguments that are not positions."""

import operator
import os
from typing import Any, TypeAlias

Turn: TypeAlias = tuple[int | None, int | None]
"""The keywords `first` and `to_move`."""

UNSAID: Turn = (None, None)


def integer(name: str, value: Any, least: int, most: int) -> int:
    """`value` as an `int`, if it is one of Python's or NumPy's from `least` to `most`."""
    try:
        number = operator.index(value)
    except TypeError:
        number = None
    if number is None or isinstance(value, bool):
        raise TypeError(f"{name} must be an integer from {least} to {most}, not {value!r}")
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def column_index(value: Any, name: str = "a column") -> int:
    """`value` as a column."""
    return integer(name, value, 0, 6)


def seed_or_random(seed: int | None) -> int:
    """`seed`, or else one from the system, which forked processes do not share."""
    if seed is None:
        return int.from_bytes(os.urandom(4), "little")
    return integer("seed", seed, 0, 2**64 - 1)


def turn_of(first: int | None, to_move: int | None) -> Turn:
    """The keywords, if at most one is given and that names a side."""
    if first is None and to_move is None:
        return UNSAID
    if first is not None and to_move is not None:
        raise ValueError("pass first or to_move, not both: each follows from the other")
    name, side = ("first", first) if to_move is None else ("to_move", to_move)
    if side is None or side not in (1, 2, -1):
        raise ValueError(f"{name} must be 1, 2 or -1, not {side!r}")
    return (int(side), None) if to_move is None else (None, int(side))
