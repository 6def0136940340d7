"""Opponents, matches, ratings and grades."""

import pickle

import connect4_solver as c4
import naive
import numpy as np
import pytest


def leftmost(board):
    return np.flatnonzero(np.asarray(board)[0] == 0)[0]


def centre(board):
    return 3


def game_against_leftmost(opponent):
    board = c4.Board()
    while not board.is_over:
        board = board.play(opponent(board) if board.to_move == 1 else leftmost(board))
    return board


@pytest.mark.parametrize("level", ["random", "easy", "hard"])
def test_an_opponent_varies_unless_it_has_a_seed(level):
    def different_games(opponents):
        return len(set(map(game_against_leftmost, opponents)))

    assert different_games([c4.Opponent(level)] * 60) > 1
    assert different_games([c4.Opponent(level, seed=1)] * 5) == 1
    assert different_games(c4.Opponent(level, seed) for seed in range(20)) > 1


def test_a_seeded_random_opponent_uses_every_column():
    assert set(map(c4.Opponent("random", seed=1), c4.sample(100, 4, seed=1))) == set(range(7))


def test_a_match_counts_the_games_that_were_played():
    result = c4.match(leftmost, "random", games=30, seed=1)
    outcomes = []
    for game in result.games:
        cells = naive.EMPTY
        for ply, digit in enumerate(game.moves):
            if ply >= game.opening and 1 + ply % 2 == game.side:
                assert int(digit) - 1 == naive.legal(cells)[0]
            cells = naive.play(cells, int(digit) - 1)
        assert not naive.legal(cells) and not game.fault
        outcomes.append({None: 0, game.side: 1}.get(naive.winner(cells), -1))
    assert [game.result for game in result.games] == outcomes
    assert [game.side for game in result.games] == [1, 2] * 15
    assert [result.wins, result.draws, result.losses] == [outcomes.count(r) for r in (1, 0, -1)]
    assert result.points == pytest.approx((np.mean(outcomes) + 1) / 2)
    assert result.interval[0] < result.points < result.interval[1]
    assert result.games == c4.match("zoey", "random", games=30, seed=1).games


def test_a_match_tells_the_seed_that_repeats_it():
    result = c4.match("easy", "easy", games=4)
    assert result.games == c4.match("easy", "easy", games=4, seed=result.seed).games


def test_a_full_column_loses_and_is_reported():
    result = c4.match("perfect", centre, games=20, seed=1)
    faults = sum(game.fault for game in result.games)
    assert result.wins == 20 and faults > 0
    assert "perfect is stronger" in str(result)
    assert f"centre lost to perfect by choosing a full column: {faults}" in str(result)
    graded = c4.grade(centre, "444444")
    assert graded.good == 0 and "centre chose a full column: 1" in str(graded)


RUNS = [
    lambda policy: c4.match("easy", policy),
    lambda policy: c4.rate(["easy", "hard", policy]),
    lambda policy: c4.grade(policy, ["44"]),
    lambda policy: c4.grade(lambda boards: [policy(boards[0])], ["44"], batch=True),
]


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.parametrize("kind", [ZeroDivisionError, StopIteration, KeyboardInterrupt])
def test_an_exception_reaches_the_caller_as_it_is(run, kind):
    error = kind("mine")

    def policy(board):
        raise error

    with pytest.raises(kind) as caught:
        run(policy)
    assert caught.value is error and caught.traceback[-1].name == "policy"


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.parametrize("answer", [7, -1, None, 3.0, True, "4"])
def test_an_answer_that_is_no_column_ends_the_run(run, answer):
    with pytest.raises((TypeError, ValueError), match="returns.* from 0 to 6"):
        run(lambda board: answer)


def test_a_policy_can_ask_the_solver():
    assert c4.match(lambda board: c4.scores(board).argmax(), "hard", 6, seed=1).losses == 0


def test_ratings_order_the_levels():
    ratings = c4.rate({"c": "random", "a": "perfect", "b": c4.Opponent("medium", 1)}, 20, seed=1)
    assert ratings.elo["a"] > ratings.elo["b"] > ratings.elo["c"]
    assert sum(ratings.elo.values()) == pytest.approx(0, abs=1e-6)
    assert all(low < ratings.elo[name] < high for name, (low, high) in ratings.intervals.items())
    assert list(ratings.matches) == [("c", "a"), ("c", "b"), ("a", "b")]
    assert ratings.matches["c", "a"].wins == ratings.matches["a", "b"].losses == 0
    assert [line[-1] for line in str(ratings).splitlines()[1:4]] == ["a", "b", "c"]


def test_a_grade_agrees_with_plain_minimax():
    _, boards = naive.games(60, 34, 39)
    truth = np.array([naive.scores(tuple(board.ravel().tolist())) for board in boards])
    columns = (truth != -99).argmax(axis=1)
    played, best = truth[range(60), columns], truth.max(axis=1)

    def network(batch):
        chosen = (batch[:, 0] == 0).argmax(axis=1)
        batch[:] = 0
        return chosen

    for result in [c4.grade(leftmost, boards), c4.grade(network, boards, batch=True)]:
        assert np.array_equal(result.boards, boards) and np.array_equal(result.scores, truth)
        assert np.array_equal(result.columns, columns)
        assert np.array_equal(result.is_perfect, played == best)
        assert np.array_equal(result.is_good, np.sign(played) == np.sign(best))
        assert result.perfect == sum(result.is_perfect) < result.good == sum(result.is_good) < 60


def test_the_perfect_level_is_perfect_on_the_standard_positions():
    result = c4.grade("perfect")
    assert (result.positions, result.perfect, result.good) == (1000, 1000, 1000)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: c4.grade(centre, ["44", "1212121"]), "position 1: the game is over"),
        (lambda: c4.grade(centre, []), "no position"),
        (lambda: c4.grade(c4.scores, ["44"], batch=True), "argmax"),
        (lambda: c4.match("tough", "easy"), "a level is easy"),
        (lambda: c4.match("easy", "easy", games=10**9), "games must be from 1"),
        (lambda: c4.rate(["easy"]), "number of policies"),
        (lambda: c4.rate([centre, centre]), "two policies are called centre"),
        (lambda: c4.Opponent("easy", seed=-1), "seed must be"),
        (lambda: c4.Opponent("easy")("1212121"), "the game is over"),
    ],
)
def test_a_bad_argument_is_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_values_can_be_pickled():
    solver = c4.Solver(threads=1, memory_mb=8)
    result, opponent = c4.match(lambda board: 3, "easy", 2), c4.Opponent("hard", 1, solver)
    ratings, graded = c4.rate(["easy", "zoey"], 2), c4.grade(lambda board: 3, ["44"])
    for value in [solver, opponent, result, result.games[0], ratings, graded]:
        assert repr(pickle.loads(pickle.dumps(value))) == repr(value)
