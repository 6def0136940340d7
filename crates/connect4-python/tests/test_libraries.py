"""The encodings against the libraries that they are named after, where those are installed."""

import random
import re
import warnings
from importlib import metadata

import connect4_solver as c4
import naive
import numpy as np
import pytest
from test_docs import MANUAL

GAMES = [naive.random_game(random.Random(seed)) for seed in range(20)]


def pettingzoo_env():
    return pytest.importorskip("pettingzoo.classic.connect_four.connect_four").env()


def test_pettingzoo():
    env = pettingzoo_env()
    for columns, states in GAMES:
        env.reset()
        # Each agent takes one more step once the game is over.
        for column, cells in zip([*columns, None, None], [*states, states[-1]], strict=True):
            board = c4.Board(cells)
            assert [c4.Board(env.observe(agent)) for agent in env.agents] == [board] * len(
                env.agents
            )
            assert c4.Board(env) == c4.Board(env.unwrapped) == board
            planes = env.last()[0]["observation"]
            assert c4.Board(planes) == board
            assert column is None or np.array_equal(planes, board.to_array("pettingzoo"))
            env.step(column)


def test_pettingzoos_environment_is_right_where_its_last_observations_cannot_be():
    illegal = [3] * 6 + [0, 1, 3]
    draw = [int(digit) - 1 for digit in "121212212121343434434343565656656565777777"]
    for actions, played in [(illegal, illegal[:-1]), (draw, draw)]:
        env = pettingzoo_env()
        env.reset()
        for action in actions:
            env.step(action)
        assert all(env.terminations.values())
        assert c4.Board(env) == c4.Board.from_moves(played)


def test_the_manual_plays_in_pettingzoo():
    pytest.importorskip("pettingzoo")
    [program] = re.findall(r"```py\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    names = {"c4": c4}
    with warnings.catch_warnings():
        warnings.filterwarnings("error", "The old environment")
        exec(program, names)
    assert c4.Board(names["env"]).winner == 1


def openspiel(is_old):
    """The library, if it is from before 1.6.10 or else not."""
    pyspiel = pytest.importorskip("pyspiel")
    version = tuple(map(int, re.findall(r"\d+", metadata.version("open_spiel"))))
    if (version < (1, 6, 10)) != is_old:
        pytest.skip("this is for the other tensor of OpenSpiel")
    return pyspiel


def test_a_state_of_openspiel_is_a_position():
    game = pytest.importorskip("pyspiel").load_game("connect_four")
    for columns, boards in GAMES:
        states = [game.new_initial_state()]
        for column in columns:
            states.append(states[-1].child(column))
        assert [c4.Board(state, encoding="planes", first=2) for state in states] == [
            c4.Board(cells) for cells in boards
        ]
        assert np.array_equal(c4.convert(states, "kaggle"), c4.convert(boards, "kaggle"))
    state = game.new_initial_state().child(3).child(3).child(4).child(2)
    assert c4.score(state) == -2 and c4.scores(state)[c4.Opponent("perfect")(state)] == -2


@pytest.mark.parametrize(
    "game", ["tic_tac_toe", "connect_four(x_in_row=5)", "misere(game=connect_four())"]
)
def test_a_state_of_another_game_is_refused(game):
    state = pytest.importorskip("pyspiel").load_game(game).new_initial_state()
    with pytest.raises(ValueError, match="not of connect_four with its usual rules"):
        c4.score(state)


def test_an_environment_of_another_game_is_refused():
    env = pytest.importorskip("pettingzoo.classic.tictactoe.tictactoe").env()
    with pytest.raises(ValueError, match="tictactoe.*not PettingZoo's connect_four"):
        c4.score(env)


def test_the_old_tensor_of_openspiel_needs_to_move():
    game = openspiel(is_old=True).load_game("connect_four")
    for columns, states in GAMES:
        state = game.new_initial_state()
        for column, cells in zip(columns, states, strict=False):
            tensor = state.observation_tensor()
            assert c4.Board(tensor, to_move=2) == c4.Board(cells)
            for positions in [tensor, np.array([tensor])]:
                with pytest.raises(ValueError, match="Pass the state itself, or pass to_move=2"):
                    c4.score(positions)
            state.apply_action(column)
    with pytest.raises(ValueError, match="before 1.6.10"):
        c4.grade(lambda _: 3, encoding="openspiel")


def test_openspiel():
    pyspiel = openspiel(is_old=False)
    plain = pyspiel.load_game("connect_four")
    egocentric = pyspiel.load_game("connect_four", {"egocentric_obs_tensor": True})
    for columns, states in GAMES:
        state, own = plain.new_initial_state(), egocentric.new_initial_state()
        for column, cells in zip([*columns, None], states, strict=True):
            board = c4.Board(cells)
            for tensor in map(state.observation_tensor, (0, 1)):
                assert c4.Board(tensor) == board
                assert board.to_array("openspiel").ravel().tolist() == tensor
            assert c4.Board(str(state)) == c4.Board.from_moves(state.history()) == board
            assert c4.Board(state.history_str(), zero_based=True) == board
            assert c4.Board(own.observation_tensor(board.to_move - 1), to_move=2) == board
            if column is not None:
                state.apply_action(column)
                own.apply_action(column)


def test_kaggle():
    env = pytest.importorskip("kaggle_environments").make("connectx", debug=True)
    for columns, states in GAMES[:5]:
        seen = []

        def agent(observation, _, seen=seen, columns=columns):
            seen.append(c4.Board(observation))
            assert seen[-1].to_array().ravel().tolist() == observation.board
            return columns[observation.step]

        last = env.run([agent, agent])[-1][0].observation
        assert [*seen, c4.Board(last)] == list(map(c4.Board, states))
    trainer = env.train([None, lambda observation, _: [3, 2][observation.step // 2]])
    trainer.reset()
    waiting = {**[trainer.step(column) for column in (3, 4)][-1][0], "mark": 2}
    assert c4.score(waiting) == -2
    assert env.run([c4.Opponent("perfect"), "random"])[-1][0].reward == 1


def test_an_opponent_takes_kaggles_configuration_only_for_connect_4():
    opponent, observation = c4.Opponent("hard"), {"board": naive.after("41414"), "mark": 2}
    rules = {"rows": 6, "columns": 7, "inarow": 4, "actTimeout": 2}
    assert opponent(observation, rules) == 3
    with pytest.raises(ValueError, match="inarow=4, not 5"):
        opponent(observation, {**rules, "inarow": 5})
    with pytest.raises(TypeError, match="configuration"):
        opponent(observation, "kaggle")
