"""How a source is divided into entries, and the row of output that each gets."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

from .. import _calls, _native
from .._errors import Error, InputError, OptionsError
from .._messages import note


class Entry(NamedTuple):
    line: int
    # The position's text, or why it could not be read.
    text: str | InputError
    id: int | None


def headline(error: Error) -> str:
    """Its first line, in the command line's words."""
    return str(error.args[0]).partition("\n")[0]


class Rows:
    """Solutions and nothing else, with an `error: …` row for a refusal."""

    header = ""
    is_competition = False

    def __init__(
        self, puzzle: _native.Puzzle, source: str, column: str | None, options: dict[str, Any]
    ) -> None:
        self.puzzle, self.source, self.column, self.options = puzzle, source, column, options
        self._settle_options()

    def read(self) -> Iterator[Entry]:
        for line, text, remark, row_id in self._reader(self.options):
            if remark:
                note(f"{self.source}, line {line}: {remark}")
            yield Entry(line, text, row_id)

    def write(self, entry: Entry, answer: _calls.Result) -> str:
        """An entry's row, with its line end."""
        if isinstance(answer, Error):
            return f"error: {headline(answer)}\n"
        return " | ".join(map(str, (answer, *answer.alternatives))) + "\n"

    def is_solution(self, row: str, entry: Entry) -> bool | None:
        """Whether a row of an earlier run solves this entry or refuses it. `None` if neither."""
        if row.startswith("error: "):
            return False
        return self._solves(row.partition(" | ")[0], entry) or None

    def _solves(self, moves: str, entry: Entry) -> bool:
        if not isinstance(entry.text, str):
            return False
        return _native.solves(self.puzzle, self.options, entry.text, moves, self.is_competition)

    def _reader(self, options: dict[str, Any] | None) -> _native.Reader:
        return _native.Reader(self.puzzle, self.source, self.column, self.is_competition, options)

    def _settle_options(self) -> None:
        """One notation serves the whole file: that of the first position to give one away."""
        if self.puzzle.has_notations and self.options.get("notation") is None:
            texts = (text for _, text, _, _ in self._reader(None) if isinstance(text, str))
            texts_and_target = itertools.chain(texts, [self.options.get("to") or ""])
            told = map(self.puzzle.detect_notation, texts_and_target)
            self.options["notation"] = next(filter(None, told), None)


class CayleyPyRows(Rows):
    """The competition's answer file: each id and its path, which is empty for a refusal."""

    header = _native.CAYLEYPY_HEADER + "\n"
    is_competition = True

    def write(self, entry: Entry, answer: _calls.Result) -> str:
        return f"{_id(entry)},{'' if isinstance(answer, Error) else answer._cayleypy_path()}\n"

    def is_solution(self, row: str, entry: Entry) -> bool | None:
        row_id, _, path = row.partition(",")
        if row_id != _id(entry):
            return None
        if self._solves(path, entry):
            return True
        return None if path else False

    def _settle_options(self) -> None:
        for name in "colors", "solutions", "to":
            if self.options.get(name) is not None:
                raise OptionsError(f"the format cayleypy cannot be used with `{name}`")
        if self.options.get("notation") not in (None, "cayleypy"):
            raise OptionsError("the format cayleypy cannot be written in another notation")
        self.options["metric"] = self.options.get("metric") or "step"
        is_megaminx = self.puzzle.is_built_in and self.puzzle.has_notations
        self.options["notation"] = "cayleypy" if is_megaminx else None


def _id(entry: Entry) -> str:
    return "" if entry.id is None else str(entry.id)
