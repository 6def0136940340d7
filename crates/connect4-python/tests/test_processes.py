"""Threads, forks, signals, panics and memory. What could crash gets a process of its own."""

import multiprocessing
import os
import re
import subprocess
import sys
import textwrap
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import connect4_solver as c4
import numpy as np
import pytest

BOARDS = c4.sample(300, discs=(12, 24), seed=1)
unix = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs Unix")


def command(code):
    imports = "import os, sys, threading, time, numpy as np, connect4_solver as c4\n"
    return [sys.executable, "-u", "-c", imports + textwrap.dedent(code)]


def output(code):
    done = subprocess.run(command(code), capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_threads_keep_the_order():
    alone = [c4.Solver(threads=1).scores(board).tolist() for board in BOARDS]
    solver = c4.Solver(threads=5)
    with ThreadPoolExecutor(3) as pool:
        assert [scores.tolist() for scores in pool.map(solver.scores, [BOARDS] * 3)] == [alone] * 3


def test_blocks_keep_the_order():
    picks = np.random.default_rng(1).integers(3, size=10_000)
    boards = np.asarray([c4.Board(moves) for moves in ["", "4453", "4455"]])
    assert np.array_equal(c4.score(boards[picks]), np.array([1, -2, 18])[picks])


def test_other_threads_run_during_a_batch():
    # With this interval the main thread runs only once the worker lets go of the GIL by itself.
    code = """
        boards = [c4.Board(board) for board in c4.sample(4000, discs=14, seed=1)]
        sys.setswitchinterval(1000)
        worker = threading.Thread(target=c4.scores, args=[boards], daemon=True)
        worker.start()
        time.sleep(0.1)
        print(worker.is_alive())
    """
    assert output(code) == ["True"]


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_pools_of_processes(method):
    truth, opponent = c4.score(BOARDS).tolist(), c4.Opponent("hard", seed=1)
    boards = [c4.Board(board) for board in BOARDS]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(c4.score, boards).get(300) == truth
        assert pool.map_async(opponent, boards).get(300) == list(map(opponent, boards))


@unix
def test_a_fork_while_threads_search():
    code = """
        import signal
        solver, boards = c4.Solver(threads=4), c4.sample(20_000, discs=(14, 30), seed=1)
        truth = solver.scores(boards[:20])

        def search():
            while True:
                solver.scores(boards)

        threading.Thread(target=search, daemon=True).start()
        for _ in range(30):
            if (child := os.fork()) == 0:
                signal.alarm(120)
                is_right = np.array_equal(solver.scores(boards[:20]), truth) and c4.explain("44")
                os._exit(0 if is_right else 1)
            print(os.waitpid(child, 0)[1])
    """
    assert output(code) == ["0"] * 30


@unix
@pytest.mark.parametrize("call", ["c4.explain('1664544744')", "c4.grade('easy', c4.sample(2, 24))"])
def test_a_fork_during_the_first_call_of_another_thread(call):
    # Each try is a fresh fork of a process that has asked nothing. In it, the main thread forks
    # whenever the other lets go of the GIL.
    code = f"""
        import signal

        def child(work):
            if (pid := os.fork()) == 0:
                signal.alarm(60)
                os._exit(bool(work()))
            return pid

        def call():
            {call}

        def attempt():
            thread, children = threading.Thread(target=call), []
            thread.start()
            while thread.is_alive() and len(children) < 4:
                children.append(child(call))
            return any([os.waitpid(pid, 0)[1] for pid in children])

        print(any(os.waitpid(child(attempt), 0)[1] for _ in range(15)))
    """
    assert output(code) == ["False"]


def test_no_crate_has_a_lock_for_the_whole_process():
    # The test above meets such a lock only by luck.
    crates = Path(__file__).parents[2]
    files = [*crates.glob("connect4-*/src/**/*.rs"), *crates.glob("game-text/src/**/*.rs")]
    lock = re.compile(r"\bstatic \w+: [^=]*\b(Once|OnceLock|LazyLock|Mutex|RwLock)\b")
    assert files and [file for file in files if lock.search(file.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    "call",
    [
        "c4.match(stay, 'easy')",
        "c4.rate([stay, 'easy'], batch=True)",
        "c4.grade(stay)",
        "c4.scores(c4.sample(5000, 14, seed=1), progress=lambda done, total: done and stay(0))",
    ],
)
def test_a_daemon_thread_inside_a_callback_lets_the_process_end(call):
    code = f"""
        inside = threading.Event()

        def stay(_):
            inside.set()
            while True:
                time.sleep(0.001)

        class Slow:
            # The daemon thread wakes while the interpreter is shutting down.
            def __del__(self, sleep=time.sleep):
                sleep(0.2)

        sys.modules["slow"] = Slow()
        threading.Thread(target=lambda: {call}, daemon=True).start()
        print(inside.wait(120))
    """
    assert output(code) == ["True"]


@unix
@pytest.mark.parametrize(
    ("threads", "call"),
    [
        (1, "solver.scores(boards)"),
        (3, "solver.scores(boards)"),
        (3, "c4.match('perfect', 'expert', 100_000, solver=solver)"),
        (3, "c4.grade(lambda b: [0] * len(b), boards, batch=True, solver=solver)"),
        (3, "c4.match('perfect', 'expert', 100_000, batch=True, solver=solver)"),
        (3, "c4.match('random', 'random', 5000, solver=solver).blunders"),
        (3, "c4.sample(100_000, result=0, solver=solver)"),
        (1, "c4.sample(10_000_000)"),
        (1, "c4.puzzles(10_000, 7, solver=solver)"),
    ],
)
def test_ctrl_c_stops_the_work_and_leaves_the_solver_usable(threads, call):
    # The child measures processor time, which a loaded machine does not stretch.
    code = f"""
        import signal
        signal.signal(signal.SIGINT, signal.default_int_handler)
        solver, boards, reports = c4.Solver({threads}), c4.sample(5000, discs=14, seed=1), []

        def press():
            while time.process_time() < start + 1:
                time.sleep(0.01)
            reports.append(time.process_time())
            os.kill(os.getpid(), signal.SIGINT)

        start = time.process_time()
        threading.Thread(target=press).start()
        try:
            {call}
        except KeyboardInterrupt:
            print(time.process_time() - reports[0], solver.score("4453"))
    """
    seconds, score = output(code)
    assert float(seconds) < 0.2 * threads and score == "-2"


@pytest.mark.parametrize("threads", [1, 3])
def test_a_panic_is_an_exception(threads):
    code = f"""
        solver, position = c4.Solver({threads}), c4.Board()._position
        try:
            solver._engine.panic(c4._native.Positions([position] * 9))
        except RuntimeError as error:
            print("panicked" in str(error), solver.score("4453"))
    """
    assert output(code) == ["True", "-2"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's accounts of memory")
def test_memory_does_not_grow_with_a_batch():
    code = """
        import resource
        boards = np.tile(np.asarray(c4.Board("1212121")), (500_000, 1, 1))
        before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        scores = c4.scores(boards)
        print(1024 * (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) - scores.nbytes)
    """
    assert int(output(code)[0]) < 6_000_000


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on memory")
def test_a_refused_table_is_a_memory_error():
    code = """
        import resource
        resource.setrlimit(resource.RLIMIT_AS, (32 << 30, 32 << 30))
        try:
            c4.Solver(memory_mb=65_536).scores(c4.sample(9, discs=16, seed=1))
        except MemoryError as error:
            print(error)
    """
    assert output(code)[-2:] == ["65536", "MB"]


def test_progress_rises_to_the_total_on_the_calling_thread(capsys):
    reports = []
    boards = np.tile(BOARDS[:3], (3000, 1, 1))
    c4.score(boards, progress=lambda *report: reports.append((*report, threading.get_ident())))
    assert reports == sorted(reports) and (reports[0][0], reports[-1][0]) == (0, 9000)
    assert {report[1:] for report in reports} == {(9000, threading.get_ident())}
    c4.match("easy", "easy", 4, progress=True)
    assert capsys.readouterr().err.endswith("\r4 of 4 games\n")


def test_progress_is_reported_on_another_thread_too():
    reports = []

    def report(done, total):
        reports.append((done, threading.get_ident()))
        time.sleep(0.05)

    thread = threading.Thread(target=lambda: c4.score([""] * 1000, progress=report))
    thread.start()
    thread.join()
    assert reports == sorted(reports) and len(set(reports)) > 2 and reports[-1][0] == 1000
    assert {ident for _, ident in reports} == {thread.ident}


def test_an_exception_from_progress_ends_the_batch():
    with pytest.raises(ZeroDivisionError):
        c4.scores(c4.sample(4000, discs=14, seed=1), progress=lambda done, total: done and 1 / 0)
