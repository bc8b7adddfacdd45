"""An answer, and its picture."""

from __future__ import annotations

import html
from dataclasses import dataclass, field
from typing import NamedTuple

from . import _native


class Setting(NamedTuple):
    """What it takes to read a call's positions and moves again."""

    puzzle: str
    notation: str | None = None
    colors: int | None = None


@dataclass(frozen=True, slots=True, repr=False)
class Solution:
    """Moves that solve a position. `str()` gives them as the command line prints them.

    Solutions come from `solve` and `solve_many`, and are equal when they print the same.
    """

    __module__ = "twistable"

    _text: str
    turns: int
    """The length in face turns."""
    steps: int
    """The length in single steps: 72° on the megaminx, 90° on the cube."""
    alternatives: tuple[Solution, ...] = field(compare=False)
    """The other solutions that `solutions=N` found, shortest first."""
    _start: str = field(compare=False)
    _setting: Setting = field(compare=False)

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves one by one, in the order to play them."""
        if self._setting.puzzle == "board":
            return tuple(self._text)
        return tuple(self._text.replace(".", " ").split())

    def html(self) -> str:
        """A page that plays the solution in 3D. It needs no other file and no network."""
        puzzle, notation, colors = self._setting
        if puzzle == "board":
            return _native.board_player(self._start, self._text)
        job = _native.Job(puzzle, {"notation": notation, "colors": colors})
        return job.player(self._start, self._text)

    def __str__(self) -> str:
        return self._text

    def __format__(self, specification: str) -> str:
        return format(self._text, specification)

    def __repr__(self) -> str:
        return f"<{self._setting.puzzle} solution {self._text!r}>"

    def _repr_html_(self) -> str:
        # The sandbox keeps the player's script and styles apart from the notebook's.
        return (
            f'<iframe sandbox="allow-scripts" title="{self._setting.puzzle} solution" '
            f'style="width: 100%; height: 640px; border: 0" '
            f'srcdoc="{html.escape(self.html())}"></iframe>'
        )
