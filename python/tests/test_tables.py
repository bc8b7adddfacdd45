"""How large the tables are, and where they live."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from twistable import OptionsError, cube, megaminx

table_bytes = cube.Position.definition._native.table_bytes


@pytest.mark.parametrize("size", ["20M", "0.02 GB", 20_000_000, 20e6])
def test_a_size_is_a_number_or_a_string(size):
    assert str(cube.solve("R U", table_size=size)) == "U' R'"
    assert 0 < table_bytes({"table_size": size}) <= 20_000_000


def test_the_tables_take_what_was_foreseen(tmp_path):
    options = {"effort": "best", "table_size": "20M"}
    cube.solve("R U", tables=tmp_path, **options)
    taken = sum(file.stat().st_size for file in tmp_path.iterdir())
    assert 0.99 * taken <= table_bytes(options) <= 20_000_000
    assert table_bytes({"effort": "best"}) > 100_000_000


@pytest.mark.parametrize(
    ("options", "kind", "message"),
    [
        ({"table_size": "1K"}, OptionsError, r'the least is table_size="\d+M"'),
        ({"table_size": "lots"}, OptionsError, "`lots` is not a size"),
        ({"table_size": -1}, OptionsError, "`-1` is not a size"),
        ({"table_size": [32]}, TypeError, "table_size must be a number of bytes"),
        ({"tables_in_memory": "yes"}, TypeError, "must be True or False"),
        ({"tables_in_memory": True, "tables": "here"}, OptionsError, "not both"),
    ],
    ids=str,
)
def test_a_bad_choice_is_named(options, kind, message):
    with pytest.raises(kind, match=message):
        megaminx.solve("R", **options)


def test_tables_in_memory_are_built_once_and_need_no_folder(tmp_path, monkeypatch, capsys):
    scramble = cube.scramble(seed=1, effort="instant")
    expected = cube.solve(scramble, effort="instant", tables_in_memory=False)
    monkeypatch.setenv("TWISTABLE_TABLES", str(tmp_path / "tables"))
    capsys.readouterr()

    def solve(position):
        return cube.solve(position, effort="instant", tables_in_memory=True)

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(solve, [scramble] * 4)) == [expected] * 4
    assert capsys.readouterr().err.count("in memory") == 1
    assert not list(tmp_path.iterdir())
