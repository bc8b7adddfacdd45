"""What the scripts that measure have in common."""

from __future__ import annotations

import json
import os
import subprocess
from collections.abc import Sequence
from math import floor, log10
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("TWISTABLE_BIN", str(ROOT / "target/release/twistable"))


def mean_and_error(values: Sequence[float]) -> str:
    """The mean and its standard error, to the error's first digit."""
    error = stdev(values) / len(values) ** 0.5
    decimals = max(0, -floor(log10(error))) if error else 0
    return f"{fmean(values):,.{decimals}f} ± {error:,.{decimals}f}"


def run(arguments: Sequence[str], text: str = "") -> str:
    """What the program prints, given this input."""
    command = [PROGRAM, *arguments]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def run_json(arguments: Sequence[str], text: str) -> list[dict[str, Any]]:
    """The same on one thread, with an object for each line."""
    lines = run([*arguments, "--json", "--threads", "1"], text).splitlines()
    return [json.loads(line) for line in lines]


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
