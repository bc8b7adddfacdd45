"""What the three puzzles' functions share."""

from __future__ import annotations

import itertools
import operator
import os
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from . import _native, _options
from ._errors import Error, InputError, OptionsError, UnsolvedError
from ._solution import Setting, Solution

Result: TypeAlias = Solution | InputError | UnsolvedError


def solve(
    puzzle: str, positions: Iterable[str], keep_going: bool, options: Mapping[str, Any]
) -> list[Result]:
    entries = numbered(positions)
    options = settled(puzzle, options, (text for _, text in entries))
    answers, caveat = _native.Job(puzzle, options).solve(entries, keep_going)
    if caveat:
        warnings.warn(caveat, stacklevel=3)
    setting = Setting(puzzle, options.get("notation"), options.get("colors"))
    return results(answers, map(operator.itemgetter(1), entries), setting)


def scramble(puzzle: str, count: int, seed: int | None, options: Mapping[str, Any]) -> list[str]:
    _options.check_names(options, _options.SCRAMBLING[puzzle])
    return _native.Job(puzzle, options).scramble(*draws(count, seed))


def numbered(positions: Iterable[str]) -> list[tuple[int, str]]:
    """Each position with the line on which it would start in a file of them all."""
    if isinstance(positions, str | bytes):
        raise TypeError("expected several positions: use solve for one")
    entries, line = [], 1
    for text in positions:
        if not isinstance(text, str):
            raise TypeError(f"a position must be a string, not {type(text).__name__}")
        entries.append((line, text))
        line += 1 + text.count("\n", 0, -1) if "\n" in text else 1
    return entries


def settled(puzzle: str, options: Mapping[str, Any], texts: Iterable[str]) -> Mapping[str, Any]:
    """A search's options, with one notation for all the texts: that of the first to tell."""
    _options.check_names(options, _options.SOLVING[puzzle])
    if puzzle != "megaminx" or options.get("notation") is not None:
        return options
    told = map(_native.detect_notation, itertools.chain(texts, [str(options.get("to"))]))
    return {**options, "notation": next(filter(None, told), None)}


def results(
    answers: list[_native._Answer], starts: Iterable[str], setting: Setting
) -> list[Result]:
    return [
        Solution(answer, start, setting) if isinstance(answer, tuple) else answer
        for answer, start in zip(answers, starts, strict=False)
    ]


def solution(result: Result) -> Solution:
    if isinstance(result, Error):
        raise result
    return result


def draws(count: int, seed: int | None) -> tuple[int, int]:
    """A checked count and seed. A fresh seed is the system's, so that forked processes differ."""
    if seed is None:
        seed = int.from_bytes(os.urandom(8), "little")
    for name, value in ("count", count), ("seed", seed):
        if not 0 <= operator.index(value) < 2**64:
            raise OptionsError(f"{name} must be from 0 to 2**64 - 1, not {value}")
    return count, seed
