"""What the algorithm finder gives."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from . import _native, _sheets


@dataclass(frozen=True)
class Algorithm:
    """One of a case's algorithms. `str()` gives its `text`, which has its free turns too.

    `cost` is the length that was minimised, and `effort` how hard it is to turn.
    """

    text: str
    turns: int
    steps: int
    cost: int
    effort: float

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Case:
    """A case of a set, with its `algorithms` from the best. If it has none, `error` says why."""

    name: str
    stickers: str
    algorithms: tuple[Algorithm, ...]
    error: str | None


def cases(finding: _native.Finding, title: str, sheet: Path | None) -> Iterator[Case]:
    try:
        for name, stickers, found, error in finding:
            yield Case(name, stickers, tuple(Algorithm(*each) for each in found), error)
    finally:
        # What was cut short is still worth a sheet.
        if sheet and (page := finding.sheet(title, sheet.suffix.lower() == ".csv")):
            _sheets.save(sheet, *page)
