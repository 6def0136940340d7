"""The objects of OpenSpiel and PettingZoo, which hold a position that cannot be misread.

Neither library is imported here: their objects are known by their attributes.
"""

import sys
from functools import cache
from typing import Any, Protocol, TypeAlias


class OpenSpielState(Protocol):
    """A state of OpenSpiel's `connect_four`."""

    def get_game(self) -> Any:
        """The game that the state belongs to."""


class PettingZooEnv(Protocol):
    """PettingZoo's `connect_four` environment, with or without wrappers."""

    @property
    def unwrapped(self) -> Any:
        """The environment under its wrappers."""


Environment: TypeAlias = OpenSpielState | PettingZooEnv

_RULES = {"rows": 6, "columns": 7, "x_in_row": 4}


def is_environment(value: object) -> bool:
    """Whether `value` is one of OpenSpiel's states or PettingZoo's environments."""
    return hasattr(value, "get_game") or hasattr(value, "unwrapped")


def board_in(environment: Any) -> Any:
    """The board of `environment`, as text or as 42 numbers. X, or 1, began."""
    if hasattr(environment, "get_game"):
        game = environment.get_game()
        rules = {**_RULES, **game.get_parameters()}
        if game.get_type().short_name != "connect_four" or not _RULES.items() <= rules.items():
            raise ValueError(f"this state is of {game}, not of connect_four with its usual rules")
        return str(environment)
    raw = environment.unwrapped
    name = getattr(raw, "metadata", {}).get("name", type(raw).__name__)
    if not name.startswith("connect_four") or not hasattr(raw, "board"):
        raise ValueError(f"this environment is {name}, not PettingZoo's connect_four")
    return raw.board


def refuse_old_openspiel() -> None:
    """Raises if the program uses an OpenSpiel whose tensors are not in the encoding "openspiel".

    A tensor does not show which release made it, and half of the old ones look legal.
    """
    if (pyspiel := sys.modules.get("pyspiel")) and _has_old_tensor(pyspiel):
        raise ValueError(
            "OpenSpiel before 1.6.10 puts the observing player in the second plane of its tensor. "
            "Pass the state itself, or pass to_move=2 for tensors of the player to move"
        )


@cache
def _has_old_tensor(pyspiel: Any) -> bool:
    """Whether the first disc of a game is missing from the first plane."""
    state = pyspiel.load_game("connect_four").new_initial_state()
    state.apply_action(0)
    return not state.observation_tensor(0)[0]
