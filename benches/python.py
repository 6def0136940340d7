"""Times the installed Python package on one thread, beside `bitbully` in the same process.

    pip install . bitbully
    OPENBLAS_NUM_THREADS=1 python3 benches/python.py

Each figure is the least processor time of three rounds, and each round has new solvers.
"""

import importlib
import time
from collections.abc import Callable
from typing import Any

import connect4_solver as c4
import numpy as np

ROUNDS = 3
BOARDS = c4.sample(500, seed=1)
FIRST, SECOND = (
    np.random.default_rng(1).normal(size=shape) for shape in [(42, 128), (128, 7)]
)


def network(boards: Any) -> Any:
    """The logits of a small untrained network, with one hidden layer of 128."""
    return np.maximum(np.reshape(boards, (-1, 42)) @ FIRST, 0) @ SECOND


def peer_scores(_: c4.Solver) -> list[list[int]]:
    """The seven scores of each board, from `bitbully` with its default book."""
    bitbully = importlib.import_module("bitbully")
    peer = bitbully.BitBully()
    boards = (bitbully.Board(c4.Board(board).to_moves()) for board in BOARDS)
    rows = (peer.score_all_moves(board) for board in boards)
    return [[row.get(column, -99) for column in range(7)] for row in rows]


JOBS: dict[str, Callable[[c4.Solver], Any]] = {
    "Seven scores for 500 positions": lambda solver: solver.scores(BOARDS).tolist(),
    "The same with bitbully": peer_scores,
    "20,000 calls of `scores` on a win in one": lambda solver: [
        solver.scores("445566") for _ in range(20_000)
    ],
    "1,000 games of a network against `medium`": lambda solver: c4.match(
        network, "medium", 1000, seed=1, batch=True, solver=solver
    ),
    "`grade` of that network": lambda solver: c4.grade(
        network, batch=True, solver=solver
    ),
}

seconds: dict[str, list[float]] = {name: [] for name in JOBS}
for _ in range(ROUNDS):
    results = []
    for name, job in JOBS.items():
        start = time.process_time()
        results.append(job(c4.Solver(threads=1)))
        seconds[name].append(time.process_time() - start)
    assert results[0] == results[1], "the two solvers disagree"
for name, times in seconds.items():
    print(f"{min(times):8.3f} s  {name}")
ours, peers = [min(times) for times in seconds.values()][:2]
print(f"bitbully takes {peers / ours:.0f} times as long")
