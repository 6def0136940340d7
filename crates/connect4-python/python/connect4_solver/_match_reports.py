"""What `match` and `rate` return."""

import json
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._encoding import KAGGLE, Encoding
from ._report import Report, shown
from ._solver import Solver, engine_of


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


class Blunders(Report):
    """One policy's N moves in a `Match` that threw away a win or a draw, in the order of play.

    Attributes:
        boards: The position before each, in the match's encoding.
        columns: The column that it played.
        scores: The exact score of every column, of shape (N, 7).
        depths: How many moves ahead it had to see.
        games: The index of each one's game.
    """

    boards: NDArray[np.int8]
    columns: NDArray[np.int8]
    scores: NDArray[np.int8]
    depths: NDArray[np.int8]
    games: NDArray[np.intp]

    def __len__(self) -> int:
        """N."""
        return len(self.columns)

    def __repr__(self) -> str:
        """The count."""
        return f"Moves that threw away a win or a draw: {len(self)}"


class Match(Report):
    """The result of `match`, for its first policy.

    Attributes:
        wins: The games that it won.
        draws: Those that were drawn.
        losses: Those that it lost.
        points: Its share of the points, from 0 to 1. A draw is half a point.
        interval: The ends of the 95 % confidence interval of `points`.
        games: Each `Game`, in the order of play.
        repeats: How many of them repeat an earlier one, and so do not narrow the interval.
        seed: The seed that repeats the match, if the policies do not vary.
    """

    wins: int
    draws: int
    losses: int
    points: float
    interval: tuple[float, float]
    games: tuple[Game, ...]
    repeats: int = 0
    seed: int
    _names: tuple[str, str]
    _encoding: tuple[Any, ...] = tuple(KAGGLE)
    _solver: Solver | None = None
    _given_openings: int = 0

    @property
    def blunders(self) -> Blunders:
        """The first policy's `Blunders`. They are solved at the first use."""
        return self._blunders_of("_blunders", is_first=True)

    @property
    def opponent_blunders(self) -> Blunders:
        """The second policy's."""
        return self._blunders_of("_opponent_blunders", is_first=False)

    def _blunders_of(self, key: str, is_first: bool) -> Blunders:
        """One policy's blunders. `cached_property` has a lock, which a fork could copy."""
        if key not in vars(self):
            games = [(g.moves, g.opening, g.side if is_first else 3 - g.side) for g in self.games]
            engine = engine_of(self._solver)
            positions, columns, depths, indices = engine.blunders(games)
            scores = engine.label(positions, True, False, None)
            vars(self)[key] = Blunders(
                boards=Encoding(*self._encoding).write(positions),
                columns=np.array(columns, np.int8),
                scores=np.frombuffer(scores, np.int8).reshape(-1, 7),
                depths=np.array(depths, np.int8),
                games=np.array(indices, np.intp),
            )
        blunders: Blunders = vars(self)[key]
        return blunders

    def __repr__(self) -> str:
        """The report of `proj2 match`, without the blunders."""
        return _native.match_text(json.dumps(self._data()))

    def _data(self) -> dict[str, object]:
        """What Rust's `MatchData` needs for a report."""
        figures = ["seed", "wins", "draws", "losses", "points", "interval", "repeats"]
        a, b = (_player(name, self._forfeits(name)) for name in self._names)
        given = self._given_openings
        openings = {"given": given, "used": min(given, (len(self.games) + 1) // 2)}
        data = {figure: getattr(self, figure) for figure in figures}
        return data | {"a": a, "b": b, "openings": openings if given else None}

    def _forfeits(self, name: str) -> list[Game]:
        """The games that the policy `name` lost by a fault."""
        loss = -1 if name == self._names[0] else 1
        return [game for game in self.games if game.fault and game.result == loss]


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
        """The report of `proj2 match`."""
        forfeits: dict[str, list[Game]] = {name: [] for name in self.elo}
        for names, match in self.matches.items():
            for name in names:
                forfeits[name] += match._forfeits(name)
        data = {
            "seed": self.seed,
            "ratings": [
                _player(name, forfeits[name]) | {"elo": elo, "interval": self.intervals[name]}
                for name, elo in self.elo.items()
            ],
            "has_unmeasured_gap": self._has_unmeasured_gap,
            "pairings": [match._data() for match in self.matches.values()],
        }
        return _native.tournament_text(json.dumps(data))


def _player(name: str, forfeits: list[Game]) -> dict[str, object]:
    """What a report says of the policy `name`, which lost `forfeits` by a fault."""
    first = {"position": forfeits[0].moves, "fault": "chose a full column"} if forfeits else None
    return {"name": shown(name), "faults": len(forfeits), "first_fault": first}
