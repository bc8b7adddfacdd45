"""The cube's optimal search, and what robots ask for."""

import json
import pickle

import pytest

from twistable import OptionsError, cube, megaminx

T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'"


def test_optimal_solutions_are_the_command_lines(program):
    printed = json.loads(
        program("cube", "solve", T_PERM, "--optimal", "--json", solutions="all").stdout
    )
    solution = cube.solve(T_PERM, optimal=True, solutions=1000)
    assert [str(each) for each in (solution, *solution.alternatives)] == printed["solutions"]
    assert (solution.optimal, solution.lower_bound, printed["lower_bound"]) == (True, 11, 11)


def test_a_search_that_runs_out_of_time_keeps_its_bound_in_a_pickle():
    solution = cube.solve(cube.scramble(seed=1, effort="instant"), optimal=True, time=0.05)
    assert not solution.optimal
    assert pickle.loads(pickle.dumps(solution)).lower_bound == solution.lower_bound < len(solution)


def test_opposite_faces_are_grouped():
    solution = cube.solve("B R L' U2", metric="axial-step", effort="instant")
    assert solution.groups == (("U2",), ("R'", "L"), ("B'",))
    assert [solution.length(metric) for metric in ("turn", "axial", "axial-step")] == [4, 3, 4]
    with pytest.raises(OptionsError, match="axial"):
        megaminx.solve("R", metric="axial")


def test_an_unreadable_sticker_gets_a_warning():
    with pytest.warns(UserWarning, match="legal position"):
        solution = cube.solve("?" + cube.Position("R U").stickers[1:], effort="instant")
    assert str(solution) == "U' R'"
