"""`solve_iter` reads as it goes, and loses no answer that it has found."""

import itertools
import threading
import time

import pytest

import twistable
from twistable import InputError, OptionsError, TableError, UnsolvedError, board, cube, megaminx


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("puzzle", ["megaminx", "cube"])
def test_the_answers_are_those_of_solve_many(puzzle, threads, scrambles):
    module, positions = getattr(twistable, puzzle), ["", *scrambles[puzzle]]
    options = {"effort": "instant", "threads": threads}
    expected = module.solve_many(positions, **options)
    found = list(module.solve_iter(iter(positions), **options))
    assert found == expected
    assert found[-1].html() == expected[-1].html()


def test_an_endless_source_is_read_a_little_ahead_on_the_callers_thread():
    readers = []

    def endless():
        while True:
            readers.append(threading.get_ident())
            yield "R U"

    solutions = cube.solve_iter(endless(), threads=2)
    assert not readers
    assert set(map(str, itertools.islice(solutions, 1000))) == {"U' R'"}
    assert 1000 <= len(readers) <= 1000 + 2 * 64
    assert set(readers) == {threading.get_ident()}


@pytest.mark.parametrize(("puzzle", "good"), [(cube, "R\n"), (board, "5876\n4123")])
def test_a_refusal_comes_in_its_turn(puzzle, good):
    positions = [good, good, "?", good]
    found = []
    with pytest.raises(InputError) as caught:
        found.extend(puzzle.solve_iter(positions))
    assert found == [puzzle.solve(good)] * 2

    results = list(puzzle.solve_iter(positions, return_exceptions=True))
    expected = puzzle.solve_many(positions, return_exceptions=True)
    assert list(map(str, results)) == list(map(str, expected))
    assert str(caught.value) == str(results[2])


def test_a_position_beyond_the_limits_is_a_refusal():
    results = cube.solve_iter(["R U F", "R"], max_length=2, return_exceptions=True)
    assert [type(result) for result in results] == [UnsolvedError, twistable.Solution]


def test_a_source_that_fails_gets_its_earlier_answers(scrambles):
    def failing():
        yield from scrambles["cube"][:20]
        raise OSError("the disk has gone")

    found = []
    with pytest.raises(OSError, match="the disk has gone"):
        found.extend(cube.solve_iter(failing(), effort="instant"))
    assert found == cube.solve_many(scrambles["cube"][:20], effort="instant")


def test_ctrl_c_in_the_source_yields_what_is_solved_and_waits_for_nothing_else(scrambles):
    def interrupted():
        yield from ["", "R R'", scrambles["megaminx"][0]]
        time.sleep(2)
        raise KeyboardInterrupt

    megaminx.solve("")
    found = []
    with pytest.raises(KeyboardInterrupt):
        found.extend(megaminx.solve_iter(interrupted(), time=3600))
    assert list(map(str, found)) == ["", ""]


def test_mistakes_are_raised_at_the_call_and_failures_at_the_first_answer(tmp_path):
    with pytest.raises(OptionsError, match="not an effort"):
        cube.solve_iter(["R"], effort="hard")
    with pytest.raises(TypeError, match="use solve for one"):
        cube.solve_iter("RUF")
    assert list(cube.solve_iter([], tables=tmp_path)) == []
    assert not list(tmp_path.iterdir())
    (tmp_path / "file").touch()
    with pytest.raises(TableError):
        next(cube.solve_iter(["R"], tables=tmp_path / "file"))


def test_a_list_decides_its_notation_and_a_streams_first_position_does():
    assert list(map(str, megaminx.solve_iter(["DR", "DR DBR"]))) == ["DR'", "DBR' DR'"]
    assert list(map(str, megaminx.solve_iter(iter(["DBR", "DR"])))) == ["DBR'", "DR'"]
    with (
        pytest.warns(UserWarning, match='notation="cstimer"') as caught,
        pytest.raises(InputError, match="notation"),
    ):
        list(megaminx.solve_iter(iter(["DR", "DR DBR"])))
    assert caught[0].filename == __file__
