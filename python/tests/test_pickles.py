"""What users have stored still opens. These are the bytes that version 0.1.0 wrote."""

import pickle
from pathlib import Path

import pytest

from twistable import InputError, UnsolvedError, cube, megaminx, puzzle
from twistable.dask import Summary
from twistable.puzzle import Definition, Orbit

STORED = Path(__file__).with_name("pickles")

SOLUTION_CLASS = (
    b"\x00\x00\x00\x00\x00\x00\x00\x8c\x08builtins\x94\x8c\x07getattr\x94\x93\x94\x8c\ttwistable"
    b"\x94\x8c\x08Solution\x94\x93\x94\x8c\t_unpickle\x94\x86\x94R\x94("
)


def test_a_megaminx_solution():
    solution = pickle.loads(
        b"\x80\x04\x95z" + SOLUTION_CLASS + b"\x8c\x08megaminx\x94\x8c\x06DBR2 U\x94]\x94"
        b"\x8c\x08U' DBR2'\x94K\x02K\x03\x87\x94a\x8c\x07cstimer\x94K\x06t\x94R\x94."
    )
    assert (solution.moves, solution.turns, solution.steps) == (("U'", "DBR2'"), 2, 3)
    assert megaminx.Position("DBR2 U").after(solution).is_solved
    assert "DBR2'" in solution.html()
    assert (solution.optimal, solution.cut_short) == (False, False)


def test_a_cayleypy_solution():
    solution = pickle.loads(
        b"\x80\x04\x95t" + SOLUTION_CLASS + b"\x8c\x08megaminx\x94\x8c\x04U.-F\x94]\x94"
        b"\x8c\x04F.-U\x94K\x02K\x02\x87\x94a\x8c\x08cayleypy\x94Nt\x94R\x94."
    )
    assert solution.moves == ("F", "-U")
    assert megaminx.Position("U' F").after(solution).is_solved


def test_a_cube_solution_with_an_alternative():
    solution = pickle.loads(
        b"\x80\x04\x95\x85" + SOLUTION_CLASS + b"\x8c\x04cube\x94\x8c\x03R L\x94]\x94("
        b"\x8c\x05R' L'\x94K\x02K\x02\x87\x94\x8c\x15L U2 D2 R2 L2 U2 D2 R\x94K\x08K\x0e\x87\x94"
        b"eNNt\x94R\x94."
    )
    (other,) = solution.alternatives
    assert (str(solution), str(other), other.steps) == ("R' L'", "L U2 D2 R2 L2 U2 D2 R", 14)


def test_a_board_solution():
    solution = pickle.loads(
        b"\x80\x04\x95i" + SOLUTION_CLASS + b"\x8c\x05board\x94\x8c\x0812348765\x94]\x94"
        b"\x8c\x02AB\x94K\x02K\x02\x87\x94aNNt\x94R\x94."
    )
    assert solution.moves == ("A", "B")


def test_what_a_search_proved_is_stored():
    stored = (
        b"cbuiltins\ngetattr\n(ctwistable\nSolution\nV_unpickle\ntR"
        b"(Vcube\nVR L\n(l(VR' L'\nI2\nI2\nta(VL' R'\nI2\nI2\nta(VL' R2 R\nI3\nI4\nta"
        b"NNI2\nI01\ntR."
    )
    first = pickle.loads(stored)
    for solution in first, pickle.loads(pickle.dumps(first)):
        marks = [(each.optimal, each.cut_short) for each in (solution, *solution.alternatives)]
        assert marks == [(True, True), (True, True), (False, True)]


def test_refusals():
    error = pickle.loads(
        b"\x80\x04\x95\x95\x00\x00\x00\x00\x00\x00\x00\x8c\ttwistable\x94\x8c\nInputError\x94\x93"
        b"\x94\x8cYline 1, column 3: `Q` is not a move: use U R F D L B, Rw or r, M E S or x y z\n"
        b"  R Q\n    ^\x94\x85\x94R\x94}\x94(\x8c\x04line\x94K\x01\x8c\x06column\x94K\x03ub."
    )
    assert (type(error), error.line, error.column, error.stickers) == (InputError, 1, 3, ())
    error = pickle.loads(
        b"\x80\x04\x95\x84\x00\x00\x00\x00\x00\x00\x00\x8c\ttwistable\x94\x8c\rUnsolvedError\x94"
        b"\x93\x94\x8cBline 2: proved impossible: there is no solution of at most 2 turns\x94\x85"
        b"\x94R\x94}\x94(\x8c\x04line\x94K\x02\x8c\nimpossible\x94\x88ub."
    )
    assert (type(error), error.line, error.impossible) == (UnsolvedError, 2, True)


def test_a_summary():
    summary = pickle.loads(
        b"\x80\x04\x95=\x00\x00\x00\x00\x00\x00\x00\x8c\x0etwistable.dask\x94\x8c\x07Summary\x94"
        b"\x93\x94)\x81\x94}\x94(\x8c\x06solved\x94K\x03\x8c\x07refused\x94K\x01ub."
    )
    assert summary == Summary(solved=3, refused=1)


def test_a_position_is_stored_as_its_public_class_and_its_stickers():
    stickers = b"UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"
    stored = b"ctwistable.cube\nPosition\n(V" + stickers + b"\ntR."
    assert pickle.loads(stored) == cube.Position("R")


@pytest.mark.parametrize("protocol", [0, 4])
def test_a_definition_with_its_position_and_solution(protocol):
    stored = pickle.loads((STORED / f"2x2x2-protocol-{protocol}.pickle").read_bytes())
    for each in stored, pickle.loads(pickle.dumps(stored)):
        definition, position, solution = each["definition"], each["position"], each["solution"]
        assert (definition.moves, definition.orbits) == ({"U": 4, "R": 4}, (each["orbit"],))
        assert each["orbit"] == Orbit("CORNERS", 8, 3, 8, 0)
        assert str(definition.solve("L")) == "R'"
        assert position.after("F2 U F2 U R F2 R F'").is_solved
        assert (solution.moves, solution.steps) == (("R'", "F", "U2", "R'"), 5)
        assert (solution.optimal, solution.alternatives[0].turns) == (True, 6)

        found = Definition("2x2x2").solve("R U2 F' R")
        assert isinstance(found, puzzle.Solution)
        assert {found} == {solution}
        assert position.definition.position("R U2 F' R").after(solution).is_solved


@pytest.mark.parametrize("name", ["2x2x2", "pyraminx", "skewb", "kilominx", "fto", "4x4x4"])
def test_a_named_puzzles_position_stays_the_same_in_another_numbering(name):
    scramble, position = pickle.loads((STORED / "named-positions.pickle").read_bytes())[name]
    definition = Definition(name)
    assert position == position.definition.position(scramble)
    assert {position} == {definition.position(scramble)}
    assert str(definition.position(position)) == str(definition.position(scramble))
    assert not position.is_solved
