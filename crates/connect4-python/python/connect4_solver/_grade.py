"""A policy's moves and a value head's estimates beside the exact scores."""

import json
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import flag_or_none
from ._batch import Batch, PositionsLike
from ._encoding import KAGGLE, Encoding, EncodingName, Reading, reading_of
from ._grade_reports import Grade, Marks, ValueGrade, ValueMarks
from ._opponent import Opponent
from ._policy import Asker, Policy, name_of
from ._progress import Meter, Progress
from ._solver import Solver, engine_of


def grade(
    policy: Policy,
    positions: PositionsLike | None = None,
    *,
    batch: bool = False,
    logits: bool | None = None,
    encoding: EncodingName | None = None,
    first: int | None = None,
    to_move: int | None = None,
    zero_based: bool | None = None,
    solver: Solver | None = None,
    progress: Progress = False,
) -> Grade:
    """Asks `policy` for a move in each position, and compares it with the exact scores.

    Args:
        policy: As in `match`. A full column is a move that is not good. Of seven logits or
            probabilities, those of full columns are left out, and may be any number.
        positions: Unfinished positions, as in `scores`. By default they are the 1,000 of
            `proj2 grade`, in each of which some move throws the result away. `sample` never
            gives one of those.
        batch: Call `policy` once, with an array of all N boards, for the shape (N,) or (N, 7).
        logits: Whether seven numbers are logits, or else weights such as probabilities or counts
            of visits. It must be given if they could be weights that do not add up to 1.
        encoding: How `positions` are written, as in `Board`, and the int8 arrays that `policy`
            and the result get. Without it they have the encoding of `positions`, and a policy of
            one position gets a `Board` whose `np.asarray` is that array. They always have the
            encoding's full shape, such as (6, 7), even if `positions` are flat.
        first, to_move, zero_based: As in `Board`. The first two hold for what `policy` gets too.
        solver: The `Solver` to use.
        progress: As in `scores`.

    >>> result = grade(lambda board: 3, ["41414", "4455"])
    >>> result.positions, result.perfect, result.is_perfect.tolist()
    (2, 1, [True, False])
    >>> uniform = grade(lambda boards: np.zeros((len(boards), 7)), ["414141"], batch=True)
    >>> round(7 * uniform.good_probability), int(np.sum(uniform.scores > 0))
    (2, 2)
    """
    name, logits = name_of(policy), flag_or_none("logits", logits)
    function = Opponent(policy, _native.GRADER_SEED, solver) if isinstance(policy, str) else policy
    reading = reading_of(encoding, first, to_move, zero_based)
    boards, written = _read(positions, reading, for_values=False)
    grader, cells = _native.Grader(engine_of(solver), with_levels=False), KAGGLE.write(boards)
    with Meter(progress, len(boards), "positions") as meter:
        moves = Asker(function, name, written, batch, bool(encoding)).moves(boards)
        if moves.ndim == 1:
            logits = None
        elif logits is None:
            logits = _are_logits(moves, cells[:, 0] == 0, name)
        for start, part in meter.parts(boards, engine_of(solver)):
            grader.add(part, moves[start : start + len(part)].tobytes(), logits)

    answers = {key: np.array(values) for key, values in json.loads(grader.answers()).items()}
    answers |= {key: answers[key].astype(np.int8) for key in ["columns", "scores"]}
    [(_, overall)], by_phase, by_depth = (
        [(name, _marks(**marks)) for name, marks in table] for table in json.loads(grader.tables())
    )
    return Grade(
        positions=overall.positions,
        perfect=overall.perfect,
        good=overall.good,
        good_probability=overall.good_probability,
        by_phase=dict(by_phase),
        by_depth=dict(by_depth),
        boards=written.write(boards),
        **answers,
        _name=name,
        _has_probabilities=logits is not None,
        _cells=cells,
        _solver=solver,
    )


def grade_value(
    value: Callable[[Any], Any],
    positions: PositionsLike | None = None,
    *,
    batch: bool = False,
    encoding: EncodingName | None = None,
    first: int | None = None,
    to_move: int | None = None,
    zero_based: bool | None = None,
    solver: Solver | None = None,
    progress: Progress = False,
) -> ValueGrade:
    """Asks `value` for an estimate of each position, and compares it with the exact result.

    Args:
        value: A function from a position to a number for the side to move: 1 for a win, 0 for a
            draw and -1 for a loss. With `batch` it returns the shape (N,) or (N, 1). A number
            beyond 2 or -2 is refused, as it is probably a score or a logit.
        positions: Unfinished positions. By default they are 900, which `sample` never gives: ten
            won, ten drawn and ten lost for each number of discs from 7 to 36.

    The other arguments are those of `grade`.

    >>> result = grade_value(lambda board: 0.0)
    >>> result.positions, result.right, round(result.mean_squared_error, 3)
    (900, 300, 0.667)
    """
    if not callable(value):
        raise TypeError(f"value must be a function, not {type(value).__name__}")
    name, reading = name_of(value), reading_of(encoding, first, to_move, zero_based)
    boards, written = _read(positions, reading, for_values=True)
    grader, results = _native.ValueGrader(engine_of(solver)), []
    with Meter(progress, len(boards), "positions") as meter:
        values = Asker(value, name, written, batch, bool(encoding)).values(boards)
        for start, part in meter.parts(boards, engine_of(solver)):
            results += grader.add(part, values[start : start + len(part)].tobytes())
    table = json.loads(grader.table())
    (_, overall), *by_phase = [(name, ValueMarks(**marks)) for name, marks in table]
    return ValueGrade(
        **overall._asdict(),
        by_phase=dict(by_phase),
        boards=written.write(boards),
        values=values,
        results=np.array(results, np.int8),
        _name=name,
    )


def _read(
    positions: PositionsLike | None, reading: Reading, for_values: bool
) -> tuple[_native.Positions, Encoding]:
    """The positions to grade on, and the encoding in which the caller gets them."""
    if positions is None:
        return _native.Positions.held_out(for_values), reading.written()
    batch = Batch(positions, reading)
    if not len(batch):
        raise ValueError("there is no position to grade")
    return batch.unfinished(), batch.encoding()


def _are_logits(numbers: NDArray[np.float64], has_room: NDArray[np.bool_], name: str) -> bool:
    """Whether a policy's `numbers` are logits, if those of the columns with room show it."""
    numbers = np.where(has_room, numbers, 0)
    if not (numbers >= 0).all() or not numbers.any():
        return True
    # A sum below 1 is fine where a column is full, as that column may have had the rest.
    sums = numbers.sum(axis=1)
    sums = np.where(has_room.all(axis=1), sums, np.maximum(sums, 1))
    # Loose enough for 16-bit floats.
    if np.allclose(sums, 1, rtol=0, atol=0.02):
        return False
    raise ValueError(
        f"{name} returns numbers that are never negative and do not add up to 1: pass logits=True "
        "for logits, or logits=False for weights such as counts of visits"
    )


def _marks(rows: list[int], **figures: float) -> Marks:
    """A row of a table."""
    return Marks(**figures, rows=np.array(rows, np.intp))
