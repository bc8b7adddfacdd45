"""Any puzzle, from its definition: a `.tws` file, KPuzzle JSON, or one of `Definition.names()`.

>>> from twistable.puzzle import Definition
>>> print(Definition("2x2x2").solve("R U F2"))
F2 U' R'
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias, overload

from . import _calls, _find, _native, _options
from ._errors import Error, InputError, UnsolvedError
from ._find import Algorithm, Case
from ._options import (
    DefinedOptions,
    DefinedShortenOptions,
    DepthsOptions,
    FindOptions,
    PlanOptions,
)
from ._typing import Unpack

__all__ = ["Definition", "Orbit", "Plan", "Position", "Solution"]

# The options that may differ from one call of an open solver to the next.
_OF_A_CALL = ("threads", "max_length", "time", "memory", "solutions")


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


@dataclass(frozen=True)
class Solution:
    """Moves in the definition's names, with the attributes of a `twistable.Solution`."""

    text: str
    turns: int
    steps: int
    optimal: bool = field(compare=False)
    cut_short: bool = field(compare=False)
    alternatives: tuple[Solution, ...] = field(default=(), compare=False)

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves one by one, in the order to play them."""
        return tuple(self.text.split())

    def __str__(self) -> str:
        return self.text

    def __len__(self) -> int:
        return self.turns

    def __iter__(self) -> Iterator[str]:
        return iter(self.moves)


@dataclass(frozen=True)
class Position:
    """A position, from `Definition.position`. `str()` gives it as a KPattern's JSON."""

    definition: Definition = field(compare=False)
    text: str
    is_solved: bool

    def after(self, moves: str | Solution | Algorithm) -> Position:
        """This position after some moves."""
        return Position(self.definition, *self.definition._native.after(self.text, str(moves)))

    def __str__(self) -> str:
        return self.text


# A scramble, a KPattern as JSON or as a dictionary, or a block of a `.scr` file.
PositionLike: TypeAlias = str | Position | Mapping[str, Any]
Result: TypeAlias = Solution | InputError | UnsolvedError


class Definition:
    """A puzzle, and the moves that its solutions may use. It keeps the solvers that it opens.

    Args:
        source: A file, or one of `names()`.
        moves: The only moves to solve with: names, as in "R,U,F", or amounts, as in "U,R2".
        any_orientation: Where the solved pattern is out of reach, accept any rotation of it.

    Raises:
        InputError: The definition is malformed or too large. The message names its line.
    """

    def __init__(
        self,
        source: str | os.PathLike[str],
        *,
        moves: str | None = None,
        any_orientation: bool = False,
    ) -> None:
        self._take(_native.Defined.open(source), moves, any_orientation)

    @classmethod
    def parse(
        cls,
        definition: str | Mapping[str, Any],
        *,
        moves: str | None = None,
        any_orientation: bool = False,
    ) -> Definition:
        """The same from a file's text, or from a KPuzzle as a dictionary."""
        self = cls.__new__(cls)
        self._take(_native.Defined.parse(_text_of(definition)), moves, any_orientation)
        return self

    def _take(self, native: _native.Defined, moves: str | None, any_orientation: bool) -> None:
        if moves is not None:
            native = native.with_moves(moves)
        self._native = native.any_orientation() if any_orientation else native
        self._solvers: dict[tuple[object, ...], _native.DefinedSolver] = {}

    @staticmethod
    def names() -> list[str]:
        """The definitions that come with the package."""
        return _native.Defined.names()

    @property
    def name(self) -> str:
        """What the definition calls the puzzle."""
        return self._native.name()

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
        """Exactly how many its moves reach. `None` if identical pieces match in too many ways."""
        digits = self._native.positions()
        return None if digits is None else int(digits)

    def position(self, position: PositionLike = "") -> Position:
        """Reads a position, which is solved by default. The moves need not be able to reach it."""
        return Position(self, *self._native.after(_text_of(position), ""))

    def random(self, *, seed: int | None = None) -> Position:
        """A position drawn uniformly from those that its moves reach."""
        return self.position(self._native.random(_calls.draws(1, seed)[1]))

    def depths(self, **options: Unpack[DepthsOptions]) -> list[int]:
        """How many positions lie at each distance. The complete table must fit in `table_size`."""
        return self._native.depths(_options.checked(options, DepthsOptions))

    def plan(self, **options: Unpack[PlanOptions]) -> Plan:
        """How `solve` will go about it with these options. It builds no large table."""
        checked = _options.checked(options, PlanOptions)
        subgroups = checked.pop("plan", None)
        return Plan(*self._native.plan(checked, subgroups))

    def solve(self, position: PositionLike, **options: Unpack[DefinedOptions]) -> Solution:
        """Solves a `Position`, a scramble or a KPattern.

        `plan` gives the subgroups at which phases end, as in "U,D,R,L,F2,B2; U,D,R2,L2,F2,B2".
        The other options are as for `twistable.cube.solve`.

        Raises:
            InputError: The text is not a position.
            UnsolvedError: The moves cannot reach it, or no solution was found within the limits.
        """
        return self.solve_many([position], **options)[0]

    @overload
    def solve_many(
        self,
        positions: Iterable[PositionLike],
        *,
        return_exceptions: Literal[False] = False,
        **options: Unpack[DefinedOptions],
    ) -> list[Solution]: ...
    @overload
    def solve_many(
        self,
        positions: Iterable[PositionLike],
        *,
        return_exceptions: bool,
        **options: Unpack[DefinedOptions],
    ) -> list[Result]: ...
    def solve_many(
        self,
        positions: Iterable[PositionLike],
        *,
        return_exceptions: bool = False,
        **options: Unpack[DefinedOptions],
    ) -> Sequence[Result]:
        """Solves positions on every core, with the options of `solve`, and keeps their order.

        With `return_exceptions`, an `InputError` or `UnsolvedError` takes its position's place.
        """
        if isinstance(positions, str):
            raise TypeError("give several positions, or call `solve` with this one")
        texts = [_text_of(position) for position in positions]
        solver, call = self._solver(_options.checked(options, DefinedOptions))
        return _results(solver.solve(call, texts), return_exceptions)

    def shorten(self, moves: str | Solution, **options: Unpack[DefinedShortenOptions]) -> Solution:
        """Moves with the same effect on every piece, identical or not, and never longer."""
        checked = _options.checked(options, DefinedShortenOptions)
        solver, call = self._solver(checked, is_distinguished=True)
        shorter: Solution = _results(solver.shorten(call, [str(moves)]))[0]
        return shorter

    def scramble(self, *, seed: int | None = None, **options: Unpack[PlanOptions]) -> str:
        """A scramble of a uniformly random position. The same seed gives the same position."""
        return self.scramble_many(1, seed=seed, **options)[0]

    def scramble_many(
        self, count: int, *, seed: int | None = None, **options: Unpack[PlanOptions]
    ) -> list[str]:
        """As `scramble`, for `count` positions on every core."""
        count, seed = _calls.draws(count, seed)
        solver, call = self._solver(_options.checked(options, PlanOptions))
        return [str(moves) for moves in _results(solver.scramble(call, count, seed))]

    def find(self, position: PositionLike, **options: Unpack[FindOptions]) -> Iterator[Algorithm]:
        """Every shortest algorithm for a position, with the options of `twistable.cube.find`.

        A `goal` is the orbits that matter, as in "EDGES:twists,CORNERS:0-3", or a position's text.
        """
        return _find.algorithms(self._finding(_text_of(position), False, None, options))

    def find_set(
        self,
        algorithms: str,
        *,
        case: str | None = None,
        sheet: str | os.PathLike[str] | None = None,
        **options: Unpack[FindOptions],
    ) -> Iterator[Case]:
        """As `find`, for all the cases that some algorithms, with commas between them, can make."""
        path, title = _find.sheet_path(sheet), f"{self.name} {algorithms}"
        return _find.cases(self._finding(algorithms, True, case, options), title, path)

    def _finding(
        self, text: str, is_set: bool, case: str | None, options: Mapping[str, Any]
    ) -> _native.Finding:
        rest, choices = _find.split(_options.checked(options, FindOptions), case)
        if choices["goal"] is not None:
            choices["goal"] = _text_of(choices["goal"])
        return self._native.find(rest, choices, text, is_set)

    def _solver(
        self, options: dict[str, Any], is_distinguished: bool = False
    ) -> tuple[_native.DefinedSolver, dict[str, Any]]:
        """The open solver for these options, and those of them that it takes at each call."""
        call = {name: options.pop(name, None) for name in _OF_A_CALL}
        key = (is_distinguished, *sorted(item for item in options.items() if item[1] is not None))
        if key not in self._solvers:
            native = self._native.distinguished() if is_distinguished else self._native
            subgroups = options.pop("plan", None)
            self._solvers[key] = _native.DefinedSolver(native, options | call, subgroups)
        return self._solvers[key], call

    def __getstate__(self) -> tuple[str, str, bool]:
        """Its text, so that a pickle does not depend on the file."""
        return self._native.text(), self._native.listed(), self._native.has_any_orientation()

    def __setstate__(self, state: tuple[str, str, bool]) -> None:
        text, moves, any_orientation = state
        self._take(_native.Defined.parse(text), moves, any_orientation)

    def __repr__(self) -> str:
        return f"<definition of {self.name}>"


def _text_of(value: PositionLike) -> str:
    if isinstance(value, Mapping):
        return json.dumps(value)
    if not isinstance(value, str | Position):
        raise TypeError(f"expected text, a dictionary or a Position, not {type(value).__name__}")
    return str(value)


def _results(answers: list[Any], keep_going: bool = False) -> list[Any]:
    """A `Solution` for each answer. A refusal is raised, unless it is to `keep_going`."""
    results: list[Solution | Error] = []
    for answer in answers:
        if not isinstance(answer, Error):
            best, *others = (Solution(*each) for each in answer)
            results.append(replace(best, alternatives=tuple(others)) if others else best)
        elif keep_going:
            results.append(answer)
        else:
            raise answer
    return results
