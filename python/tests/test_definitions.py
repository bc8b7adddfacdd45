"""Puzzles from their definitions."""

import json
import pickle
from array import array

import pytest

import twistable
from twistable import InputError, OptionsError, UnsolvedError, cube, megaminx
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
    pocket = Definition("2x2x2", moves="R,U")
    assert pocket.orbits == (Orbit("CORNERS", 8, 3, 8, 0),)
    assert (pocket.moves, pocket.positions, sum(pocket.depths())) == (
        {"U": 4, "R": 4},
        29160,
        29160,
    )
    assert "complete table" in str(pocket.plan())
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
    pocket, sheet = Definition("2x2x2"), tmp_path / "sheet.csv"
    assert [str(each) for each in pocket.find("R U", moves="R,U")] == ["U' R'"]
    goal = "CORNERS:twists,CORNERS:4-7"
    cases = list(pocket.find_set("R U R' U R U2 R'", goal=goal, solutions=1, sheet=sheet))
    assert [len(case.algorithms) for case in cases] == [1] * 7
    assert len(sheet.read_text().splitlines()) == 8


def test_a_definition_has_all_that_the_built_in_modules_have():
    assert cube.__all__ == megaminx.__all__
    assert [name for name in cube.__all__ if not hasattr(Definition("skewb"), name)] == []
    assert Definition("3x3x3").solve(cube.Position("R U")) == cube.solve("R U")


def test_the_built_in_puzzles_have_a_definitions_calls():
    assert sum(cube.depths(moves="R2,U2")) == 12
    assert Definition("cube").positions == 43_252_003_274_489_856_000
    assert megaminx.random(seed=7) == megaminx.Position(megaminx.scramble(seed=7, effort="instant"))
    two_faces = Definition("cube", moves="R,L")
    assert all(two_faces.solve(two_faces.random(seed=seed)).turns <= 2 for seed in range(5))
    assert str(cube.solve("R U", moves="R,U", effort="instant")) == "U' R'"


def test_solve_takes_a_target_and_an_earlier_answer():
    skewb = Definition("skewb")
    assert str(skewb.solve("R U", to=skewb.position("R L"))) == "U' L"
    assert str(skewb.solve("R U", improve="U U R R")) == "U' R'"
    with pytest.raises(InputError, match="does not solve"):
        skewb.solve("R U", improve="R")


def test_moves_may_be_chosen_for_one_call():
    pocket = Definition("2x2x2")
    assert set("".join(pocket.scramble_many(5, moves="R,U"))) <= set("RU2' ")
    assert sum(pocket.depths(faces="ru")) == 29160
    with pytest.raises(UnsolvedError):
        pocket.solve("F", moves="R,U")


def test_solve_iter_gives_the_answers_of_solve_many():
    skewb = Definition("skewb")
    positions = [skewb.random(seed=seed) for seed in range(200)]
    assert list(skewb.solve_iter(iter(positions))) == skewb.solve_many(positions)


def test_training_scrambles_and_their_sheet(tmp_path):
    pocket, sune = Definition("2x2x2"), "R U R' U R U2 R'"
    drawn = pocket.scramble_set(sune, 3, seed=1, sheet=tmp_path / "a.html")
    names = {case.name for case in pocket.find_set(sune, solutions=1)}
    assert len(drawn) == 3
    assert {name for name, _ in drawn} <= names
    assert (tmp_path / "a.html").read_text(encoding="utf-8").count("<svg") >= 3


def test_a_position_is_a_value_with_a_picture():
    toy = Definition.parse(TOY)
    position = toy.Position("A B")
    same = [toy.position(json.loads(position.stickers)), toy.Position().after(["A", "B"])]
    same += [pickle.loads(pickle.dumps(position, protocol)) for protocol in range(6)]
    assert {position, *same} == {position}
    assert toy.Position.is_legal(position)
    assert not toy.Position.is_legal({"P": {"pieces": [1, 0, 2, 3]}})
    assert position._repr_svg_().startswith("<svg")
    assert position.inverse() == toy.position("B' A'")


def test_a_solution_is_the_cubes_kind_and_draws_itself():
    toy = Definition.parse(TOY | {"name": '"><b>'})
    solution = toy.solve("A B", solutions=2)
    assert isinstance(solution, twistable.Solution)
    assert (solution.length("step"), solution.groups) == (2, tuple(zip(solution.moves)))
    assert "<b>" not in solution._repr_html_()
    copy = pickle.loads(pickle.dumps(solution))
    assert (copy, copy.alternatives) == (solution, solution.alternatives)
    assert copy.html() == solution.html()


def test_another_puzzles_position_is_refused():
    with pytest.raises(InputError):
        Definition("skewb").solve(Definition("2x2x2").position("R"))
    with pytest.raises(TypeError, match="cannot be given to the cube"):
        cube.solve(Definition("2x2x2").position("R"))


def test_the_kilominx_has_the_megaminxs_notations():
    kilominx = Definition("kilominx")
    solution = kilominx.solve("DR", notation="cstimer", effort="instant")
    assert str(solution) == "DR'"
    assert kilominx.position("FR").after(solution).is_solved


def toy_with_names(*names):
    return TOY | {"moves": dict(zip(names, TOY["moves"].values(), strict=True))}


@pytest.mark.parametrize("names", [("x", "y"), ("A", "z"), ("shift", "rev")], ids=str)
def test_a_generator_is_searched_whatever_its_name(names):
    assert Definition.parse(toy_with_names(*names)).positions == 12


def test_a_move_that_is_left_out_of_the_search_gets_a_warning():
    with pytest.warns(UserWarning, match="left out of the search.*`moves`.*Bv") as caught:
        assert Definition.parse(toy_with_names("A", "Bv")).positions == 3
    assert caught[0].filename == __file__
    assert Definition.parse(toy_with_names("A", "Bv"), moves="A,Bv").positions == 12


def test_permutations_come_as_lists_or_arrays_and_states_as_labels():
    generators = {"L": [1, 2, 3, 4, 0], "(0,1)": [1, 0, 2, 3, 4]}
    goal = [7, 7, 8, 9, 9]
    graph = pickle.loads(pickle.dumps(Definition.from_permutations(generators, array("i", goal))))
    assert graph.positions == 30
    state = graph.random(seed=1).labels
    assert pickle.loads(pickle.dumps(graph.position(state))).labels == state
    for name in str(graph.solve(array("i", state))).split():
        state = [state[source] for source in generators[name]]
    assert state == goal

    ring = Definition.from_permutations([array("i", [1, 2, 0])], "aab")
    assert str(ring.solve(["a", "b", "a"])) == "g0 g0"
    with pytest.raises(InputError, match="has 1 twice"):
        Definition.from_permutations([[1, 1, 0]])
