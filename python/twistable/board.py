"""The 2x4 magic board, written as drawn, top row first."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import Literal, overload

from . import _calls, _draws, _native
from ._draws import Seed
from ._native import Solution
from ._position import several

__all__ = ["scramble", "scramble_many", "solve", "solve_iter", "solve_many"]

_START = "12348765"


def solve(target: str, *, start: str = _START) -> Solution:
    """The fewest operations from `start` to `target`, and of those the first in A < B < C.

    Raises:
        InputError: Either text is not a board.
    """
    return solve_many([target], start=start)[0]


@overload
def solve_many(
    targets: Iterable[str], *, start: str = _START, return_exceptions: Literal[False] = False
) -> list[Solution]: ...
@overload
def solve_many(
    targets: Iterable[str], *, start: str = _START, return_exceptions: bool
) -> list[_calls.Result]: ...
def solve_many(
    targets: Iterable[str], *, start: str = _START, return_exceptions: bool = False
) -> Sequence[_calls.Result]:
    """Solves to each target, in order.

    With `return_exceptions`, an `InputError` takes its target's place instead of being raised.
    """
    return _native.solve_boards(start, list(_texts(targets)), return_exceptions, 0)


@overload
def solve_iter(
    targets: Iterable[str], *, start: str = _START, return_exceptions: Literal[False] = False
) -> Generator[Solution, None, None]: ...
@overload
def solve_iter(
    targets: Iterable[str], *, start: str = _START, return_exceptions: bool
) -> Generator[_calls.Result, None, None]: ...
def solve_iter(
    targets: Iterable[str], *, start: str = _START, return_exceptions: bool = False
) -> Generator[_calls.Result, None, None]:
    """As `solve_many`, but reads one target at a time, and yields its answer."""
    lines_before = 0
    for target in _texts(targets):
        yield from _native.solve_boards(start, [target], return_exceptions, lines_before)
        lines_before += 1 + target.removesuffix("\n").count("\n")


def scramble(*, seed: Seed | None = None) -> str:
    """A uniformly random board. The same seed gives the same one."""
    return scramble_many(1, seed=seed)[0]


def scramble_many(count: int, *, seed: Seed | None = None) -> list[str]:
    """As `scramble`, for `count` boards."""
    return _native.random_boards(_draws.count(count), _draws.seed(seed))


def _texts(targets: Iterable[str]) -> Iterator[str]:
    for target in several(targets):
        if not isinstance(target, str):
            raise TypeError(f"a board must be a string, not {type(target).__name__}")
        yield target
