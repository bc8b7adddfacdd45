"""A definition's solution from a pickle of version 0.1.0, which holds no puzzle or position."""

from __future__ import annotations

from abc import ABCMeta
from collections.abc import Iterator
from dataclasses import dataclass

from . import _native


@dataclass(frozen=True, eq=False)
class Solution(metaclass=ABCMeta):
    """Pickles find it as `twistable.puzzle.Solution`, so every new solution counts as one too."""

    __module__ = "twistable.puzzle"

    text: str
    turns: int
    steps: int
    optimal: bool
    cut_short: bool
    alternatives: tuple[Solution, ...] = ()

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(self.text.split())

    def __str__(self) -> str:
        return self.text

    def __len__(self) -> int:
        return self.turns

    def __iter__(self) -> Iterator[str]:
        return iter(self.moves)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Solution) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)


Solution.register(_native.Solution)
