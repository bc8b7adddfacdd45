"""The command line, which every answer is compared with, and fresh interpreters."""

import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import twistable

ROOT = Path(__file__).parents[2]


def pytest_configure():
    # As under cargo, tables stay in the checkout. Paths must hold in the tests' own folders.
    tables = os.environ.get("TWISTABLE_TABLES") or ROOT / "tables"
    os.environ["TWISTABLE_TABLES"] = str(Path(tables).resolve())


@pytest.fixture(scope="session")
def program():
    """Runs the command line, with keywords for flags."""
    found = shutil.which(os.environ.get("TWISTABLE_BIN", "twistable"))
    assert found, "build the program, and name it in TWISTABLE_BIN"
    path = Path(found).resolve()

    def run(*words, **options):
        flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
        done = subprocess.run([path, *words, *flags], capture_output=True, encoding="utf-8")
        assert done.returncode in (0, 1), done.stderr
        return done

    return run


@pytest.fixture
def interpreter(tmp_path):
    """Starts a script in a new interpreter, in an empty folder."""
    started = []

    def start(code):
        (tmp_path / "script.py").write_text(textwrap.dedent(code), encoding="utf-8")
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        started.append(subprocess.Popen([sys.executable, "script.py"], cwd=tmp_path, **pipes))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture(scope="session")
def scrambles():
    """Random positions of each puzzle that has a search."""
    return {
        puzzle: getattr(twistable, puzzle).scramble_many(300, seed=1, effort="instant")
        for puzzle in ("megaminx", "cube")
    }
