"""What the three puzzles' functions share."""

from __future__ import annotations

import operator
import os
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from . import _native, _options
from ._errors import Error, InputError, OptionsError, UnsolvedError
from ._native import Solution
from ._position import MovesLike, PositionLike, spelled, text_of, texts_of

Result: TypeAlias = Solution | InputError | UnsolvedError


def solve(
    puzzle: str,
    positions: Iterable[PositionLike],
    keep_going: bool,
    options: Mapping[str, Any],
    improve: MovesLike | None = None,
) -> list[Result]:
    options = solving_options(puzzle, options)
    texts = list(texts_of(puzzle, positions, options.get("face_order")))
    if improve is not None:
        options["improve"] = _in_the_calls_notation(puzzle, improve, options, texts[0])
    results, caveat = _native.solve(puzzle, options, texts, keep_going)
    if caveat:
        warnings.warn(caveat, stacklevel=3)
    return results


def shorten(puzzle: str, moves: MovesLike, options: Mapping[str, Any]) -> Solution:
    options = _options.checked(options, _options.SHORTENING[puzzle])
    text = _in_the_calls_notation(puzzle, moves, options)
    shorter, caveat = _native.shorten(puzzle, options, text)
    if caveat and not isinstance(moves, Solution):
        warnings.warn(caveat, stacklevel=3)
    return shorter


def _in_the_calls_notation(
    puzzle: str, moves: MovesLike, options: dict[str, Any], position: str = ""
) -> str:
    """Given moves as text. A `Solution` sets the call's notation, if nothing else does."""
    text, own = spelled(puzzle, moves, options.get("notation"))
    if puzzle != "megaminx" or not isinstance(moves, Solution):
        return text
    told = _native.detect_notation(position) or _native.detect_notation(options.get("to") or "")
    options["notation"] = options.get("notation") or told or own
    return _native.respell(text, moves._notation, options["notation"])


def solving_options(puzzle: str, options: Mapping[str, Any]) -> dict[str, Any]:
    """The options of `solve`, as the compiled part takes them."""
    checked = _options.checked(options, _options.SOLVING[puzzle])
    if checked.get("to") is not None:
        checked["to"] = text_of(puzzle, checked["to"], checked.get("face_order"))
    return checked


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
