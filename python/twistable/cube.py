"""The Rubik's cube."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import Literal, overload

from . import _calls, _find, _lazy, _scramble
from ._find import Algorithm, Case
from ._native import Solution
from ._options import CubeFindOptions, CubeOptions, ScrambleOptions, ShortenOptions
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
    """A legal position of the cube, as it is held. Those that look the same are equal.

    It is made from a scramble or facelets, and is solved by default. `face_order` is as for
    `solve`. An illegal position raises an `InputError`.
    """

    __slots__ = ()
    _puzzle = "cube"
    _stickers_on_a_face = 9

    def __init__(self, position: PositionLike = "", *, face_order: str | None = None) -> None:
        self._read(position, {"face_order": face_order})

    def after(self, moves: MovesLike) -> Self:
        """This position after any moves."""
        return self._after(moves, None)


def solve(
    position: PositionLike, *, improve: MovesLike | None = None, **options: Unpack[CubeOptions]
) -> Solution:
    """Solves a `Position`, a scramble or facelets.

    Args:
        improve: An earlier solution to start from. The answer is never longer.
        effort: "instant", "fast", "normal" (the default, at most 20 turns) or "best".
        optimal: Find a shortest solution, and prove it, whatever the effort. Its tables take 2 GB
            by default. If the `time` runs out, the answer is the best known, with a `lower_bound`.
        metric: What to minimise: "turn" (the default), or "step" of 90°. In "axial" and
            "axial-step", opposite faces turn together: see the answer's `groups`.
        faces: The only faces to turn, as in "URFDL".
        face_order: The order of the faces in facelets, as in "ULFRBD". The default is "URFDLB".
        max_length: Accept no solution longer than this, in the metric.
        time: Keep shortening for this many seconds.
        to: A pattern to reach instead of the solved cube. A "?" is any sticker.
        solutions: How many to look for. The rest are the answer's `alternatives`.
        tables: The table folder. The default is the command line's.
        table_size: The most that the tables may take, in bytes or as in "32M". The default is 1 GB.
        tables_in_memory: Build the tables for this process alone, and use no folder.
        threads: How many cores to use. The default is all.

    Raises:
        InputError: The text is not a legal position.
        UnsolvedError: No solution was found within the limits.
    """
    return _calls.solution(_calls.solve("cube", [position], False, options, improve)[0])


@overload
def solve_many(
    positions: Iterable[PositionLike],
    *,
    return_exceptions: Literal[False] = False,
    **options: Unpack[CubeOptions],
) -> list[Solution]: ...
@overload
def solve_many(
    positions: Iterable[PositionLike], *, return_exceptions: bool, **options: Unpack[CubeOptions]
) -> list[_calls.Result]: ...
def solve_many(
    positions: Iterable[PositionLike],
    *,
    return_exceptions: bool = False,
    **options: Unpack[CubeOptions],
) -> Sequence[_calls.Result]:
    """Solves positions on every core, with the options of `solve`, and keeps their order.

    With `return_exceptions`, an `InputError` or `UnsolvedError` takes its position's place in the
    list instead of being raised.
    """
    return _calls.solve("cube", positions, return_exceptions, options)


@overload
def solve_iter(
    positions: Iterable[PositionLike],
    *,
    return_exceptions: Literal[False] = False,
    **options: Unpack[CubeOptions],
) -> Generator[Solution, None, None]: ...
@overload
def solve_iter(
    positions: Iterable[PositionLike], *, return_exceptions: bool, **options: Unpack[CubeOptions]
) -> Generator[_calls.Result, None, None]: ...
def solve_iter(
    positions: Iterable[PositionLike],
    *,
    return_exceptions: bool = False,
    **options: Unpack[CubeOptions],
) -> Generator[_calls.Result, None, None]:
    """As `solve_many`, but reads the positions as it goes, and yields each answer in its turn.

    A refusal is raised after the answers before it. Closing the generator stops the search.
    """
    return _lazy.solve("cube", positions, return_exceptions, options)


def shorten(moves: MovesLike, **options: Unpack[ShortenOptions]) -> Solution:
    """Face turns with the same effect as these moves, and never longer. Options are as for `solve`.

    After a rotation or a wide move, they name the faces as the puzzle is held at the end.
    """
    return _calls.shorten("cube", moves, options)


def scramble(*, seed: int | None = None, **options: Unpack[ScrambleOptions]) -> str:
    """A scramble of a uniformly random position. The same seed gives the same position.

    `effort`, `threads` and the options for tables are as for `solve`.
    With `faces`, it turns only those, and is uniform among the positions that they can make.
    """
    return scramble_many(1, seed=seed, **options)[0]


def scramble_many(
    count: int,
    *,
    seed: int | None = None,
    sheet: str | os.PathLike[str] | None = None,
    **options: Unpack[ScrambleOptions],
) -> list[str]:
    """As `scramble`, for `count` positions on every core. A `sheet` is a .html page to print."""
    return [moves for _, moves in _scramble.draw("cube", count, seed, sheet, options)]


def scramble_set(
    name: str,
    count: int = 1,
    *,
    case: str | None = None,
    seed: int | None = None,
    sheet: str | os.PathLike[str] | None = None,
    **options: Unpack[ScrambleOptions],
) -> list[tuple[str, str]]:
    """Training scrambles for a set of `find_set`, or for one `case`, each after its case's name."""
    return _scramble.draw("cube", count, seed, sheet, options, within=(name, case))


def find(position: PositionLike, **options: Unpack[CubeFindOptions]) -> Iterator[Algorithm]:
    """Every shortest algorithm for a position. The search runs as they are asked for.

    Args:
        moves: Faces, as in "R,U,F,r,M", or single moves, as in "U,D,R2,L2".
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
    return _find.find("cube", position, options)


def find_set(
    name: str,
    *,
    case: str | None = None,
    sheet: str | os.PathLike[str] | None = None,
    **options: Unpack[CubeFindOptions],
) -> Iterator[Case]:
    """As `find`, for all the cases of a set in one search. Each comes as soon as it is complete.

    The set is "pll", "epll", "cpll", "oll", "eoll", "ocll", or algorithms that generate it, with
    commas between. `case` keeps only one. A `sheet`, .html or .csv, is written at the end.
    """
    return _find.find_set("cube", name, case, sheet, options)
