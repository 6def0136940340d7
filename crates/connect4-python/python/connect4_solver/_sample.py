"""Positions to train on."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from ._arguments import flag_or_none, integer, seed_or_random
from ._batch import Batch, PositionsLike, is_one
from ._board import read_one, write_one
from ._encoding import EncodingName, named, reading_of
from ._solver import Solver, engine_of

MAX_COUNT = 100_000_000


def sample(
    count: int,
    discs: int | tuple[int, int] = (8, 20),
    *,
    seed: int | None = None,
    result: int | Iterable[int] | None = None,
    choice_matters: bool | None = None,
    encoding: EncodingName | None = None,
    first: int | None = None,
    to_move: int | None = None,
    solver: Solver | None = None,
) -> NDArray[np.int8]:
    """Different unfinished positions from varied play, in one array.

    None is a position that `grade` or `grade_value` takes by default, or its mirror image.

    Args:
        count: How many, up to 100 million.
        discs: The number of discs on each board, or the least and the most, from 0 to 41.
        seed: Repeats a sample, within one release.
        result: Keep only wins (1), draws (0) or losses (-1) for the side to move, or several.
        choice_matters: Keep only positions where some move throws the result away, or with `False`
            only those where none does.
        encoding, first, to_move: How the boards are written, as in `Board`. By default the shape is
            (count, 6, 7), with 1 for the side that began and 2 for the other.
        solver: The `Solver` that the filters use.

    Raises:
        ValueError: If fewer than `count` such positions are found.

    >>> boards = sample(1000, discs=12, seed=1)
    >>> boards.shape, int(np.count_nonzero(boards[0]))
    ((1000, 6, 7), 12)
    >>> score(sample(3, discs=20, result=-1), weak=True).tolist()
    [-1, -1, -1]
    """
    count, reading = integer("count", count, 0, MAX_COUNT), reading_of(encoding, first, to_move)
    ends = discs if isinstance(discs, (tuple, list)) else (discs, discs)
    if len(ends) != 2:
        raise ValueError(f"discs is a number, or the least and the most, not {discs!r}")
    least = integer("discs", ends[0], 0, 41)
    most = integer("the most discs", ends[1], least, 41)
    results, matters = _results(result), flag_or_none("choice_matters", choice_matters)
    if matters and results == [-1]:
        raise ValueError("no choice matters in a lost position, as no move changes its result")
    boards = engine_of(solver).sample(count, (least, most), seed_or_random(seed), results, matters)
    if len(boards) < count:
        raise ValueError(
            f"only {len(boards)} such positions were found, not {count}, without those that are "
            "held out for grades: widen discs"
        )
    return reading.written().write(boards)


def _results(result: int | Iterable[int] | None) -> list[int]:
    """The results that the keyword allows."""
    if result is None:
        return []
    each = result if isinstance(result, Iterable) and not isinstance(result, str) else [result]
    results = sorted({integer("result", one, -1, 1) for one in each})
    if not results:
        raise ValueError("result must have at least one of 1, 0 and -1")
    return results


def convert(
    positions: PositionsLike,
    to: EncodingName,
    *,
    encoding: EncodingName | None = None,
    first: int | None = None,
    to_move: int | None = None,
    zero_based: bool | None = None,
) -> NDArray[np.int8]:
    """One position or many, as an array in the encoding `to`. They are read as in `scores`.

    >>> convert(["4", "4453"], "planes").shape
    (2, 2, 6, 7)
    """
    reading, written = reading_of(encoding, first, to_move, zero_based), named(to)
    if is_one(positions, reading):
        return write_one(read_one(positions, reading), written)
    return written.write(Batch(positions, reading).whole())
