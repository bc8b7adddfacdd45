"""Refusals are typed exceptions with the command line's messages."""

import pickle

import pytest

import twistable
from twistable import InputError, OptionsError, TableError, UnsolvedError, board, cube, megaminx

TWISTED_CORNER = "UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"


@pytest.mark.parametrize(
    ("puzzle", "position", "options", "kind", "details"),
    [
        ("megaminx", "R U Q", {}, InputError, {"line": 1, "column": 5, "stickers": ()}),
        (
            "cube",
            TWISTED_CORNER,
            {},
            InputError,
            {"line": 1, "column": None, "stickers": (8, 9, 20)},
        ),
        ("board", "12345677", {}, InputError, {"line": 1, "column": 8, "stickers": ()}),
        ("cube", "R U F", {"max_length": 2}, UnsolvedError, {"line": 1, "impossible": True}),
        (
            "megaminx",
            "R U F L BL",
            {"effort": "instant", "max_length": 3},
            UnsolvedError,
            {"line": 1, "impossible": False},
        ),
    ],
)
def test_a_refusal_has_the_command_lines_message(puzzle, position, options, kind, details, program):
    with pytest.raises(kind) as caught:
        getattr(twistable, puzzle).solve(position, **options)
    printed = program(puzzle, "solve", position, **options).stderr
    for error in caught.value, pickle.loads(pickle.dumps(caught.value)):
        assert (type(error), f"error: {error}\n", vars(error)) == (kind, printed, details)


def test_a_batch_raises_its_first_refusal_before_it_builds_tables(tmp_path):
    with pytest.raises(InputError, match=r"^line 4, column 3"):
        cube.solve_many(["R\n", "U\nF", "R Q", "?"], tables=tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_batch_can_return_its_refusals():
    results = cube.solve_many(["Q", "R U F", "R", "?"], max_length=2, return_exceptions=True)
    kinds = [InputError, UnsolvedError, twistable.Solution, InputError]
    assert [type(result) for result in results] == kinds
    assert (results[1].line, str(results[2]), results[3].line) == (2, "R'", 4)
    assert [type(it) for it in board.solve_many(["A", "9"], return_exceptions=True)] == kinds[2:]


@pytest.mark.parametrize(
    ("options", "kind", "message"),
    [
        ({"effort": "hard"}, OptionsError, "`hard` is not an effort"),
        ({"metric": "half"}, OptionsError, "`half` is not a metric"),
        ({"notation": "wca"}, OptionsError, "`wca` is not a notation"),
        ({"colors": 7}, OptionsError, "colors must be 6 or 12, not 7"),
        ({"threads": 0}, OptionsError, "threads must be from 1 to 1024, not 0"),
        ({"solutions": -1}, OptionsError, "solutions must be from 1"),
        ({"time": 0}, OptionsError, "time must be finite and above zero"),
        ({"time": float("nan")}, OptionsError, "time must be finite and above zero"),
        ({"time": "2s"}, TypeError, "time must be a number of seconds, not '2s'"),
        ({"slack": 2}, TypeError, "there is no option `slack` here"),
        ({"moves": "R,U", "faces": "RU"}, OptionsError, "choose moves or faces, not both"),
        ({"face_order": "ULFRBD"}, OptionsError, "only a cube's"),
        ({"to": "R Q"}, InputError, "to, line 1, column 3"),
    ],
    ids=str,
)
def test_a_bad_option_is_named(options, kind, message):
    with pytest.raises(kind, match=message):
        megaminx.solve("R", **options)


def test_other_mistakes_are_named():
    with pytest.raises(TypeError, match="use solve for one"):
        cube.solve_many("RUF")
    with pytest.raises(TypeError, match=r"a position must be a string, .* not bytes"):
        cube.solve(b"R U")
    with pytest.raises(TypeError, match="a sticker must be a whole number or a string, not 0"):
        megaminx.solve([0.5] * 120)
    with pytest.raises(TypeError, match="a board must be a string, not int"):
        board.solve(58764123)
    with pytest.raises(TypeError, match="no option `to`"):
        cube.scramble(to="R")
    for seed in -1, 10**63, "abc", "f" * 63:
        with pytest.raises(OptionsError, match="seed must be from 0"):
            board.scramble(seed=seed)
    with pytest.raises(OptionsError, match="`X` is no face"):
        cube.solve("R", faces="RX")


def test_a_folder_that_cannot_hold_tables(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(TableError, match="cannot be written"):
        cube.solve("R", tables=tmp_path / "file")
