"""The built-in players, a move at a time."""

from __future__ import annotations

from typing import Any, final

from . import _native
from ._arguments import seed_or_random, turn_of
from ._board import PositionLike, read_one, unplayable
from ._solver import Solver, engine_of


@final
class Opponent:
    """A built-in player: call it with a position to get its column.

    Args:
        level: "easy", "medium", "hard", "expert" or "perfect"; "random"; or "zoey", who takes the
            leftmost column with room.
        seed: Without one it chooses afresh at every call, so that a learner cannot memorise its
            games. With one, its move depends on the position alone. For games that vary and yet
            can be repeated, make an opponent for each with a seed of its own, which costs nothing.
        solver: The `Solver` for "expert" and "perfect" to use.

    >>> Opponent("hard", seed=1)("41414")
    3
    """

    def __init__(self, level: str, seed: int | None = None, solver: Solver | None = None) -> None:
        """Checks the arguments."""
        engine_of(solver)
        self._player = _native.BuiltIn(level)
        self._level, self._solver = level, solver
        self._seed = None if seed is None else seed_or_random(seed)

    def __call__(
        self, position: PositionLike, *, first: int | None = None, to_move: int | None = None
    ) -> int:
        """The column that it plays, from 0 to 6. The arguments are those of `Board`.

        Raises:
            ValueError: If the position is bad or the game is over.
        """
        board = read_one(position, turn_of(first, to_move))
        column = engine_of(self._solver).choose(self._player, board, seed_or_random(self._seed))
        if column is None:
            raise unplayable(board)
        return column

    def __reduce__(self) -> tuple[type[Opponent], tuple[Any, ...]]:
        """Pickles the arguments."""
        return Opponent, (self._level, self._seed, self._solver)

    def __repr__(self) -> str:
        """A call that makes an opponent that plays like this one."""
        seed = "" if self._seed is None else f", seed={self._seed}"
        return f"Opponent({self._level!r}{seed})"
