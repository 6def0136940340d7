"""Positions to train on."""

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import integer, seed_or_random

MAX_COUNT = 100_000_000


def sample(
    count: int, discs: int | tuple[int, int] = (8, 20), *, seed: int | None = None
) -> NDArray[np.int8]:
    """Different unfinished positions from varied play, in an array of shape (count, 6, 7).

    1 is the side that began, and 2 the other.

    Args:
        count: How many, up to 100 million.
        discs: The number of discs on each board, or the least and the most, from 0 to 41.
        seed: Repeats a sample, within one release.

    Raises:
        ValueError: If fewer than `count` such positions exist.

    >>> boards = sample(1000, discs=12, seed=1)
    >>> boards.shape, int(np.count_nonzero(boards[0]))
    ((1000, 6, 7), 12)
    """
    count = integer("count", count, 0, MAX_COUNT)
    ends = discs if isinstance(discs, (tuple, list)) else (discs, discs)
    if len(ends) != 2:
        raise ValueError(f"discs is a number, or the least and the most, not {discs!r}")
    least = integer("discs", ends[0], 0, 41)
    most = integer("the most discs", ends[1], least, 41)
    boards = _native.sample(count, least, most, seed_or_random(seed)).reshape(-1, 6, 7)
    if len(boards) < count:
        raise ValueError(f"only {len(boards)} such positions exist, not {count}: widen discs")
    return boards
