"""A policy's moves beside the exact scores."""

from __future__ import annotations

from typing import Any, Literal, overload

import numpy as np

from . import _native
from ._arguments import turn_of
from ._batch import Batch
from ._opponent import Opponent
from ._policy import BatchPolicy, Policy, ask_batch, asker, name_of
from ._progress import Meter, Progress
from ._reports import Grade
from ._solver import PositionsLike, Solver, engine_of


@overload
def grade(
    policy: Policy,
    positions: PositionsLike | None = None,
    *,
    batch: Literal[False] = False,
    first: int | None = None,
    to_move: int | None = None,
    solver: Solver | None = None,
    progress: Progress = False,
) -> Grade: ...


@overload
def grade(
    policy: BatchPolicy,
    positions: PositionsLike | None = None,
    *,
    batch: Literal[True],
    first: int | None = None,
    to_move: int | None = None,
    solver: Solver | None = None,
    progress: Progress = False,
) -> Grade: ...


def grade(
    policy: Any,
    positions: PositionsLike | None = None,
    *,
    batch: bool = False,
    first: int | None = None,
    to_move: int | None = None,
    solver: Solver | None = None,
    progress: Progress = False,
) -> Grade:
    """Asks `policy` for a move in each position, and compares it with the exact scores.

    Args:
        policy: As in `match`. A full column is a move that is not good.
        positions: Unfinished positions, as in `scores`. By default they are the 1,000 of
            `proj2 grade`, in each of which some move throws the result away.
        batch: Call `policy` once, with int8 of shape (N, 6, 7), for N columns. Whatever form
            `positions` had, 1 is the side that began there, and 2 the other.
        first: As in `Board`.
        to_move: As in `Board`.
        solver: The `Solver` to use.
        progress: As in `scores`.

    >>> result = grade(lambda board: 3, ["41414", "4455"])
    >>> result.positions, result.perfect, result.is_perfect.tolist()
    (2, 1, [True, False])
    """
    name, turn, engine = name_of(policy), turn_of(first, to_move), engine_of(solver)
    if isinstance(policy, str):
        policy, batch = Opponent(policy, _native.GRADER_SEED, solver), False
    if positions is None:
        each = engine.standard_positions().each()
    else:
        each = _unfinished(Batch(positions, turn))
    together = _native.Positions(each)
    boards = together.cells().reshape(-1, 6, 7)
    with Meter(progress, len(each), "positions") as meter:
        ask = asker(policy)
        columns = ask_batch(policy, boards) if batch else [ask(position) for position in each]
        marks = engine.mark(together, columns, meter.after(0))
    return Grade(
        positions=len(each),
        perfect=sum(marks["is_perfect"]),
        good=sum(marks["is_good"]),
        boards=boards,
        columns=np.array(columns, np.int8),
        scores=np.array(marks["scores"], np.int8).reshape(-1, 7),
        is_perfect=np.array(marks["is_perfect"]),
        is_good=np.array(marks["is_good"]),
        _name=name,
        _faults=marks["faults"],
        _levels=marks["levels"],
    )


def _unfinished(batch: Batch) -> list[_native.Position]:
    """The positions of `batch`, if there are some and each has a move to grade."""
    each = [position for _, block in batch.blocks() for position in block.each()]
    if not each:
        raise ValueError("there is no position to grade")
    for index, position in enumerate(each):
        if position.is_over():
            raise ValueError(f"position {index}: the game is over, so there is no move to grade")
    return each
