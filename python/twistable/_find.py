"""The algorithm finder, for any puzzle."""

from __future__ import annotations

import operator
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import _native, _options
from ._errors import OptionsError
from ._position import BasePosition, PositionLike, text_of

# The options that only the finder has. The compiled part reads the others as it does `solve`'s.
CHOICES = ("moves", "goal", "cost", "ease", "auf", "slack")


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


def find(puzzle: str, position: PositionLike, options: Mapping[str, Any]) -> Iterator[Algorithm]:
    text = text_of(puzzle, position, options.get("face_order"))
    return algorithms(_open(puzzle, text, False, None, options))


def find_set(
    puzzle: str,
    name: str,
    case: str | None,
    sheet: str | os.PathLike[str] | None,
    options: Mapping[str, Any],
) -> Iterator[Case]:
    path = sheet_path(sheet)
    return cases(_open(puzzle, name, True, case, options), f"{puzzle} {name}", path)


def _open(
    puzzle: str, text: str, is_set: bool, case: str | None, options: Mapping[str, Any]
) -> _native.Finding:
    rest, choices = split(_options.checked(options, _options.FINDING[puzzle]), case)
    if isinstance(choices["goal"], BasePosition):
        choices["goal"] = text_of(puzzle, choices["goal"], rest.get("face_order"))
    return _native.Finding(puzzle, rest, choices, text, is_set)


def split(options: dict[str, Any], case: str | None) -> tuple[dict[str, Any], dict[str, Any]]:
    """The options that `solve` has too, and the finder's own."""
    choices = {name: options.pop(name, None) for name in CHOICES}
    if choices["slack"] is not None and not 0 <= operator.index(choices["slack"]) < 2**32:
        raise OptionsError(f"slack must be from 0 to 2**32 - 1, not {choices['slack']}")
    return options, choices | {"case": case}


def sheet_path(sheet: str | os.PathLike[str] | None) -> Path | None:
    path = None if sheet is None else Path(sheet)
    if path and path.suffix.lower() not in (".html", ".htm", ".csv"):
        raise OptionsError("a sheet's name must end in .html or .csv")
    return path


def algorithms(finding: _native.Finding) -> Iterator[Algorithm]:
    return (Algorithm(*each) for each in finding)


def cases(finding: _native.Finding, title: str, sheet: Path | None) -> Iterator[Case]:
    try:
        for name, stickers, found, error in finding:
            yield Case(name, stickers, tuple(Algorithm(*each) for each in found), error)
    finally:
        # What was cut short is still worth a sheet.
        if sheet and (text := finding.sheet(title, sheet.suffix.lower() == ".csv")):
            sheet.write_text(text, encoding="utf-8")
