"""An exact Connect 4 solver: positions in, scores out.

A column is an integer from 0 to 6. Only text counts columns from 1: move strings such as "4453",
and the coach's words.

>>> import connect4_solver as c4
>>> c4.score("4453")
-2
>>> c4.scores(c4.sample(100, seed=1)).shape
(100, 7)
"""

from . import _native
from ._board import Board
from ._coach import Mistake, Move, Plan, Puzzle, Review, best_line, plan, puzzles, review
from ._grade import grade, grade_value
from ._grade_reports import Grade, Marks, ValueGrade, ValueMarks
from ._match import match, rate
from ._match_reports import Blunders, Game, Match, Ratings
from ._opponent import Opponent
from ._sample import convert, sample
from ._solver import DEFAULT as _DEFAULT
from ._solver import Solver

__all__ = [
    "Blunders",
    "Board",
    "Game",
    "Grade",
    "Marks",
    "Match",
    "Mistake",
    "Move",
    "Opponent",
    "Plan",
    "Puzzle",
    "Ratings",
    "Review",
    "Solver",
    "ValueGrade",
    "ValueMarks",
    "best_line",
    "convert",
    "explain",
    "grade",
    "grade_value",
    "match",
    "plan",
    "puzzles",
    "rate",
    "review",
    "sample",
    "score",
    "scores",
]
__version__ = _native.VERSION

score = _DEFAULT.score
scores = _DEFAULT.scores
explain = _DEFAULT.explain

# A pickle records each class's module. Name this one, as the private modules may be renamed.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
