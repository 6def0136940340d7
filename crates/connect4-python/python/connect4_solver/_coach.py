"""Plans, reviews, lines and puzzles: the coach's findings as data, which print as its words."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple, SupportsIndex

from . import _native
from ._arguments import integer, seed_or_random
from ._board import Board, PositionLike, play_all, read_one, wrap
from ._encoding import EncodingName, Reading, reading_of
from ._match_reports import Game
from ._report import Report
from ._solver import Solver, engine_of

MAX_PUZZLES = 10_000


class Plan(Report):
    """A rule by which one side gets its result against every defence: see `docs/plans.md`.

    Attributes:
        board: The position that it is for.
        side: Whose plan it is: 1 began, and 2 followed.
        result: What that side gets at least: 1 for a win, or 0 for a draw.
        column: The move to play now, or `None` if it is the other side's turn.
        rule: The rule for the later moves, as text.
        claims: The rows that it claims in each column, "even" or "odd", counted from 1 at the foot.
        order: The columns, the preferred one first.
        urgent: The row and column in an array of the cell to take as soon as it can be, or `None`.
        steps: The rule in words. At each turn, the first step that gives a move counts.
    """

    board: Board
    side: int
    result: int
    column: int | None
    rule: str
    claims: list[str]
    order: list[int]
    urgent: tuple[int, int] | None
    steps: list[str]
    _text: str

    def next_move(self, moves: Iterable[SupportsIndex] = ()) -> int | None:
        """Its move once both sides have played `moves` on its board.

        There is none if the game is over, it is the other side's turn, or `moves` left the plan.
        """
        played = bytes(play_all(self.board, moves)[1])
        return _native.follow(self.board._position, self.column, self.rule, played)

    def __repr__(self) -> str:
        """The coach's words and board."""
        return self._text


class Move(NamedTuple):
    """One move of a `Review`.

    Attributes:
        board: The position before it.
        column: The column that was played.
        score: Its score, for the side that played it.
        best_score: That of a best move.
        better: A best move, or `None` if it was one.
        quality: "best", "slower_win", "faster_loss", "threw_win" or "threw_draw".
    """

    board: Board
    column: int
    score: int
    best_score: int
    better: int | None
    quality: str


class Mistake(NamedTuple):
    """A move of a `Review` that there is something to learn from.

    Attributes:
        move: Its index in the review's `moves`.
        side: The side that played it.
        better: The columns that avoid it.
        words: What it overlooked.
    """

    move: int
    side: int
    better: list[int]
    words: str


class Review(Report):
    """The result of `review`.

    Attributes:
        moves: Each `Move`, in the order of play.
        accuracy: For the sides 1 and 2: how often it chose right, and how often its choice mattered.
        mistakes: Each `Mistake` that one could have seen, of both sides.
        side: The side that the lesson is for.
        lesson: The `Mistake` to learn from, or `None` if that side made none.
        story: The lesson in words: how the game was won, where it was lost, and one habit.
    """

    moves: list[Move]
    accuracy: dict[int, tuple[int, int]]
    mistakes: list[Mistake]
    side: int
    lesson: Mistake | None
    story: str = ""
    _text: str

    def __repr__(self) -> str:
        """What `proj2 review` prints."""
        return self._text


class Puzzle(NamedTuple):
    """A position in which only one move wins.

    Attributes:
        board: The position.
        solution: That move's column.
        moves: The winner's moves against the longest defence.
    """

    board: Board
    solution: int
    moves: int

    def __str__(self) -> str:
        """The board and the task, without the solution."""
        return f"{self.board}\n{'XO'[self.board.to_move - 1]} to move wins in {self.moves} moves."


def plan(
    position: PositionLike,
    *,
    encoding: EncodingName | None = None,
    first: int | None = None,
    to_move: int | None = None,
    zero_based: bool | None = None,
    solver: Solver | None = None,
) -> Plan | None:
    """The proven `Plan` that either side has in `position`, or `None` if no simple rule is found.

    The position is read as in `Board`.

    >>> found = plan("1664544744")
    >>> found.side, found.result, found.column
    (1, 1, 5)
    """
    board = read_one(position, reading_of(encoding, first, to_move, zero_based))
    told = _native.plan(engine_of(solver), board)
    if told is None:
        return None
    data = json.loads(told[0])
    return Plan(
        board=wrap(board),
        result=int(data["result"] == "win"),
        urgent=data["urgent"] and (data["urgent"]["row"], data["urgent"]["column"]),
        **{name: data[name] for name in ["side", "column", "rule", "claims", "order", "steps"]},
        _text=told[1],
    )


def review(
    game: str | Game | Iterable[SupportsIndex],
    side: int | None = None,
    *,
    zero_based: bool | None = None,
    solver: Solver | None = None,
) -> Review:
    """Grades every move of `game`, and finds the one to learn from.

    Args:
        game: Its moves as text or as columns from 0 to 6, or a `Game` of a match.
        side: The side that the lesson is for, 1 or 2. By default it is the loser, or in a `Game`
            the match's first policy.
        zero_based: As in `Board`, for text.
        solver: The `Solver` to use.

    >>> result = review("4455667")
    >>> result.moves[3].quality, result.lesson.move, result.lesson.better
    ('threw_win', 3, [2, 5])
    """
    engine, reading = engine_of(solver), reading_of(None, zero_based=zero_based)
    side = None if side is None else integer("side", side, 1, 2)
    if isinstance(game, Game):
        text, side, reading = game.moves, side or game.side, Reading(zero_based=False)
    elif isinstance(game, str):
        text = game
    else:
        text, reading = "".join(map(str, play_all(Board(), game)[1])), Reading(zero_based=True)
    start, (found, words) = _native.review(engine, text, reading.zero_based, side)
    data, board, moves = json.loads(found), wrap(start), []
    for move in data["moves"]:
        names = ["column", "score", "bestScore", "better", "quality"]
        moves.append(Move(board, *(move[name] for name in names)))
        board = board.play(move["column"])

    def mistake(fields: dict[str, Any]) -> Mistake:
        index = fields["number"] - data["moves"][0]["number"]
        return Mistake(index, fields["side"], fields["better"], fields["words"])

    lesson = data["lesson"]
    return Review(
        moves=moves,
        accuracy={each["side"]: (each["right"], each["mattered"]) for each in data["accuracy"]},
        mistakes=list(map(mistake, data["mistakes"])),
        side=lesson["side"],
        lesson=lesson["mistake"] and mistake(lesson["mistake"]),
        story=lesson["words"],
        _text=words,
    )


def best_line(
    position: PositionLike,
    *,
    encoding: EncodingName | None = None,
    first: int | None = None,
    to_move: int | None = None,
    zero_based: bool | None = None,
    solver: Solver | None = None,
) -> list[int]:
    """The columns with which the game ends if both sides play their best from `position`.

    The position is read as in `Board`.

    >>> best_line("414141")
    [3]
    """
    board = read_one(position, reading_of(encoding, first, to_move, zero_based))
    return _native.best_line(engine_of(solver), board)


def puzzles(
    count: int, moves: int = 3, *, seed: int | None = None, solver: Solver | None = None
) -> list[Puzzle]:
    """Different positions in which only one move wins, and takes so many `moves`, from 2 to 7.

    `count` is up to 10,000, and `seed` repeats them within one release.

    >>> board, solution, _ = puzzles(1, seed=1)[0]
    >>> np.flatnonzero(scores(board) > 0).tolist() == [solution]
    True
    """
    count = integer("count", count, 0, MAX_PUZZLES)
    moves = integer("moves", moves, *_native.PUZZLE_MOVES)
    found = _native.puzzles(engine_of(solver), count, moves, seed_or_random(seed))
    return [Puzzle(wrap(position), solution, moves) for position, solution in found]
