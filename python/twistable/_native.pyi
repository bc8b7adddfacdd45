"""The compiled part of the package, from python/src."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias, final

from typing_extensions import Self

from ._errors import InputError, UnsolvedError

__all__ = [
    "VERSION",
    "Reader",
    "Solution",
    "detect_notation",
    "random_boards",
    "scramble",
    "solve",
    "solve_boards",
    "solve_part",
]

_Result: TypeAlias = Solution | InputError | UnsolvedError
# Each position's result, and a warning about how they were read.
_Results: TypeAlias = tuple[list[_Result], str | None]

VERSION: str

@final
class Solution:
    """Moves that solve a position. `str()` gives them as the command line prints them.

    Solutions come from `solve` and `solve_many`. One puzzle's are equal when they print the same.
    `len()` and iteration are those of `moves`.
    """

    @property
    def turns(self) -> int:
        """The length in face turns."""

    @property
    def steps(self) -> int:
        """The length in single steps: 72° on the megaminx, 90° on the cube."""

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves one by one, in the order to play them."""

    @property
    def alternatives(self) -> tuple[Solution, ...]:
        """The other solutions that `solutions=N` found, shortest first."""

    def html(self) -> str:
        """A page that plays the solution in 3D. It needs no other file and no network."""

    def _repr_html_(self) -> str: ...
    def __format__(self, specification: str, /) -> str: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[str]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Reader:
    def __new__(cls, puzzle: str, path: str) -> Self: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> tuple[int, str, str | None] | InputError:
        """A position's first line, its text, and a note on how it was read."""

def solve(
    puzzle: str, options: Mapping[str, object], positions: Iterable[str], keep_going: bool
) -> _Results: ...
def solve_part(
    puzzle: str, options: Mapping[str, object], entries: list[tuple[int, str]], file: str
) -> _Results: ...
def scramble(puzzle: str, options: Mapping[str, object], count: int, seed: int) -> list[str]: ...
def solve_boards(start: str, targets: Iterable[str], keep_going: bool) -> list[_Result]: ...
def random_boards(count: int, seed: int) -> list[str]: ...
def detect_notation(text: str) -> str | None: ...
