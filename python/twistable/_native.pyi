"""The compiled part of the package, from python/src."""

import os
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias, final

from typing_extensions import Self

from ._errors import InputError, UnsolvedError
from ._options import Metric

__all__ = [
    "CAYLEYPY_HEADER",
    "VERSION",
    "Defined",
    "DefinedSolver",
    "Finding",
    "Reader",
    "Solution",
    "Stream",
    "detect_notation",
    "inverse",
    "labels",
    "position",
    "position_after",
    "random_boards",
    "respell",
    "scramble",
    "shorten",
    "solve",
    "solve_boards",
    "solve_part",
    "solves",
    "svg",
    "table_bytes",
]

_Result: TypeAlias = Solution | InputError | UnsolvedError
# Each position's result, and a warning about how they were read.
_Results: TypeAlias = tuple[list[_Result], str | None]
# A position's stickers, and a warning about how it was read.
_Read: TypeAlias = tuple[str, str | None]

CAYLEYPY_HEADER: str
VERSION: str

@final
class Solution:
    """Moves that solve a position. `str()` gives them as the command line prints them.

    Solutions come from `solve` and its like. One puzzle's are equal when they print the same.
    `len()` and iteration are those of `moves`.
    """

    @property
    def turns(self) -> int:
        """The length in face turns."""

    @property
    def steps(self) -> int:
        """The length in single steps: 72° on the megaminx, 90° on the cube."""

    @property
    def optimal(self) -> bool:
        """Whether it is proved that no solution is shorter, with the metric and faces chosen."""

    @property
    def cut_short(self) -> bool:
        """Whether the search ran out of memory before it had spent its effort or its time."""

    @property
    def lower_bound(self) -> int | None:
        """With `optimal=True`, the length that no solution is proved to be shorter than."""

    @property
    def groups(self) -> tuple[tuple[str, ...], ...]:
        """The moves as the axial metrics count them: a cube's opposite faces turn together."""

    def length(self, metric: Metric) -> int:
        """The length in a metric, by its name. Only the cube has the axial ones."""

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves one by one, in the order to play them."""

    @property
    def alternatives(self) -> tuple[Solution, ...]:
        """The other solutions that `solutions=N` found, shortest first."""

    def html(self) -> str:
        """A page that plays the solution in 3D. It needs no other file and no network."""

    @property
    def _puzzle(self) -> str: ...
    @property
    def _notation(self) -> str: ...
    def _repr_html_(self) -> str: ...
    def __format__(self, specification: str, /) -> str: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[str]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Reader:
    def __new__(
        cls,
        puzzle: str,
        path: str,
        column: str | None,
        is_competition: bool,
        options: Mapping[str, object] | None,
    ) -> Self: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> tuple[int, str | InputError, str | None, int | None]:
        """A position's first line, its text or refusal, a note on how it was read, and its id."""

@final
class Stream:
    def __new__(
        cls, puzzle: str, options: Mapping[str, object], samples: list[str], keep_going: bool
    ) -> Self: ...
    def push(self, text: str) -> str | None: ...
    def answers(self, slack: int) -> Self: ...
    def close(self) -> None: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> _Result: ...

def solve(
    puzzle: str, options: Mapping[str, object], positions: list[str], keep_going: bool
) -> _Results: ...
def solve_part(
    puzzle: str, options: Mapping[str, object], entries: list[tuple[int, str]], file: str
) -> _Results: ...
def shorten(
    puzzle: str, options: Mapping[str, object], moves: str
) -> tuple[Solution, str | None]: ...
def respell(moves: str, old: str, new: str) -> str: ...
def scramble(
    puzzle: str, options: Mapping[str, object], draws: Mapping[str, object]
) -> tuple[list[tuple[str, str]], str | None]: ...
def solve_boards(
    start: str, targets: list[str], keep_going: bool, lines_before: int
) -> list[_Result]: ...
def random_boards(count: int, seed: int) -> list[str]: ...
def table_bytes(puzzle: str, options: Mapping[str, object]) -> int: ...
def position(puzzle: str, options: Mapping[str, object], text: str) -> _Read: ...
def position_after(
    puzzle: str, options: Mapping[str, object], stickers: str, moves: str
) -> _Read: ...
def solves(puzzle: str, options: Mapping[str, object], text: str, moves: str) -> bool: ...
def inverse(puzzle: str, stickers: str) -> str: ...
def svg(puzzle: str, stickers: str) -> str: ...
def labels(stickers: str) -> bytes: ...
def detect_notation(text: str) -> str | None: ...

@final
class Finding:
    """Iterates over a position's algorithms, or over a set's cases, as tuples."""

    def __new__(
        cls,
        puzzle: str,
        options: Mapping[str, object],
        choices: Mapping[str, object],
        text: str,
        is_set: bool,
    ) -> Self: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> tuple[Any, ...]: ...
    def sheet(self, title: str, is_csv: bool) -> str | None: ...

@final
class Defined:
    """A puzzle's definition. Its positions are text."""

    @staticmethod
    def names() -> list[str]: ...
    @staticmethod
    def open(source: str | os.PathLike[str]) -> Defined: ...
    @staticmethod
    def parse(text: str) -> Defined: ...
    def with_moves(self, moves: str) -> Defined: ...
    def any_orientation(self) -> Defined: ...
    def distinguished(self) -> Defined: ...
    def name(self) -> str: ...
    def text(self) -> str: ...
    def listed(self) -> str: ...
    def has_any_orientation(self) -> bool: ...
    def orbits(self) -> list[tuple[str, int, int, int, int]]: ...
    def moves(self) -> list[tuple[str, int]]: ...
    def positions(self) -> str | None: ...
    def random(self, seed: int) -> str: ...
    def after(self, position: str, moves: str) -> tuple[str, bool]: ...
    def depths(self, options: Mapping[str, object]) -> list[int]: ...
    def plan(
        self, options: Mapping[str, object], subgroups: str | None
    ) -> tuple[str, str, int]: ...
    def find(
        self, options: Mapping[str, object], choices: Mapping[str, object], text: str, is_set: bool
    ) -> Finding: ...

@final
class DefinedSolver:
    """Each call gives, for each item, its solutions as tuples or the exception that refuses it."""

    def __new__(
        cls, defined: Defined, options: Mapping[str, object], subgroups: str | None
    ) -> Self: ...
    def solve(self, options: Mapping[str, object], positions: list[str]) -> list[Any]: ...
    def shorten(self, options: Mapping[str, object], moves: list[str]) -> list[Any]: ...
    def scramble(self, options: Mapping[str, object], count: int, seed: int) -> list[Any]: ...
