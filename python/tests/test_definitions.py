"""Puzzles from their definitions."""

import json
import pickle

import pytest

from twistable import InputError, OptionsError, UnsolvedError
from twistable.puzzle import Definition, Orbit

TOY = {
    "name": "toy",
    "orbits": [{"orbitName": "P", "numPieces": 4, "numOrientations": 1}],
    "defaultPattern": {"P": {"pieces": [0, 1, 2, 3], "orientation": [0] * 4}},
    "moves": {
        "A": {"P": {"permutation": [1, 2, 0, 3], "orientationDelta": [0] * 4}},
        "B": {"P": {"permutation": [0, 2, 3, 1], "orientationDelta": [0] * 4}},
    },
}


def test_a_definition_describes_itself():
    cube = Definition("2x2x2", moves="R,U")
    assert cube.orbits == (Orbit("CORNERS", 8, 3, 8, 0),)
    assert (cube.moves, cube.positions, sum(cube.depths())) == ({"U": 4, "R": 4}, 29160, 29160)
    assert "complete table" in str(cube.plan())
    assert Definition("4x4x4").positions == 24 * 7401196841564901869874093974498574336000000000


def test_the_answers_are_the_programs(program):
    skewb = Definition("skewb")
    scrambles = skewb.scramble_many(20, seed=5)
    assert scrambles == program("puzzle", "skewb", "scramble", "-n20", seed=5).stdout.splitlines()
    for scramble, solution in zip(scrambles, skewb.solve_many(scrambles), strict=True):
        assert solution.optimal
        assert len(solution) == len(scramble.split())
        assert skewb.position(scramble).after(solution).is_solved
    assert len(skewb.solve(skewb.random(seed=1), solutions=3).alternatives) == 2
    assert str(skewb.shorten("R R U U'")) == "R'"


def test_a_given_plan_is_followed():
    kilominx = Definition("kilominx", moves="R,U,F")
    options = {"plan": "R,U", "effort": "fast", "table_size": "8M"}
    assert kilominx.plan(**options).subgroups == "U,R"
    position = kilominx.random(seed=2)
    assert position.after(kilominx.solve(position, **options)).is_solved


def test_refusals_keep_their_places():
    toy, swapped = Definition.parse(TOY), {"P": {"pieces": [1, 0, 2, 3]}}
    good, unread, unreached = toy.solve_many(["A", "Q", swapped], return_exceptions=True)
    assert str(good) == "A'"
    assert isinstance(unread, InputError)
    assert unread.line == 2
    assert isinstance(unreached, UnsolvedError)
    assert unreached.impossible
    with pytest.raises(InputError, match=r"line 2.*`Illegal`"):
        Definition.parse("Set P 2 1\nIllegal P 1 2")
    with pytest.raises(OptionsError, match="kilominx"):
        Definition("kilomix")


def test_a_pickle_outlives_the_file(tmp_path):
    path = tmp_path / "toy.json"
    path.write_text(json.dumps(TOY), encoding="utf-8-sig")
    stored = pickle.dumps([Definition(path, moves="B"), Definition("2x2x2").position("L")])
    path.unlink()
    toy, position = pickle.loads(stored)
    assert (toy.moves, toy.positions) == ({"B": 3}, 3)
    assert str(position.definition.solve(position)) == "R'"


def test_the_finder_lists_a_case_and_a_set(tmp_path):
    cube, sheet = Definition("2x2x2"), tmp_path / "sheet.csv"
    assert [str(each) for each in cube.find("R U", moves="R,U")] == ["U' R'"]
    goal = "CORNERS:twists,CORNERS:4-7"
    cases = list(cube.find_set("R U R' U R U2 R'", goal=goal, solutions=1, sheet=sheet))
    assert [len(case.algorithms) for case in cases] == [1] * 7
    assert len(sheet.read_text().splitlines()) == 8
