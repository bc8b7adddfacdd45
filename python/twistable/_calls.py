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

Result: TypeAlias = Solution | InputError | UnsolvedError


def solve(
    puzzle: str, positions: Iterable[str], keep_going: bool, options: Mapping[str, Any]
) -> list[Result]:
    _options.check_names(options, _options.SOLVING[puzzle])
    results, caveat = _native.solve(puzzle, options, positions, keep_going)
    if caveat:
        warnings.warn(caveat, stacklevel=3)
    return results


def scramble(puzzle: str, count: int, seed: int | None, options: Mapping[str, Any]) -> list[str]:
    _options.check_names(options, _options.SCRAMBLING[puzzle])
    return _native.scramble(puzzle, options, *draws(count, seed))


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
