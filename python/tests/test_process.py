"""Living in a Python process: tables, threads, forks and Ctrl-C."""

import os
import shutil
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from twistable import cube, megaminx

# Only a hang takes this many seconds.
PATIENCE = 120

on_unix = pytest.mark.skipif(os.name != "posix", reason="needs fork and signals")


def test_tables_are_announced_shared_and_opened_once(tmp_path, monkeypatch, capsys, program):
    monkeypatch.setenv("TWISTABLE_TABLES", str(tmp_path))
    solution = cube.solve("R U F", effort="instant")
    note = capsys.readouterr().err
    assert note.startswith("twistable: building 6 tables (")
    assert note.endswith(f" MB) in {tmp_path}\n")

    done = program("cube", "solve", "R U F", effort="instant")
    assert (done.stdout, done.stderr) == (f"{solution}\n", "")

    shutil.rmtree(tmp_path, ignore_errors=True)
    assert cube.solve("R U F", effort="instant", tables=tmp_path) == solution
    assert capsys.readouterr().err == ""


def test_other_threads_run_and_solve_during_a_batch(scrambles):
    positions = scrambles["megaminx"][:2]
    megaminx.solve(positions[0])
    batch = threading.Thread(target=megaminx.solve_many, args=[positions], kwargs={"time": 1})
    batch.start()
    solved_meanwhile = 0
    while batch.is_alive():
        solved_meanwhile += megaminx.solve("R").turns
    # A batch that held the GIL, or everyone's threads, would let one or two through.
    assert solved_meanwhile > 5


def test_threads_get_their_own_answers(scrambles):
    with ThreadPoolExecutor(4) as threads:
        found = list(threads.map(cube.solve, scrambles["cube"]))
    assert found == cube.solve_many(scrambles["cube"])


@on_unix
def test_a_forked_child_can_solve(interpreter):
    script = interpreter(f"""
        import multiprocessing
        from functools import partial
        from twistable import cube

        solve_many = partial(cube.solve_many, effort="fast", table_size="32M")
        scramble = partial(cube.scramble, effort="instant")
        positions = cube.scramble_many(20, effort="instant")
        expected = solve_many(positions)
        with multiprocessing.get_context("fork").Pool(2) as children:
            found = children.map_async(solve_many, [positions] * 4).get({PATIENCE})
            assert found == [expected] * 4
            assert len(set(children.starmap(scramble, [()] * 4))) == 4
    """)
    _, errors = script.communicate(timeout=2 * PATIENCE)
    assert script.returncode == 0, errors


def interruptible(call):
    """A script that makes the call, and after Ctrl-C reports whether the work has stopped."""
    return f"""
        import signal, time
        from twistable import cube, megaminx

        signal.signal(signal.SIGINT, signal.default_int_handler)
        small = dict(table_size="32M")
        hard = megaminx.scramble(effort="fast", **small)
        try:
            print("calling", flush=True)
            {call}
        except KeyboardInterrupt:
            for _ in range(50):
                before = time.process_time()
                time.sleep(0.2)
                if time.process_time() - before < 0.005:
                    print("at rest", megaminx.solve(hard, effort="fast", **small).turns > 0)
                    break
    """


@on_unix
@pytest.mark.parametrize(
    "call",
    [
        "megaminx.solve(hard, time=3600, **small)",
        "list(megaminx.solve_iter([hard] * 100_000, time=3600, **small))",
        "megaminx.solve_many([hard] * 100_000, **small)",
        "cube.scramble_many(10**6, effort='fast', **small)",
    ],
)
def test_ctrl_c_stops_a_search(call, interpreter):
    script = interpreter(interruptible(call))
    assert script.stdout.readline() == "calling\n"
    time.sleep(0.7)
    script.send_signal(signal.SIGINT)
    assert script.communicate(timeout=PATIENCE)[0] == "at rest True\n"


@on_unix
def test_ctrl_c_stops_a_table_build(interpreter, tmp_path):
    script = interpreter(interruptible("megaminx.solve(hard, tables='new', **small)"))
    assert any(line.endswith("new\n") for line in script.stderr)
    script.send_signal(signal.SIGINT)
    assert script.wait(PATIENCE) == 0
    assert script.stdout.read() == "calling\nat rest True\n"
    assert {file.suffix for file in (tmp_path / "new").iterdir()} <= {".table"}


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on address space")
@pytest.mark.parametrize(
    "call",
    [
        "cube.scramble_many(10**12, **quick)",
        "cube.scramble_many(2**64 - 1, **quick)",
        "megaminx.scramble_many(3 * 10**6, **quick)",
        "cube.scramble_many(10**6, sheet='sheet.html', **quick)",
        "cube.scramble_set('pll', 10**12, **quick)",
        "puzzle.Definition('2x2x2').scramble_many(10**12, **quick)",
        "board.scramble_many(10**12)",
        "cube.solve_many(['R'] * 10**7, **quick)",
        "board.solve_many(['12348765'] * 10**7)",
    ],
)
def test_more_results_than_fit_in_memory_are_an_exception(call, interpreter):
    script = interpreter(f"""
        import resource
        from twistable import board, cube, megaminx, puzzle

        resource.setrlimit(resource.RLIMIT_AS, (2 * 10**9, 2 * 10**9))
        quick = dict(effort="instant", threads=2)
        try:
            {call}
        except MemoryError as error:
            print(error, len(cube.scramble_many(3, **quick)))
    """)
    output, errors = script.communicate(timeout=PATIENCE)
    assert output.endswith("ask for fewer at a time 3\n"), errors
