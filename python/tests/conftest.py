"""Small tables, the command line that answers are compared with, interpreters and a cluster."""

import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

import twistable
from twistable import _options

ROOT = Path(__file__).parents[2]
SMALL = {"table_size": "32M"}


def pytest_configure():
    # As under cargo, tables stay in the checkout. Paths must hold in the tests' own folders.
    tables = os.environ.get("TWISTABLE_TABLES") or ROOT / "tables"
    os.environ["TWISTABLE_TABLES"] = str(Path(tables).resolve())


@pytest.fixture(scope="session", autouse=True)
def small_tables():
    """Every search in this process gets small tables, unless its test names a size."""
    checked = _options.checked

    def with_a_size(options, known):
        default = SMALL if "table_size" in known.__annotations__ else {}
        return default | checked(options, known)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_options, "checked", with_a_size)
        yield


@pytest.fixture(scope="session")
def program():
    """Runs the command line, with keywords for flags, and with small tables too."""
    found = shutil.which(os.environ.get("TWISTABLE_BIN", "twistable"))
    assert found, "build the program, and name it in TWISTABLE_BIN"
    path = Path(found).resolve()

    def run(*words, **options):
        if {"solve", "scramble", "shorten"} & set(words[:3]) and words[0] != "board":
            options = SMALL | options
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


@pytest.fixture(scope="module")
def client():
    """A real cluster of two worker processes."""
    shape = {"n_workers": 2, "threads_per_worker": 1, "memory_limit": 0}
    with (
        LocalCluster(host="127.0.0.1", dashboard_address=None, **shape) as cluster,
        Client(cluster) as client,
    ):
        yield client


@pytest.fixture
def source(tmp_path):
    return tmp_path / "in.txt"


@pytest.fixture
def destination(tmp_path):
    return tmp_path / "out.txt"
