"""The algorithm finder gives what the command line does, as it is asked for."""

import csv
import itertools
import json
import signal

import pytest

import twistable
from twistable import cube, megaminx

T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'"


def printed(program, *words, **options):
    done = program(*words, "--json", table_size="32M", **options)
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_algorithms_are_the_programs(program):
    options = {"moves": "R,U,F", "cost": "F=2", "slack": 2, "ease": "F=3"}
    found = list(cube.find(cube.Position(T_PERM), auf=True, **options))
    expected = printed(program, "cube", "find", T_PERM, "--auf", **options)
    assert len(found) > 2
    assert [(str(each), each.turns, each.steps, each.cost, each.effort) for each in found] == [
        (each["solution"], each["turns"], each["steps"], each["cost"], each["effort"])
        for each in expected
    ]


def test_steps_say_what_they_reach(program):
    scramble = "x F2 L D' B R2 U L F'"
    best = next(cube.find(scramble, goal="cross:white", then=["pair", "pair"], time=600))
    flags = "--goal=cross:white", "--then=pair", "--then=pair"
    expected = printed(program, "cube", "find", scramble, *flags)[0]
    assert (str(best), best.hold) == (expected["solution"], expected["hold"])
    assert best.stages[0].reached == "white cross"
    assert [stage.goal for stage in best.stages] == [each["goal"] for each in expected["stages"]]
    assert len(next(cube.find(scramble, goal="cross", then="pair")).stages) == 2


def test_an_endless_search_runs_only_as_far_as_it_is_asked():
    found = megaminx.find("DBR DR", goal="star:D", slack=100)
    assert str(next(found)) == "DR' DBR'"
    assert [each.turns for each in itertools.islice(found, 3)] == [3, 3, 3]


def test_refusals_come_at_once_where_they_can():
    with pytest.raises(twistable.UnsolvedError) as outside:
        cube.find(T_PERM, moves="R,U")
    assert outside.value.impossible
    with pytest.raises(twistable.UnsolvedError, match="at most 3 turns"):
        next(cube.find(T_PERM, max_length=3))
    with pytest.raises(twistable.InputError):
        cube.find("R Q")
    for wrong in {"goal": "kross"}, {"moves": "Q"}, {"slack": -1}, {"cost": "R=0"}:
        with pytest.raises(twistable.OptionsError):
            cube.find("R", **wrong)


def test_a_set_has_its_cases_and_its_sheet(tmp_path):
    sheet = tmp_path / "oll.csv"
    cases = {case.name: case for case in cube.find_set("oll", moves="R,U", sheet=sheet)}
    assert (len(cases), sum(case.error is None for case in cases.values())) == (57, 7)
    assert str(cases["oll-27"].algorithms[0]) == "R U R' U R U2 R'"
    assert cube.Position(cases["oll-27"].stickers) == cube.Position("R U2 R' U' R U' R'")
    rows = list(csv.DictReader(sheet.read_text(encoding="utf-8").splitlines()))
    assert (rows[0]["case"], rows[-1]["case"]) == ("oll-1", "oll-57")


def test_a_stopped_set_names_its_missing_cases_and_spares_a_fuller_sheet(tmp_path):
    def stop_after_one_case(sheet):
        cases = cube.find_set("ocll", moves="R,U", solutions=1, sheet=sheet)
        next(cases)
        cases.close()

    sheet = tmp_path / "ocll.csv"
    stop_after_one_case(sheet)
    partial = sheet.read_text(encoding="utf-8")
    assert partial.count("stopped before this case") == 6

    list(cube.find_set("ocll", moves="R,U", solutions=1, sheet=sheet))
    whole = sheet.read_text(encoding="utf-8")
    assert "stopped" not in whole
    stop_after_one_case(sheet)
    saved = {path.name: path.read_text(encoding="utf-8") for path in tmp_path.iterdir()}
    assert saved == {"ocll.csv": whole, "ocll.partial.csv": partial}


def test_training_scrambles_are_the_programs(program):
    drawn = megaminx.scramble_set("pll", 3, seed=5, effort="instant")
    expected = printed(program, "megaminx", "scramble", "-n3", set="pll", seed=5, effort="instant")
    assert drawn == [(each["case"], each["scramble"]) for each in expected]


def test_solve_takes_faces_and_open_stickers():
    assert str(megaminx.solve("DR U", faces="U,DR", notation="cstimer")) == "U' DR'"
    cross = "????U????????R??R?????F??F??D?DDD?D?????L??L?????B??B?"
    assert str(cube.solve("R U R' F", to=cross, effort="instant")) == "F'"


def test_ctrl_c_stops_a_search(interpreter):
    script = interpreter("""
        import signal
        from twistable import megaminx
        # A background job starts with the signal ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        found = megaminx.find(megaminx.scramble(effort="instant"), table_size=0)
        try:
            print("searching", flush=True)
            next(found)
        except KeyboardInterrupt:
            print("stopped")
    """)
    assert script.stdout.readline() == "searching\n"
    script.send_signal(signal.SIGINT)
    assert script.communicate(timeout=60)[0] == "stopped\n"
