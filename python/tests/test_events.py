"""Scrambles for the WCA's events."""

import json
import pickle

import pytest

import twistable


@pytest.mark.parametrize("event", ["222", "333bf", "333fm", "555", "minx", "pyram"])
def test_scrambles_are_the_programs(event, program):
    lines = program("scramble", event, "--json", count=3, seed=7).stdout.splitlines()
    scrambles = twistable.scramble_many(event, 3, seed=7)
    for scramble, printed in zip(scrambles, map(json.loads, lines), strict=True):
        assert (str(scramble), scramble.svg()) == (printed["scramble"], printed["svg"])
        assert (list(scramble.rows), scramble.turns) == (printed["rows"], printed["turns"])
        assert twistable.scramble(event, seed=scramble.seed) == scramble
        assert pickle.loads(pickle.dumps(scramble)).svg() == scramble.svg()


def test_without_a_seed_each_is_new():
    one, other = twistable.scramble("777"), twistable.scramble("777")
    assert one != other
    assert (len(one.seed), len(one.moves)) == (64, 100)


def test_random_state_gives_a_megaminx_face_turns():
    scramble = twistable.scramble("minx", seed=7, random_state=True, effort="instant")
    assert str(scramble) == twistable.megaminx.scramble(seed=7, effort="instant")


def test_a_scheme_colours_the_net_and_the_sheet(tmp_path):
    sheet = tmp_path / "sheet.html"
    [scramble, _] = twistable.scramble_many("555", 2, scheme={"U": "#123456"}, sheet=sheet)
    assert scramble.svg().count("#123456") == scramble.svg("D=#654321").count("#654321") == 25
    assert sheet.read_text(encoding="utf-8").count('fill="#123456"') == 50


def test_what_is_no_event_or_no_option_is_refused():
    with pytest.raises(twistable.OptionsError, match="dials and pins"):
        twistable.scramble("clock")
    with pytest.raises(twistable.OptionsError, match="`Q` is no face"):
        twistable.scramble("333", scheme="Q=red")
    with pytest.raises(TypeError, match="no option `faces`"):
        twistable.scramble("333", faces="R,U")


def test_a_set_may_be_a_goal():
    puzzle = twistable.puzzle.Definition("2x2x2")
    [(case, moves)] = puzzle.scramble_set("CORNERS:4-7", seed=7)
    assert (case, str(puzzle.solve(moves, to="CORNERS:4-7"))) == ("", "")
    assert str(puzzle.solve(moves))
