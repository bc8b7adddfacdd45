"""The megaminx, with twelve colours or six."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import Literal, overload

from . import _calls, _find, _lazy, _native, _scramble
from ._find import Algorithm, Case
from ._native import Solution
from ._options import (
    MegaminxFindOptions,
    MegaminxOptions,
    MegaminxScrambleOptions,
    MegaminxShortenOptions,
    Notation,
)
from ._position import BasePosition, MovesLike, PositionLike
from ._typing import Self, Unpack

__all__ = [
    "Position",
    "find",
    "find_set",
    "scramble",
    "scramble_many",
    "scramble_set",
    "shorten",
    "solve",
    "solve_iter",
    "solve_many",
]


class Position(BasePosition):
    """A legal position of the megaminx, as it is held. Those that look the same are equal.

    It is made from a scramble, stickers or CayleyPy's 120 labels, and is solved by default.
    `notation` and `colors` are as for `solve`. An illegal position raises an `InputError`.
    """

    __slots__ = ()
    _puzzle = "megaminx"
    _stickers_on_a_face = 11

    def __init__(
        self,
        position: PositionLike = "",
        *,
        notation: Notation | None = None,
        colors: Literal[6, 12] | None = None,
    ) -> None:
        self._read(position, {"notation": notation, "colors": colors})

    def after(self, moves: MovesLike, *, notation: Notation | None = None) -> Self:
        """This position after any moves. A `Solution` brings its own notation."""
        return self._after(moves, notation)

    @property
    def colors(self) -> int:
        """How many colours the puzzle has: 6 or 12."""
        return len(set(self.stickers))

    @property
    def labels(self) -> list[int]:
        """CayleyPy's state. With six colours, it is one of those that look like this."""
        return list(_native.labels(self.stickers))


def solve(
    position: PositionLike, *, improve: MovesLike | None = None, **options: Unpack[MegaminxOptions]
) -> Solution:
    """Solves a `Position`, a scramble, stickers, CayleyPy's labels or the text of a contest file.

    Args:
        improve: An earlier solution to start from. The answer is never longer.
        effort: "instant", "fast", "normal" (the default) or "best". More gives fewer moves.
        metric: What to minimise: "turn" (the default), or "step" of 72°.
        faces: The only faces to turn, as in "R,U,F". Two faces are solved optimally.
        colors: With 6, opposite faces share a colour. The default is what stickers show, else 12.
        notation: "twizzle", "cstimer" or "cayleypy", in and out. The default is detected.
        to: A position to reach instead of the solved one. A "?" is any sticker.
        solutions: How many to look for. The rest are the answer's `alternatives`.
        max_length: Accept no solution longer than this, in the metric.
        time: Keep improving for this many seconds, instead of spending the effort's budget.
        memory: The most that searches may take beside the tables, as in "200M". By default 1 GB.
        tables: The table folder. The default is the command line's.
        table_size: The most that the tables may take, in bytes or as in "32M". The default is 1 GB.
        tables_in_memory: Build the tables for this process alone, and use no folder.
        threads: How many cores to use. The default is all.

    Raises:
        InputError: The text is not a legal position.
        UnsolvedError: No solution was found within the limits.
    """
    return _calls.solution(_calls.solve("megaminx", [position], False, options, improve)[0])


@overload
def solve_many(
    positions: Iterable[PositionLike],
    *,
    return_exceptions: Literal[False] = False,
    **options: Unpack[MegaminxOptions],
) -> list[Solution]: ...
@overload
def solve_many(
    positions: Iterable[PositionLike],
    *,
    return_exceptions: bool,
    **options: Unpack[MegaminxOptions],
) -> list[_calls.Result]: ...
def solve_many(
    positions: Iterable[PositionLike],
    *,
    return_exceptions: bool = False,
    **options: Unpack[MegaminxOptions],
) -> Sequence[_calls.Result]:
    """Solves positions on every core, with the options of `solve`, and keeps their order.

    With `return_exceptions`, an `InputError` or `UnsolvedError` takes its position's place in the
    list instead of being raised. One notation is detected for them all.
    """
    return _calls.solve("megaminx", positions, return_exceptions, options)


@overload
def solve_iter(
    positions: Iterable[PositionLike],
    *,
    return_exceptions: Literal[False] = False,
    **options: Unpack[MegaminxOptions],
) -> Generator[Solution, None, None]: ...
@overload
def solve_iter(
    positions: Iterable[PositionLike],
    *,
    return_exceptions: bool,
    **options: Unpack[MegaminxOptions],
) -> Generator[_calls.Result, None, None]: ...
def solve_iter(
    positions: Iterable[PositionLike],
    *,
    return_exceptions: bool = False,
    **options: Unpack[MegaminxOptions],
) -> Generator[_calls.Result, None, None]:
    """As `solve_many`, but reads the positions as it goes, and yields each answer in its turn.

    A refusal is raised after the answers before it. Closing the generator stops the search.
    One notation is detected: from all of a list or tuple, and else from the first position.
    """
    return _lazy.solve("megaminx", positions, return_exceptions, options)


def shorten(moves: MovesLike, **options: Unpack[MegaminxShortenOptions]) -> Solution:
    """Face turns with the same effect as these moves, and never longer. Options are as for `solve`.

    After a rotation or a wide move, they name the faces as the puzzle is held at the end.
    """
    return _calls.shorten("megaminx", moves, options)


def scramble(*, seed: int | None = None, **options: Unpack[MegaminxScrambleOptions]) -> str:
    """A scramble of a uniformly random position. The same seed gives the same position.

    `effort`, `notation`, `threads` and the options for tables are as for `solve`.
    With `faces`, it turns only those, and is uniform among the positions that they can make.
    """
    return scramble_many(1, seed=seed, **options)[0]


def scramble_many(
    count: int,
    *,
    seed: int | None = None,
    sheet: str | os.PathLike[str] | None = None,
    **options: Unpack[MegaminxScrambleOptions],
) -> list[str]:
    """As `scramble`, for `count` positions on every core. A `sheet` is a .html page to print."""
    return [moves for _, moves in _scramble.draw("megaminx", count, seed, sheet, options)]


def scramble_set(
    name: str,
    count: int = 1,
    *,
    case: str | None = None,
    seed: int | None = None,
    sheet: str | os.PathLike[str] | None = None,
    **options: Unpack[MegaminxScrambleOptions],
) -> list[tuple[str, str]]:
    """Training scrambles for a set of `find_set`, or for one `case`, each after its case's name."""
    return _scramble.draw("megaminx", count, seed, sheet, options, within=(name, case))


def find(position: PositionLike, **options: Unpack[MegaminxFindOptions]) -> Iterator[Algorithm]:
    """Every shortest algorithm for a position. The search runs as they are asked for.

    Args:
        moves: Faces, as in "R,U,F", or single moves, as in "U,R2,R2'".
        goal: Where to end: a name such as "cross:D" or "oll", a position, or stickers with "?".
        auf: Allow a free turn of U before and after.
        cost: What some moves cost instead of what the `metric` says, as in "R2=3,F=2".
        ease: Give the easiest to turn first. It is "", or changes to the efforts, as in "F=3".
        slack: Give all that cost up to this much more than the cheapest.
        max_length: Give all that cost up to this much.
        solutions: Give no more than so many.

    The other options are as for `solve`.

    Raises:
        UnsolvedError: At once if the moves can never reach the goal, or from the iterator if they
            cannot within `max_length`.
    """
    return _find.find("megaminx", position, options)


def find_set(
    name: str,
    *,
    case: str | None = None,
    sheet: str | os.PathLike[str] | None = None,
    **options: Unpack[MegaminxFindOptions],
) -> Iterator[Case]:
    """As `find`, for all the cases of a set in one search. Each comes as soon as it is complete.

    The set is "pll", "epll", "cpll", "oll", "eoll", "ocll", or algorithms that generate it, with
    commas between. `case` keeps only one. A `sheet`, .html or .csv, is written at the end.
    """
    return _find.find_set("megaminx", name, case, sheet, options)
