"""A real cluster of two worker processes writes what the command line prints."""

import math
import os
import re
import time
from concurrent.futures import ThreadPoolExecutor

import dask
import psutil
import pytest
from distributed import Client, LocalCluster, Status

from twistable import OptionsError, TableError, megaminx
from twistable.dask import Summary, _memory, _parts, solve_file
from twistable.puzzle import Definition

WCA_SCRAMBLE = "R++ D-- R-- D++ R++ D++ R-- D-- R++ D++ U\n" * 7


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


@pytest.mark.parametrize(
    ("options", "summary"),
    [({}, Summary(2, 1)), ({"column": "Other"}, Summary(3, 0)), ({"column": 2}, Summary(3, 0))],
    ids=str,
)
def test_a_tables_column(options, summary, client, source, destination, program):
    rows = ["No.;Other;Scramble", f'1;DR;"{WCA_SCRAMBLE.strip()}"', "2;U;R Q", "3;DBR;FR U"]
    source.write_text("\n".join(rows))
    options = {"effort": "instant", **options}
    assert solve_file(client, "megaminx", source, destination, **options) == summary
    printed = program("megaminx", "solve", input=source, **options).stdout
    assert destination.read_text(encoding="utf-8") == printed


@pytest.mark.parametrize("moves", [None, "R,U"])
def test_a_definition_or_its_name(moves, client, source, destination, program):
    source.write_text("R U\nR Q\nF U2\n1. R U R' U'\n")
    puzzle, flags = (Definition("2x2x2", moves=moves), {"moves": moves}) if moves else ("2x2x2", {})
    summary = solve_file(client, puzzle, source, destination)
    printed = program("puzzle", "2x2x2", "solve", input=source, **flags).stdout
    assert destination.read_text(encoding="utf-8") == printed
    assert summary == (Summary(2, 2) if moves else Summary(3, 1))

    destination.write_text(printed[:9])
    assert solve_file(client, puzzle, source, destination, resume=True) == summary
    assert destination.read_text(encoding="utf-8") == printed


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
    with pytest.raises(OptionsError, match="`board` is no file, and none of"):
        solve_file(client, "board", source, destination)
    with pytest.raises(OptionsError, match="both the source and the destination"):
        solve_file(client, "cube", source, source)
    (link := source.with_name("link.txt")).hardlink_to(source)
    with pytest.raises(OptionsError, match="both the source and the destination"):
        solve_file(client, "cube", source, link, resume=True)
    link.unlink()
    with pytest.raises(OptionsError, match="`csv` is not a format"):
        solve_file(client, "cube", source, destination, format="csv")
    with pytest.raises(OptionsError, match="cannot be used with `to`"):
        solve_file(client, "megaminx", source, destination, format="cayleypy", to="R")
    with pytest.raises(OptionsError, match="the least is"):
        solve_file(client, "cube", source, destination, table_size="1K")
    with pytest.raises(FileNotFoundError):
        solve_file(client, "cube", source.with_name("missing.txt"), destination)
    assert (source.read_text(), destination.read_text()) == ("R\n", "kept")
    assert set(source.parent.iterdir()) == {source, destination}


def test_a_worker_with_little_memory(source, destination, tmp_path, monkeypatch):
    def pause(dask_worker):
        dask_worker.memory_manager.memory_pause_fraction = False
        dask_worker.status = Status.paused

    source.write_text("R U\n")
    shape = {"n_workers": 1, "threads_per_worker": 2, "memory_limit": "1GiB"}
    with (
        LocalCluster(host="127.0.0.1", dashboard_address="127.0.0.1:0", **shape) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        with pytest.raises(OptionsError, match="memory_limit=0") as caught:
            solve_file(client, "cube", source, destination, effort="best", table_size=None)
        assert not destination.exists()

        remedy = re.search('table_size="(.*)"', str(caught.value))[1]
        client.run(os.putenv, "TWISTABLE_TABLES", str(tmp_path / "tables"))
        options = {"effort": "instant", "table_size": remedy, "tables_in_memory": True}
        solve_file(client, "cube", source, destination, **options)
        assert destination.read_text() == "U' R'\n"
        assert not (tmp_path / "tables").exists()

        client.run(pause)
        monkeypatch.setattr(_parts, "_PATIENCE_SECONDS", 0.2)
        with pytest.raises(OptionsError, match="paused every worker"):
            solve_file(client, "cube", source, destination, **options)


def test_without_pausing_a_worker_is_still_ended_at_95_per_cent(source, destination):
    source.write_text("R U\n")
    options = {"effort": "best", "table_size": None}
    needed = Definition("cube")._native.table_bytes(options) + _memory._WORKER_BYTES
    shape = {"n_workers": 1, "threads_per_worker": 1, "memory_limit": int(needed / 0.97)}
    with (
        dask.config.set({"distributed.worker.memory.pause": False}),
        LocalCluster(host="127.0.0.1", dashboard_address="127.0.0.1:0", **shape) as cluster,
        Client(cluster, set_as_default=False) as client,
        pytest.raises(OptionsError, match=f"at least {math.ceil(needed / 0.95 / 1e6)} MB"),
    ):
        solve_file(client, "cube", source, destination, **options)


def test_a_worker_is_killed_midway(client, source, destination, program):
    positions = megaminx.scramble_many(40, seed=2, effort="instant")
    positions.insert(30, "R Q")
    source.write_text("\n".join(positions))
    destination.touch()
    address, victim = client.run(lambda: psutil.Process().pid).popitem()

    def rows():
        return destination.read_bytes().count(b"\n")

    with ThreadPoolExecutor(1) as background:
        run = background.submit(solve_file, client, "megaminx", source, destination)
        while not run.done() and not (rows() >= 3 and client.processing()[address]):
            time.sleep(0.02)
        psutil.Process(victim).kill()
        assert rows() < 40
        assert run.result() == Summary(solved=40, refused=1)

    printed = program("megaminx", "solve", input=source).stdout
    assert destination.read_text(encoding="utf-8") == printed
