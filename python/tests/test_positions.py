"""Positions are values, and every form of one goes wherever a position does."""

import copy
import pickle
import random

import numpy as np
import pytest

from twistable import InputError, OptionsError, cube, megaminx

MOVES = {
    cube: "U R F D L B U' R2 Rw r' M E' S x y' z2 [R,U] (F_D)3",
    megaminx: "U R F BL BR2 FL' D B2' R++ R-- D++ D-- [R,U] (F_L)3",
}
both = pytest.mark.parametrize("puzzle", [cube, megaminx], ids=["cube", "megaminx"])


def walk(puzzle, seed):
    return " ".join(random.Random(seed).choices(MOVES[puzzle].split(), k=12)).replace("_", " ")


@both
def test_a_position_is_a_value(puzzle):
    position = puzzle.Position("R U R' U'")
    same = [
        puzzle.Position("[R, U]"),
        puzzle.Position(position),
        puzzle.Position(position.stickers.lower()),
        copy.deepcopy(position),
        eval(repr(position)),
        *(pickle.loads(pickle.dumps(position, protocol)) for protocol in range(6)),
    ]
    assert {position, *same} == {position}
    assert position != puzzle.Position()
    assert position != position.stickers == str(position)
    assert (position.is_solved, puzzle.Position().is_solved) == (False, True)
    assert position.svg().startswith("<svg")
    with pytest.raises(AttributeError):
        position.stickers = ""


@both
def test_moves_can_be_played_in_parts_even_if_they_carry_the_centres(puzzle):
    for seed in range(100):
        first, second = walk(puzzle, seed), walk(puzzle, -1 - seed)
        assert puzzle.Position(first).after(second) == puzzle.Position(f"{first} {second}")


def test_six_colours_stay_six():
    for seed in range(100):
        first, second = walk(megaminx, seed), walk(megaminx, -1 - seed)
        reached = megaminx.Position(first, colors=6).after(second)
        assert reached == megaminx.Position(f"{first} {second}", colors=6)
    assert (reached.colors, megaminx.Position().colors) == (6, 12)
    assert pickle.loads(pickle.dumps(reached)) == reached != megaminx.Position(f"{first} {second}")
    assert reached.after(megaminx.solve(reached, effort="fast")).is_solved
    with pytest.raises(InputError, match="no one inverse"):
        reached.inverse()


@both
def test_an_inverse_is_what_a_solution_makes(puzzle):
    position = puzzle.Position(walk(puzzle, 1))
    solution = puzzle.solve(position, effort="instant")
    assert position.after(solution).is_solved
    assert position.after(solution.moves[:3]).after(solution.moves[3:]).is_solved
    assert position.inverse() == puzzle.Position().after(solution)
    assert position.inverse().inverse() == position


@pytest.mark.parametrize("notation", ["twizzle", "cstimer", "cayleypy"])
def test_a_solution_is_played_in_its_own_notation(notation):
    for position in map(megaminx.Position, ["FR", "FL FR2", walk(megaminx, 2)]):
        solution = megaminx.solve(position, effort="instant", notation=notation)
        assert position.after(solution).is_solved
        assert position.after(solution.moves, notation=notation).is_solved


def test_a_face_with_two_meanings_gets_a_warning():
    assert megaminx.Position("DR", notation="cstimer") == megaminx.Position("FR")
    for read in megaminx.Position, megaminx.Position().after:
        with pytest.warns(UserWarning, match='notation="cstimer"') as caught:
            read("DR")
        assert caught[0].filename == __file__


def test_labels_in_any_container():
    position = megaminx.Position(walk(megaminx, 3))
    labels = position.labels
    assert megaminx.Position().labels == list(range(120))
    assert megaminx.Position(range(120)).is_solved
    forms = [labels, tuple(labels), list(np.array(labels)), np.array([labels])]
    forms += [np.array(labels, dtype=kind) for kind in (np.uint8, np.int64, np.float32)]
    solution = megaminx.solve(position.stickers, effort="instant")
    for form in forms:
        assert megaminx.Position(form) == position
        assert megaminx.solve(form, effort="instant") == solution
    matrix = np.array([labels] * 3)
    assert megaminx.solve_many(matrix, effort="instant") == [solution] * 3
    assert list(megaminx.solve_iter(matrix, effort="instant")) == [solution] * 3
    assert not megaminx.solve(position, to=np.array(labels), effort="instant")
    assert solution.html()


def test_stickers_in_any_container():
    position = cube.Position(walk(cube, 4))
    numbers = np.array(["URFDLB".index(sticker) for sticker in position.stickers])
    for form in list(position.stickers), numbers, numbers.reshape(6, 3, 3):
        assert cube.Position(form) == position
    position = megaminx.Position(walk(megaminx, 4))
    numbers = [ord(sticker) - ord("A") for sticker in position.stickers]
    assert megaminx.Position(numbers) == megaminx.Position(list(position.stickers)) == position


@pytest.mark.parametrize(
    "items",
    [[], [0], ["R"], ["R", "U"], ["R U", "F"], list(range(119)), [-1, *range(1, 120)], [300] * 120],
    ids=lambda items: str(items[:2]),
)
@both
def test_a_list_that_is_no_position_is_refused(puzzle, items):
    assert not puzzle.Position.is_legal(items)
    (result,) = puzzle.solve_many([items], return_exceptions=True)
    assert isinstance(result, InputError)


def test_the_stickers_at_fault_are_named():
    stickers = list(cube.Position().stickers)
    stickers[5], stickers[10] = stickers[10], stickers[5]
    assert cube.Position.is_legal(cube.Position().stickers)
    assert not cube.Position.is_legal(stickers)
    for form in stickers, "".join(stickers):
        with pytest.raises(InputError, match="flipped") as caught:
            cube.Position(form)
        assert caught.value.stickers == (5, 10)


def test_facelets_in_another_order_of_faces():
    after_u, position = (
        "UUUUUUUUU FFFLLLLLL RRRFFFFFF BBBRRRRRR LLLBBBBBB DDDDDDDDD",
        cube.Position("U"),
    )
    order = {"face_order": "ULFRBD"}
    assert cube.Position(after_u, **order) == cube.Position(position, **order) == position
    solutions = cube.solve_many([after_u, position], to=cube.Position("U2"), **order)
    assert list(map(str, solutions)) == ["U", "U"]
    assert list(cube.solve_iter([position], to="U2", **order)) == solutions[:1]
    assert pickle.loads(pickle.dumps(solutions[0])).html() == solutions[0].html()
    with pytest.raises(OptionsError, match="no order of faces"):
        cube.solve(position, face_order="ULF")


def test_the_puzzles_do_not_mix():
    assert cube.Position() != megaminx.Position()
    with pytest.raises(TypeError, match="a cube's position cannot be given to the megaminx"):
        megaminx.solve(cube.Position("R"))
    with pytest.raises(TypeError, match="a cube's solution cannot be given to the megaminx"):
        megaminx.Position().after(cube.solve("R"))
    with pytest.raises(InputError, match="column 3"):
        cube.Position().after("R Q")


def test_numpy_is_not_needed(interpreter):
    script = interpreter("""
        import sys
        sys.modules["numpy"] = None
        from twistable import megaminx
        assert megaminx.Position(list(range(120))).is_solved
    """)
    assert script.communicate()[1] == ""
