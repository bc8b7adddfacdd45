"""A real cluster of two worker processes writes what the command line prints."""

import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from distributed import Client, LocalCluster

from twistable import OptionsError, TableError, megaminx
from twistable.dask import Summary, solve_file

WCA_SCRAMBLE = "R++ D-- R-- D++ R++ D++ R-- D-- R++ D++ U\n" * 7


@pytest.fixture(scope="module")
def client():
    shape = {"n_workers": 2, "threads_per_worker": 1, "memory_limit": 0}
    with (
        LocalCluster(host="127.0.0.1", dashboard_address=None, **shape) as cluster,
        Client(cluster) as client,
    ):
        yield client


@pytest.fixture
def source(tmp_path):
    return tmp_path / "in.txt"


@pytest.fixture
def destination(tmp_path):
    return tmp_path / "out.txt"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_the_command_line_reads_it(
    encoding, client, source, destination, program, capsys
):
    # Only the last line tells that `DR` is csTimer's.
    lines = [
        "scramble",
        "DR U\u2019",
        "",
        "# comment",
        WCA_SCRAMBLE,
        "R Q",
        "R R'",
        "+- ++ -- +- ++ U",
    ]
    source.write_text("\n".join([*lines, "DR DBL2"]), encoding=encoding, newline="\r\n")
    options = {"effort": "fast", "solutions": 2}

    summary = solve_file(client, "megaminx", source, destination, **options)

    printed = program("megaminx", "solve", input=source, **options).stdout
    assert destination.read_text(encoding="utf-8") == printed
    assert summary == Summary(solved=5, refused=1)
    assert "line 15: this scramble is short" in capsys.readouterr().err


def test_every_kind_of_refusal_is_a_row(client, source, destination, program):
    source.write_text("\n".join(["R", "R U F", "R " * (3 << 20), "Q", "U", "\0", "F"]))
    summary = solve_file(client, "cube", source, destination, max_length=2)
    printed = program("cube", "solve", input=source, max_length=2).stdout
    assert destination.read_text(encoding="utf-8") == printed
    assert summary == Summary(solved=2, refused=4)


def test_workers_build_tables_once(client, source, destination, scrambles, tmp_path):
    def listen():
        import io
        import sys

        sys.stderr = io.StringIO()

    def heard():
        import sys

        text, sys.stderr = sys.stderr.getvalue(), sys.__stderr__
        return text

    source.write_text("\n".join(scrambles["cube"][:40]))
    client.run(listen)
    solve_file(client, "cube", source, destination, effort="instant", tables=tmp_path / "new")
    assert "".join(client.run(heard).values()).count("twistable: building") == 1


def test_mistakes_spare_the_files(client, source, destination):
    source.write_text("R\n")
    destination.write_text("kept")
    with pytest.raises(OptionsError, match="not an effort"):
        solve_file(client, "cube", source, destination, effort="hard")
    with pytest.raises(OptionsError, match="`Q` is no face"):
        solve_file(client, "cube", source, destination, faces="Q")
    with pytest.raises(TableError, match="cannot be written"):
        solve_file(client, "cube", source, destination, tables=source)
    with pytest.raises(OptionsError, match="not `board`"):
        solve_file(client, "board", source, destination)
    with pytest.raises(OptionsError, match="both the source and the destination"):
        solve_file(client, "cube", source, source)
    with pytest.raises(FileNotFoundError):
        solve_file(client, "cube", source.with_name("missing.txt"), destination)
    assert (source.read_text(), destination.read_text()) == ("R\n", "kept")


def test_a_worker_is_killed_midway(client, source, destination, program):
    positions = megaminx.scramble_many(200, seed=2, effort="instant")
    positions.insert(150, "R Q")
    source.write_text("\n".join(positions))
    destination.touch()
    address, victim = client.run(lambda: psutil.Process().pid).popitem()

    def rows():
        return destination.read_bytes().count(b"\n")

    with ThreadPoolExecutor(1) as background:
        run = background.submit(solve_file, client, "megaminx", source, destination)
        while not run.done() and not (rows() >= 10 and client.processing()[address]):
            time.sleep(0.02)
        psutil.Process(victim).kill()
        assert rows() < 200
        assert run.result() == Summary(solved=200, refused=1)

    printed = program("megaminx", "solve", input=source).stdout
    assert destination.read_text(encoding="utf-8") == printed
