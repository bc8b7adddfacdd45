"""The compiled part of the package, from python/src."""

from collections.abc import Mapping
from typing import TypeAlias, final

from typing_extensions import Self

from ._errors import InputError, UnsolvedError

__all__ = [
    "VERSION",
    "Job",
    "Reader",
    "board_player",
    "detect_notation",
    "random_boards",
    "solve_boards",
]

# A position's first line, and its text.
_Entry: TypeAlias = tuple[int, str]
# The text, turns and steps of each solution, or why there is none.
_Answer: TypeAlias = tuple[tuple[str, int, int], ...] | InputError | UnsolvedError

VERSION: str

@final
class Job:
    def __new__(cls, puzzle: str, options: Mapping[str, object]) -> Self: ...
    def solve(self, entries: list[_Entry], keep_going: bool) -> tuple[list[_Answer], str | None]:
        """Each entry's answer, and a warning about how they were read."""

    def solve_part(self, entries: list[_Entry], file: str) -> tuple[list[_Answer], str | None]:
        """The same for part of a file, on one thread. A table build may still use all."""

    def scramble(self, count: int, seed: int) -> list[str]: ...
    def player(self, position: str, moves: str) -> str: ...

@final
class Reader:
    def __new__(cls, puzzle: str, path: str) -> Self: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> tuple[int, str, str | None] | InputError:
        """A position's first line, its text, and a note on how it was read."""

def detect_notation(text: str) -> str | None: ...
def solve_boards(start: str, targets: list[_Entry]) -> list[_Answer]: ...
def random_boards(count: int, seed: int) -> list[str]: ...
def board_player(start: str, moves: str) -> str: ...
