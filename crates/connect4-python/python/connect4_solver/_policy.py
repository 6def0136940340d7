"""Policies as the caller gives them: names, functions of a board, and functions of a batch."""

from collections.abc import Callable
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import column_index
from ._board import Board, wrap

Policy: TypeAlias = str | Callable[[Board], SupportsIndex]
BatchPolicy: TypeAlias = Callable[[NDArray[np.int8]], ArrayLike]


def name_of(policy: object) -> str:
    """What reports call `policy`, on one line."""
    if not isinstance(policy, str) and not callable(policy):
        raise TypeError(f"a policy is a function or a level's name, not {type(policy).__name__}")
    if isinstance(policy, str):
        return policy
    name = str(getattr(policy, "__name__", None) or repr(policy))
    # The `repr` of a network, or of a partial function with weights, goes on for many lines.
    return name if name.isprintable() and len(name) <= 40 else type(policy).__name__


def asker(policy: Callable[[Board], Any]) -> Callable[[_native.Position], int]:
    """The function that asks `policy` for a move, and checks that it is a column."""
    subject = f"the column that {name_of(policy)} returns"
    return lambda position: column_index(policy(wrap(position)), subject)


def ask_batch(policy: BatchPolicy, boards: NDArray[np.int8]) -> list[int]:
    """The columns that `policy` chooses on `boards`. It gets a copy, which it may change."""
    columns, name = np.asarray(policy(boards.copy())), name_of(policy)
    if columns.shape != (len(boards),):
        cure = ": take argmax(axis=1)" if columns.shape == (len(boards), 7) else ""
        raise ValueError(
            f"{name} must return one column for each of {len(boards)} boards, "
            f"not the shape {columns.shape}{cure}"
        )
    return [
        column_index(column, f"the column that {name} returns for position {index}")
        for index, column in enumerate(columns.tolist())
    ]
