"""The coach's words and data."""

import pickle
import random
from types import UnionType
from typing import get_args, get_origin, get_type_hints

import connect4_solver as c4
import naive
import numpy as np
import pytest

MOVES, _ = naive.games(30, 32, 36)


def test_the_coach_takes_columns_from_0_and_writes_them_from_1():
    assert c4.explain("41414").startswith("Column 4.")
    assert c4.explain("41414", 0).startswith("Column 1.")
    for position, cause in [("444444", "column 3 is full"), ("1212121", "the game is over")]:
        with pytest.raises(ValueError, match=cause):
            c4.explain(position, 3)


def test_a_plan_gets_its_result():
    rng, plans = random.Random(1), list(filter(None, map(c4.plan, ["1664544744", *MOVES])))
    assert {plan.result for plan in plans} == {0, 1} and {plan.side for plan in plans} == {1, 2}
    for plan in plans:
        assert plan.column == plan.next_move() and sorted(plan.order) == [*range(7)]
        cells, moves = tuple(np.ravel(plan.board).tolist()), []
        while naive.legal(cells):
            is_own = 1 + naive.discs(cells) % 2 == plan.side
            moves.append(plan.next_move(moves) if is_own else rng.choice(naive.legal(cells)))
            cells = naive.play(cells, moves[-1])
        assert {None: 0, plan.side: 1}.get(naive.winner(cells), -1) >= plan.result
    assert str(plans[0]).startswith("X wins") and plans[0].next_move([0, 0]) is None
    assert c4.plan("1212121") is None


def test_a_best_line_keeps_the_score_to_the_end():
    for moves in MOVES:
        cells = naive.after(moves)
        for column in c4.best_line(moves):
            assert naive.scores(cells)[column] == naive.score(cells)
            cells = naive.play(cells, column)
        assert not naive.legal(cells)


def test_a_review_agrees_with_plain_minimax():
    mistakes = 0
    for game in c4.match("random", "random", openings=MOVES[:10], seed=1).games:
        start = c4.Board(game.moves[: game.opening])
        review = c4.review(f"{repr(start).split(chr(39))[1]}+{game.moves[game.opening :]}")
        assert len(review.moves) == len(game.moves) - game.opening
        for ply, move in enumerate(review.moves, game.opening):
            scores = naive.scores(naive.after(game.moves[:ply]))
            assert (move.board, move.column) == (
                c4.Board(game.moves[:ply]),
                int(game.moves[ply]) - 1,
            )
            assert (move.score, move.best_score) == (scores[move.column], max(scores))
            assert (move.quality == "best") == (move.better is None) == (move.score == max(scores))
        for mistake in review.mistakes:
            move, mistakes = review.moves[mistake.move], mistakes + 1
            assert move.board.to_move == mistake.side and move.column not in mistake.better
    assert mistakes > 0


def test_a_review_takes_a_game_in_any_form():
    review = c4.review("4455667")
    assert "open three" in str(review) and (review.side, review.lesson.side) == (2, 2)
    assert str(c4.review([3, 3, 4, 4, 5, 5, 6])) == str(review)
    assert str(c4.review("3, 3, 4, 4, 5, 5, 6", zero_based=True)) == str(review)
    assert c4.review(c4.Game("4455667", 0, 1, 1, False)).side == c4.review("4455667", 1).side == 1
    for game, cause in [("", "no move"), (c4.Board("44"), "moves that were played")]:
        with pytest.raises((TypeError, ValueError), match=cause):
            c4.review(game)


def test_the_story_of_a_review_is_the_one_that_it_prints():
    review = c4.review("43644764664333433227226651111227755")
    assert review.lesson is None and review.story.startswith("X won with a lasting threat at e3")
    assert " ".join(str(review).split()).endswith(review.story[-150:])


def test_a_review_that_was_pickled_without_a_story_opens():
    review = c4.review("4455667")
    del review.story
    opened = pickle.loads(pickle.dumps(review))
    assert (opened.moves, opened.lesson, opened.story) == (review.moves, review.lesson, "")
    assert str(opened) == str(review)


def test_plans_and_reviews_have_the_attributes_and_types_that_they_declare():
    def fits(value, hint):
        origin, parts = get_origin(hint), get_args(hint)
        if origin is UnionType:
            return any(fits(value, part) for part in parts)
        if not isinstance(value, origin or hint):
            return False
        if origin is list:
            return all(fits(item, parts[0]) for item in value)
        if origin is tuple:
            return len(value) == len(parts) and all(map(fits, value, parts))
        if origin is dict:
            return all(fits(key, parts[0]) and fits(value[key], parts[1]) for key in value)
        fields = {} if hint is c4.Board else get_type_hints(hint)
        return all(fits(getattr(value, name), part) for name, part in fields.items())

    plans = list(filter(None, map(c4.plan, ["1664544744", *MOVES])))
    for result in [*plans, c4.review("4455667"), c4.review("4142434")]:
        assert vars(result).keys() == get_type_hints(type(result)).keys()
        assert fits(result, type(result))


def test_a_puzzle_has_one_winning_move_of_its_length():
    puzzles = c4.puzzles(5, moves=3, seed=1)
    assert len(set(puzzles)) == 5 and puzzles == c4.puzzles(5, moves=3, seed=1)
    for board, solution, moves in puzzles:
        scores, own = c4.scores(board), np.count_nonzero(board) // 2
        assert np.flatnonzero(scores > 0).tolist() == [solution]
        assert 22 - scores[solution] - own == moves == 3
    assert str(puzzles[0]).endswith("to move wins in 3 moves.")
    with pytest.raises(ValueError, match="moves must be from 2 to 7"):
        c4.puzzles(1, moves=8)
