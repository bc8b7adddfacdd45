"""An answer, and its picture."""

from __future__ import annotations

import html
from typing import NamedTuple

from . import _native


class Setting(NamedTuple):
    """What it takes to read a call's positions and moves again."""

    puzzle: str
    notation: str | None = None
    colors: int | None = None


class Solution:
    """Moves that solve a position. `str()` gives them as the command line prints them.

    Solutions come from `solve` and `solve_many`, and are equal when they print the same.
    """

    __module__ = "twistable"
    __slots__ = ("_found", "_setting", "_start")

    # A batch makes its solutions on one core, so all that can wait is left to the properties.
    def __init__(
        self, found: tuple[tuple[str, int, int], ...], start: str, setting: Setting
    ) -> None:
        self._found = found
        self._start = start
        self._setting = setting

    @property
    def turns(self) -> int:
        """The length in face turns."""
        return self._found[0][1]

    @property
    def steps(self) -> int:
        """The length in single steps: 72° on the megaminx, 90° on the cube."""
        return self._found[0][2]

    @property
    def alternatives(self) -> tuple[Solution, ...]:
        """The other solutions that `solutions=N` found, shortest first."""
        return tuple(Solution((other,), self._start, self._setting) for other in self._found[1:])

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves one by one, in the order to play them."""
        if self._setting.puzzle == "board":
            return tuple(str(self))
        return tuple(str(self).replace(".", " ").split())

    def html(self) -> str:
        """A page that plays the solution in 3D. It needs no other file and no network."""
        puzzle, notation, colors = self._setting
        if puzzle == "board":
            return _native.board_player(self._start, str(self))
        job = _native.Job(puzzle, {"notation": notation, "colors": colors})
        return job.player(self._start, str(self))

    def __str__(self) -> str:
        return self._found[0][0]

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, Solution) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[object, ...]:
        return Solution, (self._found, self._start, self._setting)

    def __format__(self, specification: str) -> str:
        return format(self._found[0][0], specification)

    def __repr__(self) -> str:
        return f"<{self._setting.puzzle} solution {str(self)!r}>"

    def _repr_html_(self) -> str:
        # The sandbox keeps the player apart from the notebook. Its link to Twizzle opens a tab.
        sandbox = "allow-scripts allow-popups allow-popups-to-escape-sandbox"
        return (
            f'<iframe sandbox="{sandbox}" title="{self._setting.puzzle} solution" '
            f'style="width: 100%; height: 640px; border: 0" '
            f'srcdoc="{html.escape(self.html())}"></iframe>'
        )
