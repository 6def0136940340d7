"""Opponents, matches and ratings."""

import pickle
from pathlib import Path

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


def test_an_opponent_takes_a_batch():
    boards = c4.sample(100, seed=1, encoding="planes")
    for level in ["random", "medium", "expert"]:
        opponent = c4.Opponent(level, seed=1, encoding="planes")
        assert opponent(boards).tolist() == list(map(opponent, boards))
    assert set(c4.Opponent("random")([""] * 300)) == set(range(7))
    assert c4.Opponent("easy")([]).shape == (0,)


def leftmost_of_each(boards):
    return (boards[:, 0] == 0).argmax(axis=1)


@pytest.mark.parametrize("other", ["random", "medium", c4.Opponent("easy", seed=1)])
def test_games_in_step_are_the_same_with_a_call_for_each_ply(other):
    calls = []

    def network(boards):
        calls.append(len(boards))
        return -np.arange(7.0) + np.zeros((len(boards), 1))

    result = c4.match(network, other, 100, seed=1, batch=True)
    assert result.games == c4.match(leftmost, other, 100, seed=1).games
    assert len(calls) <= 21 and max(calls) == 100


def test_ratings_in_step_are_the_same():
    each = c4.rate({"a": leftmost, "b": "easy", "c": "random"}, 20, seed=1)
    batch = c4.rate({"a": leftmost_of_each, "b": "easy", "c": "random"}, 20, seed=1, batch=True)
    assert each.elo == batch.elo


def test_each_opening_is_played_with_both_colours():
    result = c4.match(leftmost, "zoey", openings=["445", "1", ""])
    starts = [(game.moves[: game.opening], game.side) for game in result.games]
    assert starts == [(moves, side) for moves in ["445", "1", ""] for side in (1, 2)]
    assert result.repeats == 0 and "from the 3 given openings" in str(result)
    for few in [
        c4.match("easy", "zoey", 4, openings=[*"123"]),
        c4.rate(["easy", "zoey"], 4, openings=[*"123"]),
    ]:
        assert "first 2 of the 3 given openings" in str(few)
    assert "8 games repeated" in str(c4.match(leftmost, "zoey", 10, openings=""))
    assert c4.match("random", "random", 10, seed=1, openings="").repeats == 0


def test_blunders_agree_with_plain_minimax():
    openings, _ = naive.games(30, 32, 34)
    result = c4.match("zoey", "random", openings=openings, seed=1, encoding="planes")
    for blunders, is_first in [(result.blunders, True), (result.opponent_blunders, False)]:
        truth = []
        for index, game in enumerate(result.games):
            for ply in range(game.opening, len(game.moves)):
                cells, column = naive.after(game.moves[:ply]), int(game.moves[ply]) - 1
                scores = naive.scores(cells)
                is_own = (1 + ply % 2 == game.side) == is_first
                if is_own and np.sign(scores[column]) != np.sign(max(scores)):
                    truth.append((index, naive.encode(cells, "planes"), column, scores))
        arrays = [blunders.games, blunders.boards, blunders.columns, blunders.scores]
        assert list(zip(*(array.tolist() for array in arrays), strict=True)) == truth
        assert len(blunders) == len(blunders.depths) > 0
    assert c4.match("perfect", "zoey", 2).blunders.scores.shape == (0, 7)


def test_a_name_stays_text():
    name = "\x1b[2Jwipe\n"
    ratings = c4.rate({name: centre, "b": "perfect"}, 4, seed=1)
    texts = [str(ratings), str(ratings.matches[name, "b"])]
    with pytest.raises(ValueError) as caught:
        c4.rate({name: lambda board: 9, "b": "easy"})
    for text in [*texts, str(caught.value)]:
        assert "\x1b" not in text and r"\x1b[2Jwipe\n" in text
    assert name in ratings.elo


def test_a_match_tells_the_seed_that_repeats_it():
    result = c4.match("easy", "easy", games=4)
    assert result.games == c4.match("easy", "easy", games=4, seed=result.seed).games


def test_a_full_column_loses_and_is_reported():
    result = c4.match("perfect", centre, games=20, seed=1)
    faults = sum(game.fault for game in result.games)
    assert result.wins == 20 and faults > 0
    assert "A: perfect\nB: centre\n" in str(result) and "A is stronger" in str(result)
    first = next(game.moves for game in result.games if game.fault)
    assert f"  B: {faults}\n    In the first, at {first}, it chose a full column." in str(result)
    ratings = c4.rate(["perfect", centre, "hard"], games=20, seed=1)
    faults = sum(game.fault for match in ratings.matches.values() for game in match.games)
    assert f"by a fault:\n  centre: {faults}\n" in str(ratings)
    graded = c4.grade(centre, "444444")
    assert graded.good == 0 and "gave no legal move: 1" in str(graded)


RUNS = [
    lambda policy: c4.match("easy", policy),
    lambda policy: c4.rate(["easy", "hard", policy]),
    lambda policy: c4.match("easy", lambda boards: [policy(b) for b in boards], batch=True),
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
    assert [line[-1] for line in str(ratings).splitlines()[3:6]] == ["a", "b", "c"]


def test_two_hundred_policies_are_rated():
    policies = {f"student {number}": "zoey" for number in range(199)} | {"best": "medium"}
    ratings = c4.rate(policies, games=1, seed=1)
    assert len(ratings.matches) == 19_900 and max(ratings.elo, key=ratings.elo.get) == "best"
    assert len(str(ratings).splitlines()) < 210
    with pytest.raises(ValueError, match="from 2 to 200"):
        c4.rate(policies | {"late": "zoey"})


def test_results_have_the_attributes_that_their_classes_declare():
    ratings, graded = c4.rate(["easy", "zoey"], 2), c4.grade(centre, ["44"])
    results = [ratings, *ratings.matches.values(), graded, *graded.by_phase.values()]
    for result in [*results, c4.grade_value(lambda board: 0, ["44"])]:
        assert set(vars(result)) == set(type(result).__annotations__) - {"_text"}
    assert type(results[1].interval) is type(ratings.intervals["easy"]) is tuple
    assert graded.columns.dtype == graded.scores.dtype == np.int8
    assert (graded.is_good.dtype, graded.good_probabilities.dtype) == (np.bool_, np.float64)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: c4.grade(centre, ["44", "1212121"]), "position 1: the game is over"),
        (lambda: c4.grade(centre, []), "no position"),
        (lambda: c4.grade(lambda boards: boards, ["44"], batch=True), r"not the shape \(1, 6, 7"),
        (lambda: c4.match("easy", "easy", openings=[]), "openings has no position"),
        (lambda: c4.match("easy", "easy", openings=["4", "1212121"]), "position 1: the game is"),
        (lambda: c4.Opponent("easy")(["4", "1212121"]), "position 1: the game is over"),
        (lambda: c4.Opponent("easy", encoding="rows"), "encoding must be one of"),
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
    values = [solver, opponent, result, result.games[0], result.blunders, ratings, graded]
    values += [c4.grade_value(lambda board: 0, ["44"]), c4.Opponent("easy", encoding="planes")]
    values += [c4.plan("1664544744"), c4.review("4455667"), c4.puzzles(1)]
    for value in values:
        stored = pickle.dumps(value)
        assert repr(pickle.loads(stored)) == repr(value) and b"connect4_solver._" not in stored


def test_stored_values_open():
    # The file was written by the release 0586677.
    stored = pickle.loads(Path(__file__).with_name("stored.pickle").read_bytes())
    assert repr(stored["solver"]) == "Solver(threads=1, memory_mb=8)"
    assert repr(stored["opponent"]) == "Opponent('hard', seed=1)"
    assert "+140   -274 to  +624  A: easy" in str(stored["ratings"])
    result = stored["ratings"].matches["easy", "zoey"]
    assert "won 2, drew 0" in str(result) and result.games[1].moves == "6426141414"
    assert len(result.opponent_blunders) > 0
    assert str(stored["grade"]).startswith("centre: 1 perfect and 2 good of 2\neasy: ")
    assert stored["grade"].is_perfect.tolist() == [True, False]
