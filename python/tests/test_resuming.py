"""A cluster's run goes on from wherever it was killed."""

import time

import pytest

from twistable import OptionsError, cube, megaminx
from twistable.dask import Summary, _memory, solve_file
from twistable.puzzle import Definition

QUICK = {"effort": "instant"}


def competition(positions):
    rows = (f'{number},"{",".join(map(str, labels))}"' for number, labels in positions.items())
    return "\n".join(["initial_state_id,initial_state", *rows])


def resumes_from_every_byte(run, destination):
    summary, whole = run(resume=True), destination.read_bytes()
    for size in range(len(whole) + 1):
        # One place inside a long row is as good as another.
        if b"\n" in whole[max(0, size - 2) : size + 2] or size % 40 == 0:
            destination.write_bytes(whole[:size])
            assert (run(resume=True), destination.read_bytes()) == (summary, whole), size
    return summary


def test_from_any_byte(client, source, destination, program):
    source.write_text("R U\nR R'\n# comment\nR \u00e9\nF2 D\nR R'\n", encoding="utf-8")
    options = {"solutions": 2, "to": "L", **QUICK}

    def run(resume):
        return solve_file(client, "cube", source, destination, resume=resume, **options)

    assert resumes_from_every_byte(run, destination) == Summary(solved=4, refused=1)
    printed = program("cube", "solve", input=source, **options).stdout
    assert destination.read_text(encoding="utf-8") == printed


def test_cayleypys_format_from_any_byte(client, source, destination, program, capsys):
    turned = megaminx.Position("R U2").labels
    source.write_text(competition({7: turned, 8: [0] * 120, 9: range(120), 3: turned}))

    def run(resume):
        options = {"format": "cayleypy", "resume": resume, **QUICK}
        return solve_file(client, "megaminx", source, destination, **options)

    assert resumes_from_every_byte(run, destination) == Summary(solved=3, refused=1)
    assert destination.read_text() == "initial_state_id,path\n7,U.U.R\n8,\n9,\n3,U.U.R\n"
    assert f"{source}, line 3" in capsys.readouterr().err
    printed = program("megaminx", "solve", input=source, format="cayleypy", **QUICK).stdout
    assert destination.read_text() == printed


@pytest.mark.parametrize("name", ["cube", "2x2x2"])
def test_cayleypys_format_for_other_puzzles(name, client, source, destination, program):
    source.write_text(competition({4: Definition(name).position("R U2").labels, 5: [0]}))

    def run(resume):
        options = {"format": "cayleypy", "resume": resume, **QUICK}
        return solve_file(client, name, source, destination, **options)

    assert resumes_from_every_byte(run, destination) == Summary(solved=1, refused=1)
    printed = program(name, "solve", input=source, format="cayleypy", **QUICK).stdout
    assert destination.read_text() == printed


def test_kept_rows_are_not_solved_again(client, source, destination):
    source.write_text("R\nU\n")
    destination.write_text("R R R\nU")
    solve_file(client, "cube", source, destination, resume=True, **QUICK)
    assert destination.read_text() == "R R R\nU'\n"


@pytest.mark.parametrize(("rows", "line"), [("R'\nF'\n", 2), ("R'\nU'\n\n", 3), ("A diary\n", 1)])
def test_another_files_rows_are_refused_and_spared(rows, line, client, source, destination):
    source.write_text("R\nU\n")
    destination.write_text(rows)
    with pytest.raises(OptionsError, match=f"line {line}: this row does not answer"):
        solve_file(client, "cube", source, destination, resume=True, **QUICK)
    assert destination.read_text() == rows


def test_a_run_that_is_killed_before_its_first_answer_keeps_no_older_rows(
    client, source, destination, monkeypatch
):
    def interrupt(_):
        raise KeyboardInterrupt

    source.write_text("R\n")
    destination.write_text("R R R\n")
    with monkeypatch.context() as patch:
        patch.setattr(_memory.MemoryWatch, "check", interrupt)
        with pytest.raises(KeyboardInterrupt):
            solve_file(client, "cube", source, destination, **QUICK)
    assert destination.read_text() == "R R R\n"

    solve_file(client, "cube", source, destination, resume=True, **QUICK)
    assert destination.read_text() == "R'\n"
    assert set(destination.parent.iterdir()) == {source, destination}


def test_a_client_is_killed_midway(client, source, destination, interpreter):
    positions = cube.scramble_many(100, seed=5, **QUICK) * 20
    source.write_text("\n".join(positions))
    script = interpreter(f"""
        from distributed import Client
        from twistable.dask import solve_file

        client = Client({client.scheduler.address!r})
        solve_file(client, "cube", {source.name!r}, {destination.name!r}, effort="instant")
    """)
    while not (destination.exists() and destination.stat().st_size):
        assert script.poll() is None, script.stderr.read()
        time.sleep(0.005)
    script.kill()
    script.wait()
    assert destination.read_bytes().count(b"\n") < len(positions)

    summary = solve_file(client, "cube", source, destination, resume=True, **QUICK)

    assert summary == Summary(solved=len(positions), refused=0)
    expected = cube.solve_many(positions[:100], **QUICK) * 20
    assert destination.read_text().splitlines() == list(map(str, expected))
