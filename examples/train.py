"""Labels positions, trains a small network on them, grades it and plays it.

Needs `pip install .` in the repository's root. Run it as `python3 examples/train.py`.
"""

import connect4_solver as c4
import numpy as np
from numpy.typing import ArrayLike, NDArray

POSITIONS, HIDDEN, EPOCHS, BATCH, RATE = 30_000, 128, 20, 100, 0.3
Floats = NDArray[np.float64]


def features(boards: ArrayLike) -> Floats:
    """For each board, the mover's 42 cells and then the other side's."""
    cells = np.reshape(boards, (-1, 42))
    mover = 1 + np.count_nonzero(cells, axis=1, keepdims=True) % 2
    return np.hstack([cells == mover, cells == 3 - mover]).astype(np.float64)


def forward(inputs: Floats) -> tuple[Floats, Floats]:
    """The hidden layer, and each column's logit."""
    hidden = np.maximum(inputs @ w1 + b1, 0)
    return hidden, hidden @ w2


def network(boards: ArrayLike) -> NDArray[np.intp]:
    """For each board, the column with room that the network likes best."""
    is_full = np.reshape(boards, (-1, 42))[:, :7] != 0
    logits = np.where(is_full, -np.inf, forward(features(boards))[1])
    return np.asarray(logits.argmax(axis=1))


def player(board: c4.Board) -> int:
    """The network's column for one board."""
    return int(network(board)[0])


# Label: the best columns share the probability. A mirror image needs no second search.
boards = c4.sample(POSITIONS, discs=(4, 36), seed=1)
scores = c4.scores(boards, progress=True)
boards = np.vstack([boards, boards[:, :, ::-1]])
scores = np.vstack([scores, scores[:, ::-1]])
is_best = scores == scores.max(axis=1, keepdims=True)
inputs, targets = features(boards), is_best / is_best.sum(axis=1, keepdims=True)

# Train: gradient descent on the cross-entropy.
rng = np.random.default_rng(1)
w1, b1 = rng.normal(0, 0.1, (84, HIDDEN)), np.zeros(HIDDEN)
w2 = rng.normal(0, 0.1, (HIDDEN, 7))
for _ in range(EPOCHS):
    for rows in rng.permutation(len(inputs)).reshape(-1, BATCH):
        hidden, logits = forward(inputs[rows])
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        error = (odds / odds.sum(axis=1, keepdims=True) - targets[rows]) / BATCH
        hidden_error = (error @ w2.T) * (hidden > 0)
        w2 -= RATE * hidden.T @ error
        w1 -= RATE * inputs[rows].T @ hidden_error
        b1 -= RATE * hidden_error.sum(axis=0)

print(c4.grade(network, batch=True), end="\n\n")
print(c4.match(player, "random", seed=1))
