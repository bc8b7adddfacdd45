"""Any puzzle: a `.tws` file, KPuzzle JSON, permutations, or a name.

>>> from twistable.puzzle import Definition
>>> print(Definition("2x2x2").solve("R U F2"))
F2 U' R'
"""

from __future__ import annotations

import json
import os
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, overload

from . import _calls, _draws, _find, _lazy, _native, _options, _position, _sheets
from ._calls import Result
from ._draws import Seed
from ._errors import Error
from ._find import Algorithm, Case
from ._messages import warn
from ._options import DepthsOptions, FindOptions, PlanOptions, ShortenOptions, SolveOptions
from ._position import MovesLike, Position, PositionLike, flattened, text_of, texts_of
from ._typing import Unpack

if TYPE_CHECKING:
    from ._native import Solution
else:
    from ._stored import Solution

__all__ = ["Definition", "Orbit", "Plan", "Position", "PositionLike", "Solution"]


@dataclass(frozen=True)
class Orbit:
    """Pieces of one kind. Identical ones make the `kinds` fewer than the `pieces`.

    `loose_twists` counts those whose twists do not matter, or matter only in part.
    """

    name: str
    pieces: int
    orientations: int
    kinds: int
    loose_twists: int


@dataclass(frozen=True)
class Plan:
    """How a puzzle will be solved. Its `subgroups` are written as the option `plan` takes them."""

    description: str
    subgroups: str
    table_bytes: int

    def __str__(self) -> str:
        return self.description


class Definition:
    """A puzzle, and the moves that its solutions may use.

    Args:
        source: A file, one of `names()`, "cube" or "megaminx".
        moves: The only moves to solve with: names, as in "R,U,F", or amounts, as in "U,R2".
        any_orientation: Accept any rotation of the solved pattern, as the named puzzles do.

    Raises:
        InputError: The definition is malformed or too large. The message names its line.

    Warns:
        UserWarning: Some of a file's moves are left out of the search, and no `moves` are chosen.
    """

    def __init__(
        self,
        source: str | os.PathLike[str],
        *,
        moves: str | None = None,
        any_orientation: bool = False,
    ) -> None:
        self._native = _native.Puzzle.open(source, moves, any_orientation)
        warn(self._native.note())

    @classmethod
    def parse(
        cls,
        definition: str | Mapping[str, Any],
        *,
        moves: str | None = None,
        any_orientation: bool = False,
    ) -> Definition:
        """The same from a file's text, or from a KPuzzle as a dictionary."""
        text = json.dumps(definition) if isinstance(definition, Mapping) else definition
        self = cls.__new__(cls)
        self._native = _native.Puzzle(text, moves, any_orientation)
        warn(self._native.note())
        return self

    @classmethod
    def from_permutations(
        cls,
        generators: Mapping[str, Iterable[int]] | Iterable[Iterable[int]],
        goal: Iterable[int] | Iterable[str] | None = None,
    ) -> Definition:
        """The puzzle of some lists or arrays, each of which gives `new[i] = old[g[i]]`.

        Only these may be played, each at a cost of 1. Those of a list are called g0, g1 and so on.
        The `goal` has a label for each point, and is 0, 1, 2 and so on by default. Equal labels are
        alike, and a position is a list or an array of them.
        """
        lists: object
        if isinstance(generators, Mapping):
            lists = {str(name): list(flattened(each)) for name, each in generators.items()}
        else:
            lists = [list(flattened(each)) for each in generators]
        labels = None if goal is None else list(flattened(goal))
        return cls.parse({"generators": lists, "central_state": labels})

    @staticmethod
    def names() -> list[str]:
        """The definitions that come with the package."""
        return _native.Puzzle.names()

    @property
    def name(self) -> str:
        """What the definition calls the puzzle."""
        return self._native.name

    @property
    def orbits(self) -> tuple[Orbit, ...]:
        """Its kinds of piece."""
        return tuple(Orbit(*each) for each in self._native.orbits())

    @property
    def moves(self) -> dict[str, int]:
        """The moves that solutions may use, each with how many of it do nothing."""
        return dict(self._native.moves())

    @property
    def positions(self) -> int | None:
        """Exactly how many its moves reach. `None` if that is too hard to prove."""
        digits = self._native.positions()
        return None if digits is None else int(digits)

    @cached_property
    def Position(self) -> type[_position.Position]:
        """The class of its positions, as `cube.Position` is the cube's."""
        return type("Position", (Position,), {"__slots__": (), "definition": self})

    def position(self, position: PositionLike = "") -> _position.Position:
        """Reads a position, which is solved by default. The moves need not be able to reach it."""
        return self.Position(position)

    def random(self, *, seed: Seed | None = None) -> _position.Position:
        """A position drawn uniformly from those that its moves reach."""
        return self.Position.random(seed=seed)

    def depths(self, **options: Unpack[DepthsOptions]) -> list[int]:
        """How many positions lie at each distance. The complete table must fit in `table_size`."""
        return self._native.depths(_options.checked(options, DepthsOptions))

    def plan(self, **options: Unpack[PlanOptions]) -> Plan:
        """The phases that are derived for it with these options. It builds no large table."""
        return Plan(*self._native.plan(_options.checked(options, PlanOptions)))

    def solve(
        self,
        position: PositionLike,
        *,
        improve: MovesLike | None = None,
        **options: Unpack[SolveOptions],
    ) -> Solution:
        """Solves a `Position`, a scramble, stickers or a KPattern.

        Args:
            improve: An earlier solution to start from. The answer is never longer.
            effort: "instant", "fast", "normal" (the default) or "best". More gives fewer moves.
            optimal: Find a shortest solution, and prove it, whatever the effort. If the `time`
                runs out, the answer is the best known, with a `lower_bound`.
            metric: What to minimise: "turn" (the default) or "step". In the cubes' "axial" and
                "axial-step", an axis's layers turn together: see the answer's `groups`.
            moves: The only moves to make, as in "R,U,F" or "U,D,R2,L2".
            faces: The same, in letters that may run together, as in "URFDL".
            to: A position or a goal to reach instead of the solved puzzle. A "?" is any sticker.
            solutions: How many to look for. The rest are the answer's `alternatives`.
            max_length: Accept no solution longer than this, in the metric.
            time: Keep improving for this many seconds, instead of spending the effort's budget.
            memory: The most that searches may take beside the tables, as in "200M".
            plan: The subgroups at which phases end, as in "U,D,R,L,F2,B2; U,D,R2,L2,F2,B2",
                or the text of a written plan.
            notation: The megaminx's or kilominx's, in and out. The default is detected.
            colors: With 6, a megaminx's opposite faces share a colour.
            face_order: That of a cube's facelets, as in "ULFRBD". The default is "URFDLB".
            tables: The table folder. The default is the command line's.
            table_size: The most that the tables may take, in bytes or as in "32M".
            tables_in_memory: Build the tables for this process alone, and use no folder.
            threads: How many cores to use. The default is all.

        Raises:
            InputError: The text is not a legal position.
            UnsolvedError: The moves cannot reach it, or no solution was found within the limits.
        """
        (result,) = self._solve([position], False, options, improve)
        if isinstance(result, Error):
            raise result
        return result

    @overload
    def solve_many(
        self,
        positions: Iterable[PositionLike],
        *,
        return_exceptions: Literal[False] = False,
        **options: Unpack[SolveOptions],
    ) -> list[Solution]: ...
    @overload
    def solve_many(
        self,
        positions: Iterable[PositionLike],
        *,
        return_exceptions: bool,
        **options: Unpack[SolveOptions],
    ) -> list[Result]: ...
    def solve_many(
        self,
        positions: Iterable[PositionLike],
        *,
        return_exceptions: bool = False,
        **options: Unpack[SolveOptions],
    ) -> Sequence[Result]:
        """Solves positions on every core, with the options of `solve`, and keeps their order.

        With `return_exceptions`, an `InputError` or `UnsolvedError` takes its position's place in
        the list instead of being raised. One notation is detected for them all.
        """
        return self._solve(positions, return_exceptions, options)

    @overload
    def solve_iter(
        self,
        positions: Iterable[PositionLike],
        *,
        return_exceptions: Literal[False] = False,
        **options: Unpack[SolveOptions],
    ) -> Generator[Solution, None, None]: ...
    @overload
    def solve_iter(
        self,
        positions: Iterable[PositionLike],
        *,
        return_exceptions: bool,
        **options: Unpack[SolveOptions],
    ) -> Generator[Result, None, None]: ...
    def solve_iter(
        self,
        positions: Iterable[PositionLike],
        *,
        return_exceptions: bool = False,
        **options: Unpack[SolveOptions],
    ) -> Generator[Result, None, None]:
        """As `solve_many`, but reads the positions as it goes, and yields each answer in its turn.

        A refusal is raised after the answers before it. Closing the generator stops the search.
        One notation is detected: from all of a list or tuple, and else from the first position.
        """
        return _lazy.solve(self._native, positions, return_exceptions, options)

    def shorten(self, moves: MovesLike, **options: Unpack[ShortenOptions]) -> Solution:
        """Moves with the same effect on every piece, and never longer. Options are as for `solve`.

        After a rotation or a wide move, they name the faces as the puzzle is held at the end.
        """
        checked = _options.checked(options, ShortenOptions)
        given = _calls.with_given(self._native, checked, moves)
        shorter, caveat = _native.shorten(self._native, given)
        warn(caveat)
        return shorter

    def scramble(self, *, seed: Seed | None = None, **options: Unpack[PlanOptions]) -> str:
        """A scramble of a uniformly random position. Options are as for `solve`.

        The same `seed` gives the same position: it is a number, or 64 hexadecimal digits. With
        `moves` or `faces`, the position is uniform among those that they can make.
        """
        return self.scramble_many(1, seed=seed, **options)[0]

    def scramble_many(
        self,
        count: int,
        *,
        seed: Seed | None = None,
        sheet: str | os.PathLike[str] | None = None,
        **options: Unpack[PlanOptions],
    ) -> list[str]:
        """As `scramble`, for `count` positions on every core. A `sheet` is a .html to print."""
        return [moves for _, moves in self._scramble(None, None, count, seed, sheet, options)]

    def scramble_set(
        self,
        name: str,
        count: int = 1,
        *,
        case: str | None = None,
        seed: Seed | None = None,
        sheet: str | os.PathLike[str] | None = None,
        **options: Unpack[PlanOptions],
    ) -> list[tuple[str, str]]:
        """Training scrambles for a set of `find_set`, or one `case`, each after its case's name."""
        return self._scramble(name, case, count, seed, sheet, options)

    def find(self, position: PositionLike, **options: Unpack[FindOptions]) -> Iterator[Algorithm]:
        """Every shortest algorithm for a position. The search runs as they are asked for.

        Args:
            moves: Faces, as in "R,U,F,r,M", or single moves, as in "U,D,R2,L2".
            goal: Where to end: a name such as "cross:any", "dr" or "oll", a position, stickers with
                "?", or the orbits that matter, as in "EDGES:twists,CORNERS:0-3".
            then: The goals of further steps, each of which keeps what is solved.
            auf: Allow a free turn of U before and after.
            cost: What some moves cost instead of what the `metric` says, as in "R2=3,F=2".
            ease: Give the easiest to turn first. It is "", or changes to the efforts, as in "F=3".
            slack: Give all that cost up to this much more than the cheapest.
            max_length: Give all that cost up to this much.
            solutions: Give no more than so many.
            time: Stop after so many seconds.

        The other options are as for `solve`.

        Raises:
            UnsolvedError: At once if the moves can never reach the goal, or from the iterator if
                none is found within `max_length` or `time`.
        """
        checked = _calls.solving_options(self._native, options, FindOptions)
        text = text_of(self._native, position, checked)
        finding = _native.Finding(self._native, checked, text, False, None)
        warn(finding.caveat)
        return (_find.algorithm(each) for each in finding)

    def find_set(
        self,
        name: str,
        *,
        case: str | None = None,
        sheet: str | os.PathLike[str] | None = None,
        **options: Unpack[FindOptions],
    ) -> Iterator[Case]:
        """As `find`, for all the cases of a set in one search. Each comes once it is complete.

        The set is algorithms that generate it, with commas between. The cube and the megaminx also
        have "pll", "epll", "cpll", "oll", "eoll" and "ocll". `case` keeps only one. A `sheet`,
        .html or .csv, is written at the end.
        """
        checked = _calls.solving_options(self._native, options, FindOptions)
        path = _sheets.checked(sheet, ".html", ".csv")
        finding = _native.Finding(self._native, checked, name, True, case)
        return _find.cases(finding, f"{self.name} {name}", path)

    def _solve(
        self,
        positions: Iterable[PositionLike],
        keep_going: bool,
        options: Mapping[str, Any],
        improve: MovesLike | None = None,
    ) -> list[Result]:
        puzzle = self._native
        options = _calls.with_given(puzzle, _calls.solving_options(puzzle, options), improve)
        texts = list(texts_of(puzzle, positions, options))
        results, caveat = _native.solve(puzzle, options, texts, keep_going)
        warn(caveat, stacklevel=3)
        return results

    def _scramble(
        self,
        name: str | None,
        case: str | None,
        count: int,
        seed: Seed | None,
        sheet: str | os.PathLike[str] | None,
        options: Mapping[str, Any],
    ) -> list[tuple[str, str]]:
        options, path = _options.checked(options, PlanOptions), _sheets.checked(sheet, ".html")
        draws = {"count": _draws.count(count), "seed": _draws.seed(seed), "set": name, "case": case}
        draws["has_sheet"] = path is not None
        scrambles, page = _native.scramble(self._native, options, draws)
        if path and page:
            _sheets.save(path, page)
        return scrambles

    def __getstate__(self) -> tuple[str, str | None, bool]:
        """Its text, so that a pickle does not depend on the file."""
        return self._native.recipe

    def __setstate__(self, state: tuple[str, str | None, bool]) -> None:
        self._native = _native.Puzzle(*state)

    def __repr__(self) -> str:
        return f"<definition of {self.name}>"
