"""What `match`, `rate` and `grade` return. Each prints as a report, whose wording may change."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Report:
    """Holds the attributes that a subclass declares. Dataclasses would double the import's time."""

    def __init__(self, **attributes: object) -> None:
        """Keeps `attributes`."""
        vars(self).update(attributes)


class Game(NamedTuple):
    """One game of a `Match`.

    Attributes:
        moves: The move string, which counts columns from 1. `Board(moves)` is the last position.
        opening: How many of the moves were given, and not chosen by the players.
        side: The side that the match's first policy had: 1 begins, and 2 follows.
        result: 1 if that policy won, 0 for a draw, and -1 if it lost.
        fault: Whether the loser lost by choosing a full column.
    """

    moves: str
    opening: int
    side: int
    result: int
    fault: bool


class Match(Report):
    """The result of `match`, for its first policy.

    Attributes:
        wins: The games that it won.
        draws: Those that were drawn.
        losses: Those that it lost.
        points: Its share of the points, from 0 to 1. A draw is half a point.
        interval: The ends of the 95 % confidence interval of `points`.
        games: Each `Game`, in the order of play.
        seed: The seed that repeats the match, if the policies do not vary.
    """

    wins: int
    draws: int
    losses: int
    points: float
    interval: tuple[float, float]
    games: tuple[Game, ...]
    seed: int
    _names: tuple[str, str]
    _stronger: int | None

    def __repr__(self) -> str:
        """The report."""
        (a, b), (low, high) = self._names, self.interval
        lines = [
            f"{a} against {b} (seed {self.seed}): "
            f"won {self.wins}, drew {self.draws}, lost {self.losses}",
            f"Points: {self.points:.1%} (95% interval: {low:.1%} to {high:.1%})",
            "The difference is not clear: it could be chance."
            if self._stronger is None
            else f"The difference is clear: {self._names[self._stronger]} is stronger.",
        ]
        return "\n".join(lines + self._faults())

    def _faults(self) -> list[str]:
        """A line for each player that lost games by a fault."""
        (a, b), results = self._names, [game.result for game in self.games if game.fault]
        return [
            f"Games that {loser} lost to {winner} by choosing a full column: {count}"
            for loser, winner, count in [(a, b, results.count(-1)), (b, a, results.count(1))]
            if count
        ]


class Ratings(Report):
    """The result of `rate`.

    Attributes:
        elo: Each name's rating. They average 0, and a lead of 200 expects 76 % of the points.
        intervals: The ends of each rating's 95 % confidence interval.
        matches: The `Match` of each two names, in the order in which they were given.
        seed: The seed that repeats the games, if the policies do not vary.
    """

    elo: dict[str, float]
    intervals: dict[str, tuple[float, float]]
    matches: dict[tuple[str, str], Match]
    seed: int
    _has_unmeasured_gap: bool

    def __repr__(self) -> str:
        """The table, with the highest rating first."""
        lines = [f"  Elo    95% interval  Policy (seed {self.seed})"]
        for name, elo in sorted(self.elo.items(), key=lambda item: -item[1]):
            low, high = self.intervals[name]
            lines.append(f"{round(elo):+5}  {round(low):+5} to {round(high):+5}  {name}")
        if self._has_unmeasured_gap:
            lines.append("Some took no point from any of the rest, so that gap may be wider.")
        return "\n".join(lines + [line for m in self.matches.values() for line in m._faults()])


class Grade(Report):
    """The result of `grade`.

    Attributes:
        positions: The number of positions, N.
        perfect: The number of moves with the best score.
        good: The number of moves that keep the result: a win, a draw or a loss.
        boards: The positions, of shape (N, 6, 7).
        columns: The column that the policy chose in each.
        scores: The exact score of every column, of shape (N, 7).
        is_perfect: Whether each move was perfect.
        is_good: Whether each move was good.
    """

    positions: int
    perfect: int
    good: int
    boards: NDArray[np.int8]
    columns: NDArray[np.int8]
    scores: NDArray[np.int8]
    is_perfect: NDArray[np.bool_]
    is_good: NDArray[np.bool_]
    _name: str
    _faults: int
    _levels: list[tuple[str, int, int]]

    def __repr__(self) -> str:
        """The policy's marks, above those of the levels on the same positions."""
        lines = [f"Perfect    Good  Positions: {self.positions}"]
        levels = [(f"level {name}", perfect, good) for name, perfect, good in self._levels]
        for name, *counts in [(self._name, self.perfect, self.good), *levels]:
            # Rounded down, so that only a flawless share reads 100.
            perfect, good = (1000 * count // self.positions / 1000 for count in counts)
            lines.append(f"{perfect:7.1%} {good:7.1%}  {name}")
        if self._faults:
            lines.append(f"Positions in which {self._name} chose a full column: {self._faults}")
        return "\n".join(lines)
