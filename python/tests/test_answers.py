"""Answers and scrambles are the command line's."""

import html
import json
import pickle
import re

import pytest

import twistable
from twistable import board, cube, megaminx


@pytest.mark.parametrize(
    ("puzzle", "options"),
    [
        ("megaminx", {}),
        ("megaminx", {"effort": "instant", "notation": "cayleypy"}),
        ("megaminx", {"effort": "fast", "threads": 1, "memory": "40M"}),
        ("megaminx", {"effort": "fast", "colors": 6}),
        ("megaminx", {"effort": "fast", "solutions": 3, "to": "R U2 FL"}),
        ("cube", {}),
        ("cube", {"effort": "instant", "metric": "step"}),
        ("cube", {"effort": "fast", "faces": "URFDL"}),
        ("cube", {"max_length": 23, "solutions": 2, "to": "R2 L2 U2 D2 F2 B2"}),
    ],
    ids=str,
)
@pytest.mark.filterwarnings("ignore:moves with spaces")
def test_answers_equal_the_command_lines(puzzle, options, program, scrambles, tmp_path):
    positions = scrambles[puzzle][:12]
    (tmp_path / "in.txt").write_text("\n".join(positions))
    printed = program(puzzle, "solve", "--json", input=tmp_path / "in.txt", **options).stdout
    module = getattr(twistable, puzzle)

    solutions = module.solve_many(iter(positions), **options)

    for solution, row in zip(solutions, map(json.loads, printed.splitlines()), strict=True):
        every = [str(each) for each in (solution, *solution.alternatives)]
        assert every == row.get("solutions", [row["solution"]])
        assert (solution.turns, solution.steps) == (row["turns"], row["steps"])
        assert (solution.optimal, solution.cut_short) == (row["optimal"], False)
    assert module.solve(positions[0], **options) == solutions[0]


def test_boards_equal_the_command_lines(program, tmp_path):
    targets = board.scramble_many(200, seed=3)
    (tmp_path / "in.txt").write_text("\n".join(targets))
    printed = program("board", "solve", "--from=58764123", input=tmp_path / "in.txt").stdout
    solutions = board.solve_many(targets, start="58764123")
    assert [str(solution) for solution in solutions] == printed.splitlines()


@pytest.mark.parametrize(
    ("puzzle", "options"),
    [
        ("megaminx", {"effort": "fast", "notation": "cstimer"}),
        ("cube", {"effort": "fast"}),
        ("board", {}),
    ],
)
@pytest.mark.parametrize("seed", [7, "0123456789abcdef" * 4])
def test_a_seed_gives_the_command_lines_scrambles(puzzle, options, seed, program):
    module = getattr(twistable, puzzle)
    printed = program(puzzle, "scramble", count=5, seed=seed, **options).stdout.splitlines()
    assert module.scramble_many(5, seed=seed, **options) == printed
    assert module.scramble(seed=seed, **options) == printed[0]
    assert module.scramble_many(5, **options) != module.scramble_many(5, **options)


@pytest.mark.parametrize(
    ("puzzle", "options"),
    [("cube", {"faces": "R,U"}), ("megaminx", {"faces": "U,DBR", "notation": "cstimer"})],
)
def test_a_sheet_is_the_command_lines(puzzle, options, program, tmp_path):
    ours, its = tmp_path / "ours.html", tmp_path / "its.html"
    options = {"seed": 7, "effort": "instant", **options}
    printed = program(puzzle, "scramble", count=2, output=its, **options).stdout.splitlines()
    assert getattr(twistable, puzzle).scramble_many(2, sheet=ours, **options) == printed
    assert ours.read_bytes() == its.read_bytes()


def test_a_sheet_without_a_seed_prints_256_bits_that_draw_it_again(tmp_path):
    drawn = cube.scramble_many(2, sheet=tmp_path / "a.html", effort="instant")
    seed = re.search("seed ([0-9a-f]{64})", (tmp_path / "a.html").read_text(encoding="utf-8"))[1]
    assert cube.scramble_many(2, seed=seed, effort="instant") == drawn
    assert cube.random(seed=seed) == cube.Position(drawn[0])


def test_a_sheet_that_cannot_be_saved_is_refused_before_the_work(tmp_path):
    with pytest.raises(FileNotFoundError):
        cube.scramble_many(1, sheet=tmp_path / "missing" / "a.html", tables=tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_scramble_on_seven_lines_is_one_position(program):
    text = "R++ D-- R-- D++ R++ D++ R-- D-- R++ D++ U\n" * 7
    assert f"{megaminx.solve(text)}\n" == program("megaminx", "solve", text).stdout


def test_one_notation_serves_a_whole_batch():
    assert [str(each) for each in megaminx.solve_many(["DR", "DR DBR"])] == ["DR'", "DBR' DR'"]
    assert str(megaminx.solve("DR", to="DR DBR")) == "DBR"
    with pytest.warns(UserWarning, match='notation="cstimer"') as caught:
        megaminx.solve("DR")
    assert caught[0].filename == __file__


def test_nothing_to_do(tmp_path):
    assert (str(cube.solve("")), cube.solve("R R'").moves) == ("", ())
    assert megaminx.solve_many([], tables=tmp_path) == []
    assert megaminx.scramble_many(0, tables=tmp_path) == []
    assert not list(tmp_path.iterdir())


def test_a_solution_is_a_value():
    solution = cube.solve("R U2", solutions=2, effort=None)
    assert (solution.moves, solution.turns, solution.steps) == (("U2", "R'"), 2, 3)
    assert (f"{solution:>6}", repr(solution)) == (" U2 R'", '<cube solution "U2 R\'">')
    assert megaminx.solve("U.U.-F", notation="cayleypy").moves == ("F", "-U", "-U")
    assert (len(solution), list(solution), bool(cube.solve(""))) == (2, ["U2", "R'"], False)
    assert solution != str(solution)
    assert cube.solve("R") != megaminx.solve("R")
    assert board.solve("58764123").moves == ("A", "B")

    copy = pickle.loads(pickle.dumps(solution))
    assert {copy} == {solution}
    assert (copy.alternatives, copy.html()) == (solution.alternatives, solution.html())


def test_letters_that_may_be_facelets_get_a_warning():
    with pytest.warns(UserWarning, match="read as moves"):
        cube.solve("UUUUUUUUU")


@pytest.mark.parametrize(
    ("puzzle", "position"),
    [("megaminx", "DBR2 DR U"), ("cube", "R U # </iframe>"), ("board", "58764123")],
)
def test_a_solution_draws_itself_in_a_sandbox(puzzle, position):
    solution = getattr(twistable, puzzle).solve(position)
    frame = r'<iframe sandbox="([^"]*)" [^<>]* srcdoc="([^"<>]*)"></iframe>'
    sandbox, page = map(html.unescape, re.fullmatch(frame, solution._repr_html_()).groups())
    assert "allow-scripts" in sandbox
    assert "allow-same-origin" not in sandbox
    assert page == solution.html()
    data = json.loads(re.search(r'application/json"[^>]*>(.*?)</script>', page, re.DOTALL)[1])
    assert tuple(name for name, *_ in data["pictures"][0]["moves"]) == solution.moves
