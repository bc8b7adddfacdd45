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
    "Finding",
    "Position",
    "Puzzle",
    "Reader",
    "Solution",
    "Stream",
    "event_puzzle",
    "event_scrambles",
    "event_svg",
    "random_boards",
    "scramble",
    "shorten",
    "solve",
    "solve_boards",
    "solve_part",
    "solves",
]

_Options: TypeAlias = Mapping[str, object]
_Result: TypeAlias = Solution | InputError | UnsolvedError
# Each position's result, and a warning about how they were read.
_Results: TypeAlias = tuple[list[_Result], str | None]
# A position, and a warning about how it was read.
_Read: TypeAlias = tuple[Position, str | None]

CAYLEYPY_HEADER: str
VERSION: str

@final
class Solution:
    """Moves that solve a position. `str()` gives them as the command line prints them.

    Solutions come from `solve` and its like. One puzzle's are equal when they print the same.
    `len()` and iteration are those of `moves`.
    """

    @property
    def text(self) -> str:
        """The moves, as `str()` gives them."""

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
        """Whether the search was cancelled, or ran out of time while listing optimal solutions."""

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
        """A self-contained page that shows the solution, in 3D for the built-in puzzles."""

    @property
    def _puzzle(self) -> str: ...
    @property
    def _notation(self) -> str | None: ...
    def _cayleypy_path(self) -> str: ...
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
        puzzle: Puzzle,
        path: str,
        column: str | None,
        is_competition: bool,
        options: _Options | None,
    ) -> Self: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> tuple[int, str | InputError, str | None, int | None]:
        """A position's first line, its text or refusal, a note on how it was read, and its id."""

@final
class Stream:
    def __new__(
        cls, puzzle: Puzzle, options: _Options, samples: list[str], keep_going: bool
    ) -> Self: ...
    def push(self, text: str) -> str | None: ...
    def answers(self, slack: int) -> Self: ...
    def close(self) -> None: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> _Result: ...

def solve(
    puzzle: Puzzle, options: _Options, positions: list[str], keep_going: bool
) -> _Results: ...
def solve_part(
    puzzle: Puzzle, options: _Options, entries: list[tuple[int, str]], file: str
) -> _Results: ...
def shorten(puzzle: Puzzle, options: _Options) -> tuple[Solution, str | None]: ...
def scramble(
    puzzle: Puzzle, options: _Options, draws: Mapping[str, object]
) -> tuple[list[tuple[str, str]], str | None]: ...
def event_puzzle(event: str) -> str: ...
def event_svg(event: str, moves: str, scheme: str) -> str: ...
def event_scrambles(
    puzzle: Puzzle, options: _Options, draws: Mapping[str, object]
) -> tuple[list[tuple[str, list[str], int, str]], str | None]: ...
def solve_boards(
    start: str, targets: list[str], keep_going: bool, lines_before: int
) -> list[_Result]: ...
def random_boards(count: int, seed: str | None) -> list[str]: ...
def solves(
    puzzle: Puzzle, options: _Options, text: str, moves: str, is_cayleypy_path: bool
) -> bool: ...

@final
class Finding:
    """Iterates over a position's algorithms, or over a set's cases, as tuples."""

    def __new__(
        cls,
        puzzle: Puzzle,
        options: _Options,
        text: str,
        is_set: bool,
        case: str | None,
    ) -> Self: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> tuple[Any, ...]: ...
    @property
    def caveat(self) -> str | None: ...
    def sheet(self, title: str, is_csv: bool) -> tuple[str, bool] | None: ...

@final
class Puzzle:
    def __new__(cls, text: str, moves: str | None, any_orientation: bool) -> Self: ...
    @staticmethod
    def open(
        source: str | os.PathLike[str], moves: str | None, any_orientation: bool
    ) -> Puzzle: ...
    @staticmethod
    def names() -> list[str]: ...
    @property
    def recipe(self) -> tuple[str, str | None, bool]: ...
    @property
    def name(self) -> str: ...
    @property
    def is_built_in(self) -> bool: ...
    @property
    def has_notations(self) -> bool: ...
    def detect_notation(self, text: str) -> str | None: ...
    def note(self) -> str | None: ...
    def orbits(self) -> list[tuple[str, int, int, int, int]]: ...
    def moves(self) -> list[tuple[str, int]]: ...
    def positions(self) -> str | None: ...
    def random(self, seed: str | None) -> Position: ...
    def depths(self, options: _Options) -> list[int]: ...
    def plan(self, options: _Options) -> tuple[str, str, int]: ...
    def table_bytes(self, options: _Options) -> int: ...

@final
class Position:
    @staticmethod
    def read(puzzle: Puzzle, options: _Options, text: str) -> _Read: ...
    def after(self, puzzle: Puzzle, options: _Options, moves: str) -> _Read: ...
    def text_for(self, own: Puzzle, other: Puzzle) -> str: ...
    def is_solved(self) -> bool: ...
    def inverse(self) -> Position: ...
    def svg(self, puzzle: Puzzle) -> str: ...
    def stickers(self) -> str: ...
    def labels(self) -> list[int]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
