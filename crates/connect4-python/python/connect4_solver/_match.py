"""Matches and ratings."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import combinations

from . import _native
from ._arguments import integer, seed_or_random
from ._policy import Policy, asker, name_of
from ._progress import Meter, Progress
from ._reports import Game, Match, Ratings
from ._solver import Solver, engine_of

MAX_PLAYERS = 26
MAX_GAMES = 1_000_000
"""Of all pairings together. Each is kept for the result."""


def match(
    a: Policy,
    b: Policy,
    games: int = 200,
    *,
    seed: int | None = None,
    solver: Solver | None = None,
    progress: Progress = False,
) -> Match:
    """Plays `a` against `b`, and returns the result for `a`.

    Games come in pairs, from short openings that are drawn with best play, and each policy has
    each side once. So policies that never vary still play different games.

    Args:
        a: A function from a `Board` to a column, or a level's name as in `Opponent`. To choose a
            full column loses the game. An exception ends the match, and reaches the caller.
        b: Another.
        games: How many to play.
        seed: Repeats the openings, and the moves of the levels that are given by name.
        solver: The `Solver` to use.
        progress: As in `scores`.

    >>> result = match("perfect", lambda board: board.legal_moves[0], games=10, seed=1)
    >>> result.wins, result.draws, result.losses
    (10, 0, 0)
    """
    names = [name_of(a), name_of(b)]
    if names[0] == names[1]:
        names = [f"the first {names[0]}", f"the second {names[1]}"]
    ratings = _play(dict(zip(names, (a, b), strict=True)), games, seed, solver, progress)
    return ratings.matches[names[0], names[1]]


def rate(
    policies: Mapping[str, Policy] | Iterable[Policy],
    games: int = 200,
    *,
    seed: int | None = None,
    solver: Solver | None = None,
    progress: Progress = False,
) -> Ratings:
    """Plays a `match` of `games` games between every two of `policies`, and gives Elo ratings.

    `policies` is a dictionary from names to policies, or a list of policies whose own names differ.
    The other arguments are those of `match`.

    >>> ratings = rate(["random", "easy", "hard"], games=20, seed=1)
    >>> max(ratings.elo, key=ratings.elo.get)
    'hard'
    """
    if isinstance(policies, str) or not isinstance(policies, Iterable):
        raise TypeError("policies must be a list or a dictionary of them")
    if not isinstance(policies, Mapping):
        named: dict[str, Policy] = {}
        for policy in policies:
            if (name := name_of(policy)) in named:
                raise ValueError(f"two policies are called {name}: name them in a dictionary")
            named[name] = policy
        policies = named
    integer("the number of policies", len(policies), 2, MAX_PLAYERS)
    return _play(policies, games, seed, solver, progress)


def _play(
    policies: Mapping[str, Policy],
    games: int,
    seed: int | None,
    solver: Solver | None,
    progress: Progress,
) -> Ratings:
    """Plays every pairing."""
    pairs = list(combinations(policies, 2))
    games, seed = integer("games", games, 1, MAX_GAMES // len(pairs)), seed_or_random(seed)
    players = [_native.BuiltIn(p) if isinstance(p, str) else asker(p) for p in policies.values()]
    with Meter(progress, games * len(pairs), "games") as meter:
        standings = engine_of(solver).play(players, games, seed, meter.after(0))
    matches = {
        names: Match(
            wins=results["wins"],
            draws=results["draws"],
            losses=results["losses"],
            points=results["points"],
            interval=results["interval"],
            games=tuple(Game(*game) for game in results["games"]),
            seed=seed,
            _names=names,
            _stronger=results["stronger"],
        )
        for names, results in zip(pairs, standings["pairings"], strict=True)
    }
    ratings = dict(zip(policies, standings["ratings"], strict=True))
    return Ratings(
        elo={name: elo for name, (elo, _) in ratings.items()},
        intervals={name: interval for name, (_, interval) in ratings.items()},
        matches=matches,
        seed=seed,
        _has_unmeasured_gap=standings["has_unmeasured_gap"],
    )
