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
from ._grade import grade
from ._match import match, rate
from ._opponent import Opponent
from ._reports import Game, Grade, Match, Ratings
from ._sample import sample
from ._solver import DEFAULT as _DEFAULT
from ._solver import Solver

__all__ = [
    "Board",
    "Game",
    "Grade",
    "Match",
    "Opponent",
    "Ratings",
    "Solver",
    "explain",
    "grade",
    "match",
    "rate",
    "sample",
    "score",
    "scores",
]
__version__ = _native.VERSION

score = _DEFAULT.score
scores = _DEFAULT.scores
explain = _DEFAULT.explain

# A pickle names a class by its module, and only this one is kept for ever.
for _class in (Board, Game, Grade, Match, Opponent, Ratings, Solver):
    _class.__module__ = __name__
