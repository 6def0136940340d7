from collections.abc import Callable, Sequence
from typing import TypeAlias, TypedDict, final, type_check_only

import numpy as np
from numpy.typing import NDArray

__all__ = [
    "GRADER_SEED",
    "MAX_MEMORY_MB",
    "MAX_THREADS",
    "VERSION",
    "BuiltIn",
    "Engine",
    "Position",
    "Positions",
    "sample",
]

VERSION: str
MAX_THREADS: int
MAX_MEMORY_MB: int
GRADER_SEED: int

_Turn: TypeAlias = tuple[int | None, int | None]
_Progress: TypeAlias = Callable[[int], object] | None

@type_check_only
class Results(TypedDict):
    wins: int
    draws: int
    losses: int
    points: float
    interval: tuple[float, float]
    stronger: int | None
    games: list[tuple[str, int, int, int, bool]]

@type_check_only
class Standings(TypedDict):
    pairings: list[Results]
    ratings: list[tuple[float, tuple[float, float]]]
    has_unmeasured_gap: bool

@type_check_only
class Marks(TypedDict):
    scores: list[int]
    is_perfect: list[bool]
    is_good: list[bool]
    faults: int
    levels: list[tuple[str, int, int]]

@final
class Position:
    def __new__(cls, text: str, turn: _Turn) -> Position: ...
    def play(self, index: int) -> Position | None: ...
    def legal_moves(self) -> list[int]: ...
    def side_to_move(self) -> int: ...
    def winner(self) -> int | None: ...
    def is_over(self) -> bool: ...
    def key(self) -> int: ...
    def cells(self) -> bytes: ...
    def grid(self) -> str: ...
    def diagram(self) -> str: ...

@final
class Positions:
    def __new__(cls, positions: Sequence[Position]) -> Positions: ...
    @staticmethod
    def read(rows: NDArray[np.float64], turn: _Turn, start: int | None) -> Positions: ...
    def each(self) -> list[Position]: ...
    def cells(self) -> NDArray[np.int8]: ...

@final
class BuiltIn:
    def __new__(cls, name: str) -> BuiltIn: ...

@final
class Engine:
    def __new__(cls, threads: int | None, memory_mb: int) -> Engine: ...
    def score(self, position: Position, weak: bool) -> int: ...
    def label(
        self, positions: Positions, by_column: bool, weak: bool, progress: _Progress
    ) -> NDArray[np.int8]: ...
    def explain(self, position: Position, index: int | None) -> str | None: ...
    def choose(self, player: BuiltIn, position: Position, seed: int) -> int | None: ...
    def play(
        self,
        players: Sequence[BuiltIn | Callable[[Position], int]],
        games: int,
        seed: int,
        progress: _Progress,
    ) -> Standings: ...
    def standard_positions(self) -> Positions: ...
    def mark(self, positions: Positions, columns: Sequence[int], progress: _Progress) -> Marks: ...
    def panic(self, positions: Positions) -> None: ...

def sample(count: int, least: int, most: int, seed: int) -> NDArray[np.int8]: ...
