"""The manual's examples run, and the type stubs are true."""

import re
import subprocess
import sys
import typing
from importlib import metadata, resources
from pathlib import Path

import pytest

import twistable

ROOT = Path(__file__).parents[2]


def examples():
    for page in sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/**/*.md")]):
        blocks = re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
        for number, code in enumerate(blocks, 1):
            yield pytest.param(code, id=f"{page.name}-{number}")


@pytest.mark.parametrize("code", list(examples()))
def test_an_example_runs(code, interpreter):
    script = interpreter(code)
    _, errors = script.communicate(timeout=600)
    assert script.returncode == 0, errors


def test_the_stubs_ship_and_match_the_compiled_part(tmp_path):
    assert (resources.files(twistable) / "py.typed").is_file()
    command = [sys.executable, "-m", "mypy.stubtest", "twistable._native"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_annotations_resolve_at_run_time():
    hints = typing.get_type_hints(twistable.cube.solve)
    assert typing.get_args(hints["options"]) == (twistable.CubeOptions,)


def test_the_version_is_the_programs(program):
    assert program("--version").stdout.split() == ["twistable", twistable.__version__]
    assert metadata.version("twistable") == twistable.__version__
