"""Matches and ratings."""

import json
from collections.abc import Iterable, Mapping
from itertools import combinations

from . import _native
from ._arguments import integer, seed_or_random
from ._batch import Batch, PositionsLike
from ._encoding import EncodingName, Reading, reading_of
from ._match_reports import Game, Match, Ratings
from ._policy import Asker, Policy, name_of
from ._progress import Meter, Progress
from ._report import shown
from ._solver import Solver, engine_of

MAX_IN_STEP = 20_000
"""A larger batch of games would be no faster, and would cost a network more memory."""


def match(
    a: Policy,
    b: Policy,
    games: int | None = None,
    *,
    seed: int | None = None,
    openings: PositionsLike | None = None,
    batch: bool = False,
    encoding: EncodingName | None = None,
    first: int | None = None,
    to_move: int | None = None,
    zero_based: bool | None = None,
    solver: Solver | None = None,
    progress: Progress = False,
) -> Match:
    """Plays `a` against `b`, and returns the result for `a`.

    Games come in pairs, from short openings that are drawn with best play, and each policy has
    each side once. So policies that never vary still play different games.

    Args:
        a: A level's name as in `Opponent`, or a function from a position to a column. It may give
            seven logits or probabilities instead: the greatest whose column has room is played.
            To choose a full column loses the game. An exception reaches the caller.
        b: Another.
        games: How many to play: by default 200, or two for each of `openings`.
        seed: Repeats the openings, and the moves of the levels that are given by name.
        openings: Unfinished positions to start from instead, as in `scores`, round and round.
        batch: Play up to 20,000 games in step. A function is then called with an array of every
            board where it is to move, and returns the shape (N,) or (N, 7).
        encoding, first, to_move, zero_based: As in `grade`.
        solver: The `Solver` to use.
        progress: As in `scores`.

    >>> result = match("perfect", lambda board: board.legal_moves[0], games=10, seed=1)
    >>> result.wins, result.draws, result.losses
    (10, 0, 0)
    """
    names = [name_of(a), name_of(b)]
    if names[0] == names[1]:
        names = [f"the first {names[0]}", f"the second {names[1]}"]
    policies = dict(zip(names, (a, b), strict=True))
    reading = reading_of(encoding, first, to_move, zero_based)
    ratings = _play(policies, games, seed, openings, batch, reading, solver, progress)
    return ratings.matches[names[0], names[1]]


def rate(
    policies: Mapping[str, Policy] | Iterable[Policy],
    games: int | None = None,
    *,
    seed: int | None = None,
    openings: PositionsLike | None = None,
    batch: bool = False,
    encoding: EncodingName | None = None,
    first: int | None = None,
    to_move: int | None = None,
    zero_based: bool | None = None,
    solver: Solver | None = None,
    progress: Progress = False,
) -> Ratings:
    """Plays a `match` of `games` games between every two of `policies`, and gives Elo ratings.

    `policies` is a dictionary from names to policies, or a list of policies whose own names differ.
    There may be up to 200. With more than 100, the default of `games` shrinks, so that all
    pairings together play at most a million. The other arguments are those of `match`.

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
    integer("the number of policies", len(policies), 2, _native.MAX_PLAYERS)
    reading = reading_of(encoding, first, to_move, zero_based)
    return _play(policies, games, seed, openings, batch, reading, solver, progress)


def _play(
    policies: Mapping[str, Policy],
    games: int | None,
    seed: int | None,
    openings: PositionsLike | None,
    batch: bool,
    reading: Reading,
    solver: Solver | None,
    progress: Progress,
) -> Ratings:
    """Plays every pairing."""
    starts, encoding = None, reading.written()
    if openings is not None:
        given = Batch(openings, reading)
        if not len(given):
            raise ValueError("openings has no position")
        starts, encoding = given.unfinished(), given.encoding()
    if games is None:
        games = _native.Tournament.usual_games(len(policies)) if starts is None else 2 * len(starts)
    pairs = list(combinations(policies, 2))
    games, seed = integer("games", games, 1, _native.MAX_GAMES // len(pairs)), seed_or_random(seed)
    players: list[_native.BuiltIn | None] = []
    askers = {}
    for index, (name, policy) in enumerate(policies.items()):
        name_of(policy)
        players.append(_native.BuiltIn(policy) if isinstance(policy, str) else None)
        if not isinstance(policy, str):
            askers[index] = Asker(policy, shown(name), encoding, batch, bool(reading.encoding))

    in_step = MAX_IN_STEP if batch else 1
    tournament = _native.Tournament(engine_of(solver), players, games, seed, starts, in_step)
    with Meter(progress, games * len(pairs), "games") as meter:
        # Python asks the policies itself: see `Meter` for why Rust must not.
        columns = b""
        while (step := tournament.advance(columns)) is not None:
            played, player, positions = step
            meter.report(played)
            columns = b"" if player is None else askers[player].columns(positions)

    results = json.loads(tournament.results())
    matches = {
        names: Match(
            **figures | {"interval": tuple(figures["interval"])},
            games=tuple(map(Game._make, records)),
            seed=seed,
            _names=names,
            _encoding=tuple(encoding),
            _solver=solver,
            _given_openings=len(starts or ()),
        )
        for names, figures, records in zip(
            pairs, results["pairings"], tournament.games(), strict=True
        )
    }
    ratings = dict(zip(policies, results["ratings"], strict=True))
    return Ratings(
        elo={name: rating["elo"] for name, rating in ratings.items()},
        intervals={name: tuple(rating["interval"]) for name, rating in ratings.items()},
        matches=matches,
        seed=seed,
        _has_unmeasured_gap=results["has_unmeasured_gap"],
    )
