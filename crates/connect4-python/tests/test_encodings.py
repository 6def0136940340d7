"""Each encoding, in and out, and the readings that are refused."""

import copy
import pickle
import random

import connect4_solver as c4
import naive
import numpy as np
import pytest

MOVES, BOARDS = naive.games(40, 34, 39)
CELLS = [naive.after(moves) for moves in MOVES]
TRUTH = [naive.scores(cells) for cells in CELLS]
SWAPPED = (3 - BOARDS) % 3


def encoded(encoding, states=CELLS):
    return np.array([naive.encode(cells, encoding) for cells in states])


@pytest.mark.parametrize("encoding", naive.ENCODINGS)
def test_every_position_of_random_games_goes_there_and_back(encoding):
    rng = random.Random(1)
    states = [cells for _ in range(40) for cells in naive.random_game(rng)[1]]
    truth = encoded(encoding, states)
    assert np.array_equal(c4.convert(states, encoding), truth)
    flat = truth.reshape(len(truth), -1)
    for form in [truth, truth.astype("f4"), truth.tolist(), iter(truth), flat]:
        assert np.array_equal(
            c4.convert(form, "kaggle", encoding=encoding), encoded("kaggle", states)
        )
    for cells, array in zip(states, truth, strict=True):
        board = c4.Board(array, encoding=encoding)
        assert board == c4.Board(cells) and np.array_equal(board.to_array(encoding), array)


@pytest.mark.parametrize("encoding", naive.ENCODINGS)
def test_every_function_takes_and_gives_the_encoding(encoding):
    boards, said = encoded(encoding), {"encoding": encoding}
    assert c4.scores(boards, **said).tolist() == TRUTH
    for function in [c4.score, c4.explain, c4.best_line, c4.plan, c4.Opponent("hard", 1)]:
        assert str(function(boards[0], **said)) == str(function(MOVES[0]))
    sample = c4.sample(50, seed=1, **said)
    assert sample.dtype == np.int8
    assert np.array_equal(sample, encoded(encoding, [tuple(b.flat) for b in c4.sample(50, seed=1)]))


SIGNED = np.where(BOARDS == 2, -1, BOARDS)
CALLERS = {
    **{name: (encoded(name), {"encoding": name}) for name in naive.ENCODINGS},
    "the mover is 1": (encoded("canonical"), {"to_move": 1}),
    "the mover is 1, beside 2": (encoded("canonical") % 3, {"to_move": 1}),
    "the mover is -1": (-encoded("canonical"), {"to_move": -1}),
    "2 began": (SWAPPED, {"first": 2}),
    "signed": (SIGNED, {}),
    "a list of signed boards": (SIGNED.tolist(), {}),
    "unnamed planes": (encoded("pettingzoo"), {}),
    "planes by side": (np.stack([BOARDS == 1, BOARDS == 2], 1), {"encoding": "planes", "first": 1}),
}


@pytest.mark.parametrize("batch", [False, True])
@pytest.mark.parametrize("caller", CALLERS)
def test_a_policy_gets_boards_as_the_caller_writes_them(caller, batch):
    boards, keywords = CALLERS[caller]
    seen = []

    def policy(given):
        seen.extend(given.tolist() if batch else [np.asarray(given).tolist()])
        return c4.scores(given, **keywords)

    result = c4.grade(policy, boards, batch=batch, logits=True, **keywords)
    assert np.array_equal(seen, boards) and np.array_equal(result.boards, boards)
    assert result.perfect == len(boards)

    seen.clear()
    c4.match(policy, "zoey", openings=boards, batch=batch, **keywords)
    assert all(board in seen for board in np.asarray(boards).tolist())

    result = c4.grade_value(lambda b: np.sign(policy(b).max(-1)), boards, batch=batch, **keywords)
    assert np.array_equal(seen[-len(boards) :], boards) and result.right == len(boards)


@pytest.mark.parametrize("caller", [name for name in CALLERS if "encoding" not in CALLERS[name][1]])
def test_a_copy_of_a_policys_board_keeps_the_encoding(caller):
    boards, keywords = CALLERS[caller]
    seen = []
    c4.grade(lambda board: seen.append(board) or 0, boards, **keywords)
    stored = pickle.dumps(seen)
    assert b"connect4_solver._" not in stored
    for copies in [map(copy.copy, seen), copy.deepcopy(seen), pickle.loads(stored)]:
        assert np.array_equal([np.asarray(board) for board in copies], boards)


@pytest.mark.parametrize("encoding", ["kaggle", "openspiel"])
def test_flat_boards_come_back_in_their_full_shape(encoding):
    boards, seen = encoded(encoding), []
    flat = boards.reshape(len(boards), -1)
    result = c4.grade(lambda given: seen.extend(given) or [0] * len(given), flat, batch=True)
    assert np.array_equal(seen, boards) and np.array_equal(result.boards, boards)


def test_a_policy_gets_the_encoding_on_the_built_in_positions_too():
    def check(board):
        cells = np.asarray(board)
        assert cells.sum() in (0, -1) and cells.min() == -1
        return (cells[0] == 0).argmax()

    for keywords in [{"encoding": "canonical"}, {"to_move": 1}]:
        assert c4.grade(check, **keywords).boards.min() == -1
        assert c4.match(check, c4.Opponent("perfect"), 2, **keywords).losses == 2


def test_a_policy_without_an_encoding_still_gets_a_board():
    result = c4.grade(lambda board: board.legal_moves[0], encoded("canonical"), to_move=1)
    assert result.columns.tolist() == [naive.legal(cells)[0] for cells in CELLS]


@pytest.mark.parametrize(
    "text", ["3, 3, 3, 4", "[3,3,3,4]", "3 3 3 4", "3\n3\n3\n4\n", "[3]", "3,", "3;", ",3"]
)
def test_separated_numbers_need_their_numbering(text):
    columns = [int(symbol) for symbol in text if symbol.isdigit()]
    for call in [c4.score, c4.Board, c4.review, lambda text: c4.scores(["", text])]:
        with pytest.raises(ValueError, match="separated.*zero_based=True .* zero_based=False"):
            call(text)
    assert c4.Board(text, zero_based=True) == c4.Board.from_moves(columns)
    assert c4.Board(text, zero_based=False) == c4.Board("".join(map(str, columns)))


def test_other_text_needs_no_numbering():
    cells = str(list(naive.after("4453")))
    for text in ["4453", " '4453' ", "d1 d2 e1 c1", cells, str(np.asarray(c4.Board("4453")))]:
        assert c4.Board(text) == c4.Board("4453")
    assert c4.Board("[]") == c4.Board() and c4.Board("4") == c4.Board.from_moves([3])


@pytest.mark.parametrize("encoding", ["planes", "openspiel"])
@pytest.mark.parametrize("moves", ["", "4", "44", "4453"])
def test_planes_in_front_are_not_taken_for_a_batch(encoding, moves):
    planes = c4.Board(moves).to_array(encoding)
    for form in [planes, planes.tolist(), list(planes), np.array([planes] * 5)]:
        for call in [c4.score, c4.Board, c4.Opponent("easy")]:
            with pytest.raises(ValueError, match=f'encoding="{encoding}"'):
                call(form)
    assert c4.score(planes, encoding=encoding) == c4.score(moves)


def test_two_boards_that_could_be_planes_are_read_once_named():
    assert c4.score(c4.convert(["", "4"], "kaggle"), encoding="kaggle").tolist() == [1, -1]


def test_a_masked_array_is_refused():
    board = np.ma.masked_equal(c4.Board("4453").to_array(), 2)
    for form in [board, np.ma.array([board] * 4), [board] * 4, list(board), {"board": board}]:
        with pytest.raises(ValueError, match="masked"):
            c4.scores(form)


def from_zero(moves):
    return "".join(str(int(digit) - 1) for digit in moves)


@pytest.mark.parametrize(
    ("positions", "keywords"),
    [
        (list(map(from_zero, MOVES)), {"zero_based": True}),
        (SWAPPED, {"first": 2}),
        (-SIGNED, {"first": -1}),
        (encoded("canonical"), {"to_move": 1}),
        (encoded("pettingzoo")[..., ::-1], {"to_move": 2}),
        (np.stack([BOARDS == 1, BOARDS == 2], axis=-1), {"first": 1}),
    ],
)
def test_a_batch_that_contradicts_a_default_names_a_keyword_that_reads_it(positions, keywords):
    [(name, value)] = keywords.items()
    for call in [c4.scores, c4.Opponent("easy"), lambda p: c4.grade("easy", p)]:
        with pytest.raises(ValueError, match=rf"^position \d+: .* pass .*{name}={value} "):
            call(positions)
    assert c4.scores(positions, **keywords).tolist() == TRUTH


def test_a_keyword_that_was_passed_is_not_questioned():
    for positions, keywords in [
        (["3340"], {"zero_based": False}),
        (SWAPPED, {"first": 1}),
        (SWAPPED, {"encoding": "kaggle"}),
        (SIGNED, {"encoding": "kaggle"}),
        (encoded("canonical") % 3, {"encoding": "canonical"}),
    ]:
        with pytest.raises(ValueError, match=r"^position \d+: [^=]*$"):
            c4.scores(positions, **keywords)


def views(cells):
    """What each library may show of `cells`, to either agent."""
    mover, planes = 1 + naive.discs(cells) % 2, np.array(naive.encode(cells, "pettingzoo"))
    mask = [int(cell == 0) for cell in cells[:7]]
    yield {"observation": planes, "action_mask": mask}
    yield {"observation": planes[..., ::-1], "action_mask": [0] * 7}
    yield {"board": list(cells), "mark": mover}
    yield {"board": [cell and 3 - cell for cell in cells], "mark": 3 - mover}
    yield {"board": list(cells), "mark": 3 - mover, "step": np.count_nonzero(cells)}
    yield {"board": list(cells), "mark": 3 - mover, "remainingOverageTime": 60}
    if naive.winner(cells):
        yield {"observation": planes[..., ::-1], "action_mask": mask}
        yield planes[..., ::-1]
        yield {"board": list(cells), "mark": 3 - mover}


def test_an_observation_tells_who_is_to_move():
    rng = random.Random(1)
    for cells in (cells for _ in range(20) for cells in naive.random_game(rng)[1]):
        for view in views(cells):
            assert c4.Board(view) == c4.Board(cells)


def test_observations_make_a_batch_in_a_list_or_stacked():
    for kind in range(6):
        each = [list(views(cells))[kind] for cells in CELLS]
        stacked = {key: np.array([view[key] for view in each]) for key in each[0]}
        assert c4.scores(each).tolist() == c4.scores(stacked).tolist() == TRUTH


def test_an_observation_may_be_in_the_named_encoding_or_in_its_own():
    mask = np.ones((len(CELLS), 7))
    for named in naive.ENCODINGS:
        for own in [named, "pettingzoo"]:
            stacked = {"observation": encoded(own), "action_mask": mask}
            assert c4.scores(stacked, encoding=named).tolist() == TRUTH
    waiting = {"observation": encoded("planes")[0, ::-1], "action_mask": [0] * 7}
    assert c4.scores(waiting, encoding="planes").tolist() == TRUTH[0]
    with pytest.raises(ValueError, match='encoding="planes"'):
        c4.scores(waiting)


def test_a_mark_or_a_mask_that_cannot_be_right_is_refused():
    with pytest.raises(ValueError, match="action_mask must have 7"):
        c4.score({"observation": np.zeros((6, 7, 2)), "action_mask": None})
    with pytest.raises(ValueError, match=r'its mark.* pass observation\["board"\] alone$'):
        c4.score({"board": naive.after("445"), "mark": 1})
    with pytest.raises(ValueError, match=r"its mark.* floating$"):
        c4.score({"board": [0] * 21 + [1] + [0] * 20, "mark": 2})
    with pytest.raises(ValueError, match="mark must be 1 or 2"):
        c4.score({"board": naive.EMPTY, "mark": 0})
