"""The megaminx, with twelve colours or six."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, overload

from . import _calls
from ._native import Solution
from ._options import MegaminxOptions, MegaminxScrambleOptions, Unpack

__all__ = ["scramble", "scramble_many", "solve", "solve_many"]


def solve(position: str, **options: Unpack[MegaminxOptions]) -> Solution:
    """Solves a scramble, a sticker string or the text of a contest file.

    Args:
        effort: "instant", "fast", "normal" (the default) or "best". More gives fewer moves.
        metric: What to minimise: "turn" (the default), or "step" of 72°.
        colors: With 6, opposite faces share a colour. The default is what stickers show, else 12.
        notation: "twizzle", "cstimer" or "cayleypy", in and out. The default is detected.
        to: A position to reach instead of the solved one.
        solutions: How many to look for. The rest are the answer's `alternatives`.
        max_length: Accept no solution longer than this, in the metric.
        time: Keep improving for this many seconds, instead of spending the effort's budget.
        tables: The table folder. The default is the command line's.
        threads: How many cores to use. The default is all.

    Raises:
        InputError: The text is not a legal position.
        UnsolvedError: No solution was found within the limits.
    """
    return _calls.solution(_calls.solve("megaminx", [position], False, options)[0])


@overload
def solve_many(
    positions: Iterable[str],
    *,
    return_exceptions: Literal[False] = False,
    **options: Unpack[MegaminxOptions],
) -> list[Solution]: ...
@overload
def solve_many(
    positions: Iterable[str], *, return_exceptions: bool, **options: Unpack[MegaminxOptions]
) -> list[_calls.Result]: ...
def solve_many(
    positions: Iterable[str], *, return_exceptions: bool = False, **options: Unpack[MegaminxOptions]
) -> Sequence[_calls.Result]:
    """Solves positions on every core, with the options of `solve`, and keeps their order.

    With `return_exceptions`, an `InputError` or `UnsolvedError` takes its position's place in the
    list instead of being raised. One notation is detected for them all.
    """
    return _calls.solve("megaminx", positions, return_exceptions, options)


def scramble(*, seed: int | None = None, **options: Unpack[MegaminxScrambleOptions]) -> str:
    """A scramble of a uniformly random position. The same seed gives the same position.

    `effort`, `notation`, `tables` and `threads` are as for `solve`.
    """
    return scramble_many(1, seed=seed, **options)[0]


def scramble_many(
    count: int, *, seed: int | None = None, **options: Unpack[MegaminxScrambleOptions]
) -> list[str]:
    """As `scramble`, for `count` positions on every core."""
    return _calls.scramble("megaminx", count, seed, options)
