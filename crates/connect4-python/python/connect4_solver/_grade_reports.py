"""What `grade` and `grade_value` return."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._batch import Batch
from ._encoding import Reading
from ._progress import Meter
from ._report import Report, share, shown
from ._solver import Solver, engine_of


class Marks(Report):
    """One row of a `Grade`'s tables.

    Attributes:
        positions, perfect, good, good_probability: As in the `Grade`, for this row alone.
        rows: The indices of its positions in the `Grade`'s arrays.
    """

    positions: int
    perfect: int
    good: int
    good_probability: float
    rows: NDArray[np.intp]

    def __repr__(self) -> str:
        """The counts."""
        return f"{self.perfect} perfect and {self.good} good of {self.positions}"


class Grade(Report):
    """The result of `grade`. Printing it also grades the levels on the same positions.

    Attributes:
        positions: The number of positions, N.
        perfect: The number of moves with the best score.
        good: The number of moves that keep the result: a win, a draw or a loss.
        good_probability: The mean of `good_probabilities`.
        by_phase: The `Marks` for each range of discs, under its name in `proj2 grade`.
        by_depth: The `Marks` by how far ahead a player must see to avoid every bad move.
        boards: The positions, as the policy got them.
        columns: The column that the policy chose in each.
        scores: The exact score of every column, of shape (N, 7).
        is_perfect: Whether each move was perfect.
        is_good: Whether each move was good.
        good_probabilities: The probability that the policy put on good moves in each. For one that
            gives only a column, that is 0 or 1.
    """

    positions: int
    perfect: int
    good: int
    good_probability: float
    # The defaults are for pickles from before these attributes.
    by_phase: Mapping[str, Marks] = MappingProxyType({})
    by_depth: Mapping[str, Marks] = MappingProxyType({})
    boards: NDArray[np.int8]
    columns: NDArray[np.int8]
    scores: NDArray[np.int8]
    is_perfect: NDArray[np.bool_]
    is_good: NDArray[np.bool_]
    good_probabilities: NDArray[np.float64]
    _name: str
    _has_probabilities: bool = False
    _cells: NDArray[np.int8]
    _solver: Solver | None
    _text: str | None = None

    def __repr__(self) -> str:
        """The report of `proj2 grade`. The first call grades the moves again, beside the levels."""
        if "_cells" not in vars(self):
            # The oldest pickles have no positions to grade again, but the levels' marks.
            rows = [(shown(self._name), self.perfect, self.good), *vars(self)["_levels"]]
            return "\n".join(
                f"{name}: {perfect} perfect and {good} good of {self.positions}"
                for name, perfect, good in rows
            )
        if self._text is None:
            engine, boards = engine_of(self._solver), Batch(self._cells, Reading("kaggle")).whole()
            grader = _native.Grader(engine, with_levels=True)
            for start, part in Meter(False, len(boards), "positions").parts(boards, engine):
                grader.add(part, self.columns[start : start + len(part)].tobytes(), None)
            self._text = grader.text(shown(self._name))
        if self._has_probabilities:
            return f"{self._text}\n\nProbability put on good moves: {self.good_probability:.1%}"
        return self._text


class ValueMarks(NamedTuple):
    """One row of a `ValueGrade`'s table. The attributes are as there, for this row alone."""

    positions: int
    right: int
    decided: int
    right_sign: int
    mean_squared_error: float


class ValueGrade(Report):
    """The result of `grade_value`.

    Attributes:
        positions: The number of positions, N.
        right: The number of estimates that are nearest to the exact one of 1, 0 and -1.
        decided: The number of positions that are won or lost.
        right_sign: The number of those whose estimate has the right sign.
        mean_squared_error: That of `values` against `results`.
        by_phase: The `ValueMarks` for each range of discs.
        boards: The positions, as the function got them.
        values: Its estimate of each.
        results: The exact result of each, for the side to move: 1, 0 or -1.
    """

    positions: int
    right: int
    decided: int
    right_sign: int
    mean_squared_error: float
    by_phase: Mapping[str, ValueMarks]
    boards: NDArray[np.int8]
    values: NDArray[np.float64]
    results: NDArray[np.int8]
    _name: str

    def __repr__(self) -> str:
        """The marks in all, and by phase."""
        lines = ["  Right  Right sign  Mean squared error  Positions"]
        rows: dict[str, ValueGrade | ValueMarks] = {shown(self._name): self}
        for name, marks in [*rows.items(), *self.by_phase.items()]:
            sign = share(marks.right_sign, marks.decided) if marks.decided else "-"
            lines.append(
                f"{share(marks.right, marks.positions)}  {sign:>10}  "
                f"{marks.mean_squared_error:18.3f}  {marks.positions:9}  {name}"
            )
        return "\n".join(lines)
