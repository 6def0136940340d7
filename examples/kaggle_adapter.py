"""Runs an unchanged Kaggle ConnectX file as a bot.

    proj2 match 'python3 examples/kaggle_adapter.py submission.py' hard

Each game gets a fresh agent, as on Kaggle. What would disqualify it there but
can be played here gets one warning. A second argument names the function.
"""

import ast
import functools
import gc
import os
import sys
import time
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any, Callable, Optional

ROWS, COLUMNS = 6, 7
# Kaggle's seconds for a move, and for all that a game's moves take beyond that.
KAGGLE_MOVE_TIME, KAGGLE_OVERAGE = 2, 60
# An agent is promised no more than the referee gives.
MOVE_TIME = min(KAGGLE_MOVE_TIME, float(os.getenv("CONNECT4_MOVE_TIME", "inf")))
OVERAGE = min(KAGGLE_OVERAGE, float(os.getenv("CONNECT4_START_TIME", "0")))


@functools.cache
def warn(text: str) -> None:
    """Says `text`, once."""
    print(f"kaggle_adapter: {text}", file=sys.stderr)


class Fields(dict[str, Any]):
    """What an agent is given: for `obs.board`, `obs["board"]` or `vars(obs)`."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value

    @property
    def __dict__(self) -> dict[str, Any]:  # type: ignore[override]
        return dict(self)


class LateImports:
    """Finds the modules beside the file after it has loaded, when Kaggle does not."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def find_spec(self, name: str, path: Any, _: Any = None) -> Optional[ModuleSpec]:
        """The module `name`, if it is beside the file."""
        spec = None if path else PathFinder.find_spec(name, [str(self.folder)])
        if spec:
            warn(f"Kaggle finds {name} only if it is imported while the file loads")
        return spec


def load(file: Path, name: Optional[str]) -> Callable[..., Any]:
    """Runs `file` and the modules beside it afresh, and returns its agent."""
    for key, module in list(sys.modules.items()):
        source = getattr(module, "__dict__", {}).get("__file__")
        if source == str(file.parent / f"{key}.py"):
            del sys.modules[key]
    # The last agent may hold a large model.
    gc.collect()
    scope: dict[str, Any] = {"__file__": str(file)}
    sys.path.insert(0, str(file.parent))
    exec(compiled(file), scope)
    sys.path.remove(str(file.parent))
    functions = {key: value for key, value in scope.items() if callable(value)}
    last = next(reversed(functions), "agent")
    if not name and "agent" in functions and last != "agent":
        warn(f"playing agent, but Kaggle would call {last}, which comes last")
    name = name or ("agent" if "agent" in functions else last)
    if name not in functions:
        sys.exit(f"{file} has no function {name}")
    agent: Callable[..., Any] = functions[name]
    return agent


@functools.cache
def compiled(file: Path) -> Any:
    """The code of `file`, read once so that an edit does not change a running match."""
    tree = ast.parse(file.read_bytes(), file)
    if any(isinstance(n, ast.Name) and n.id == "__file__" for n in ast.walk(tree)):
        warn("the file uses __file__, which Kaggle does not define")
    return compile(tree, file, "exec")


def cells(moves: str) -> list[int]:
    """The board after `moves`, row by row from the top."""
    board = [0] * (ROWS * COLUMNS)
    for ply, move in enumerate(moves):
        row = ROWS - 1 - moves[:ply].count(move)
        board[row * COLUMNS + int(move) - 1] = 1 + ply % 2
    return board


def column(action: Any) -> int:
    """The column, from 1, that an agent means by `action`."""
    if action is None:
        warn("the agent returned None, for which Kaggle plays column 0")
        return 1
    if not isinstance(action, int) or isinstance(action, bool):
        kind = type(action).__name__
        warn(f"a move of type {kind} is invalid on Kaggle: return int(column)")
    if not 0 <= int(action) < COLUMNS:
        sys.exit(f"the agent returned {action!r}, but its columns are 0 to 6")
    return int(action) + 1


class Episode:
    """One agent in one game, with its clock."""

    def __init__(self, file: Path, name: Optional[str]) -> None:
        self.file, self.name = file, name
        self.agent: Optional[Callable[..., Any]] = None
        # The seconds by which its moves have run over. Loading is part of the first.
        self.overrun = 0.0

    def ask(self, moves: str) -> Any:
        """The agent's action after `moves`."""
        start = time.monotonic()
        agent = self.agent = self.agent or load(self.file, self.name)
        loading = time.monotonic() - start
        obs = Fields(
            board=cells(moves),
            mark=1 + len(moves) % 2,
            step=len(moves),
            remainingOverageTime=max(0, OVERAGE - self.overrun - loading),
        )
        config = Fields(
            rows=ROWS,
            columns=COLUMNS,
            inarow=4,
            actTimeout=MOVE_TIME,
            timeout=MOVE_TIME,
            agentTimeout=OVERAGE,
            runTimeout=1200,
            episodeSteps=1000,
            __raw_path__=str(self.file),
        )
        # A function gets as many arguments as it names; any other callable gets both.
        count = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
        try:
            return agent(*[obs, config][:count])
        finally:
            self.overrun += max(0, time.monotonic() - start - MOVE_TIME)
            if self.overrun > KAGGLE_OVERAGE:
                warn(f"Kaggle allows a game only {KAGGLE_OVERAGE} s of overage")

    def begin(self, moves: str) -> Any:
        """Like `ask`, for the first move. On Kaggle that is at step 0 or 1."""
        try:
            return self.ask(moves)
        except Exception:
            if len(moves) < 2 or not self.agent:
                raise
        self.agent = None
        self.ask(moves[: len(moves) % 2])
        action = self.ask(moves)
        warn(
            "the agent needs its first step, so it is shown that before each game "
            "or position. To play as Kaggle does, give match --openings start"
        )
        return action


def main() -> None:
    """Answers the referee until its input ends."""
    if len(sys.argv) not in (2, 3):
        sys.exit("usage: kaggle_adapter.py FILE [FUNCTION]")
    file, name = Path(sys.argv[1]).absolute(), next(iter(sys.argv[2:]), None)
    # Whatever the agent prints, even from native code, must not be taken for its move.
    answers = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.meta_path.append(LateImports(file.parent))
    if "CONNECT4_START_TIME" in os.environ:
        print("new-games", file=answers)
    episode, played = None, ""
    for line in sys.stdin:
        moves = line.strip().removeprefix("start")
        if moves == "new":
            episode = None
            continue
        # Moves that do not go on from the agent's last, as after undo, are a new game.
        if episode and moves[:-1] == played:
            move = column(episode.ask(moves))
        else:
            episode = Episode(file, name)
            move = column(episode.begin(moves))
        played = f"{moves}{move}"
        print(move, file=answers)


main()
