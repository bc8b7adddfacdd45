"""What the algorithm finder gives."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import _native, _sheets


@dataclass(frozen=True)
class Stage:
    """One step of an algorithm that reaches several goals in a row, with an `Algorithm`'s words."""

    text: str
    turns: int
    goal: str
    reached: str
    held: str | None

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Algorithm:
    """One of a case's algorithms. `str()` gives its `text`, which has its free turns too.

    `cost` is the length that was minimised, and `effort` how hard it is to turn.

    Where there were several goals or a colour, `goal` is the one that it ends at, such as
    "cross:F", and `reached` the same in colours. `hold` says how to hold the puzzle with that in
    its usual place, and `held` gives the moves then. With `then`, `stages` has each step.
    """

    text: str
    turns: int
    steps: int
    cost: int
    effort: float
    goal: str | None = None
    reached: str | None = None
    hold: str | None = None
    held: str | None = None
    stages: tuple[Stage, ...] = ()

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Case:
    """A case of a set, with its `algorithms` from the best. If it has none, `error` says why."""

    name: str
    stickers: str
    algorithms: tuple[Algorithm, ...]
    error: str | None


def algorithm(fields: tuple[Any, ...]) -> Algorithm:
    whole: tuple[Any, ...] = (*fields[:-1], tuple(Stage(*stage) for stage in fields[-1]))
    return Algorithm(*whole)


def cases(finding: _native.Finding, title: str, sheet: Path | None) -> Iterator[Case]:
    try:
        for name, stickers, found, error in finding:
            yield Case(name, stickers, tuple(map(algorithm, found)), error)
    finally:
        # What was cut short is still worth a sheet.
        if sheet and (page := finding.sheet(title, sheet.suffix.lower() == ".csv")):
            _sheets.save(sheet, *page)
