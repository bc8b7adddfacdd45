"""The Rubik's cube."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, overload

from . import _calls
from ._native import Solution
from ._options import CubeOptions, ScrambleOptions, Unpack

__all__ = ["scramble", "scramble_many", "solve", "solve_many"]


def solve(position: str, **options: Unpack[CubeOptions]) -> Solution:
    """Solves a scramble or a facelet string.

    Args:
        effort: "instant", "fast", "normal" (the default, at most 20 turns) or "best".
        metric: What to minimise: "turn" (the default), or "step" of 90°.
        faces: The only faces to turn, as in "URFDL".
        max_length: Accept no solution longer than this, in the metric.
        time: Keep shortening for this many seconds.
        to: A pattern to reach instead of the solved cube.
        solutions: How many to look for. The rest are the answer's `alternatives`.
        tables: The table folder. The default is the command line's.
        threads: How many cores to use. The default is all.

    Raises:
        InputError: The text is not a legal position.
        UnsolvedError: No solution was found within the limits.
    """
    return _calls.solution(_calls.solve("cube", [position], False, options)[0])


@overload
def solve_many(
    positions: Iterable[str],
    *,
    return_exceptions: Literal[False] = False,
    **options: Unpack[CubeOptions],
) -> list[Solution]: ...
@overload
def solve_many(
    positions: Iterable[str], *, return_exceptions: bool, **options: Unpack[CubeOptions]
) -> list[_calls.Result]: ...
def solve_many(
    positions: Iterable[str], *, return_exceptions: bool = False, **options: Unpack[CubeOptions]
) -> Sequence[_calls.Result]:
    """Solves positions on every core, with the options of `solve`, and keeps their order.

    With `return_exceptions`, an `InputError` or `UnsolvedError` takes its position's place in the
    list instead of being raised.
    """
    return _calls.solve("cube", positions, return_exceptions, options)


def scramble(*, seed: int | None = None, **options: Unpack[ScrambleOptions]) -> str:
    """A scramble of a uniformly random position. The same seed gives the same position.

    `effort`, `tables` and `threads` are as for `solve`.
    """
    return scramble_many(1, seed=seed, **options)[0]


def scramble_many(
    count: int, *, seed: int | None = None, **options: Unpack[ScrambleOptions]
) -> list[str]:
    """As `scramble`, for `count` positions on every core."""
    return _calls.scramble("cube", count, seed, options)
