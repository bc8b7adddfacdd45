"""Scrambles for the WCA's events."""

from __future__ import annotations

import functools
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias, TypedDict

from . import _draws, _native, _options, _sheets
from ._draws import Seed
from ._options import Effort
from ._typing import Unpack

# Colours by face, as in "U=yellow,D=#fff" or {"U": "yellow"}.
Scheme: TypeAlias = str | Mapping[str, str]


class EventOptions(TypedDict, total=False):
    seed: Seed | None
    random_state: bool | None
    effort: Effort | None
    scheme: Scheme | None
    tables: str | os.PathLike[str] | None
    table_size: float | str | None
    tables_in_memory: bool | None
    threads: int | None


@dataclass(frozen=True)
class Scramble:
    """An event's scramble. `str()` gives its moves on one line.

    Attributes:
        event: The event's name.
        rows: The lines to show it on: seven for an official megaminx scramble, and otherwise one.
        turns: The number of moves, without rotations.
        seed: Gives the same scramble again.
    """

    event: str
    rows: tuple[str, ...]
    turns: int
    seed: str
    _scheme: str = field(repr=False, compare=False)

    @property
    def moves(self) -> list[str]:
        """Each move, as it is written."""
        return str(self).split()

    def svg(self, scheme: Scheme | None = None) -> str:
        """Its net, in these colours, or else in those that it was drawn with."""
        colours = self._scheme if scheme is None else _text_of(scheme)
        return _native.event_svg(self.event, str(self), colours)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return " ".join(self.rows)


def scramble(event: str, **options: Unpack[EventOptions]) -> Scramble:
    """A scramble for one of the WCA's events, such as "333" or "minx", by its regulations.

    It is for timers and for practice: a competition may use only the WCA's own program.

    Args:
        seed: A number, or 64 hexadecimal digits. The default is 256 bits from the system.
        random_state: Draw a uniformly random position, even where the official scramble is of
            random moves.
        effort: More gives shorter scrambles of the same positions.
        scheme: The colours of some faces in its picture, in place of the WCA's.

    The other options are as for `solve`.
    """
    return scramble_many(event, 1, **options)[0]


def scramble_many(
    event: str,
    count: int,
    *,
    sheet: str | os.PathLike[str] | None = None,
    **options: Unpack[EventOptions],
) -> list[Scramble]:
    """As `scramble`, for `count` scrambles on every core. A `sheet` is a .html to print."""
    puzzle = _puzzle(_native.event_puzzle(str(event)))
    rest, path = _options.checked(options, EventOptions), _sheets.checked(sheet, ".html")
    scheme, random_state = _text_of(rest.pop("scheme", None)), rest.pop("random_state", None)
    draws = {
        "event": str(event),
        "count": _draws.count(count),
        "seed": _draws.seed(rest.pop("seed", None)),
        "random_state": False if random_state is None else random_state,
        "effort": rest.pop("effort", None),
        "scheme": scheme,
        "has_sheet": path is not None,
    }
    drawn, page = _native.event_scrambles(puzzle, rest, draws)
    if path and page:
        _sheets.save(path, page)
    return [Scramble(name, tuple(rows), turns, seed, scheme) for name, rows, turns, seed in drawn]


@functools.cache
def _puzzle(name: str) -> _native.Puzzle:
    return _native.Puzzle(name, None, False)


def _text_of(scheme: Scheme | None) -> str:
    if isinstance(scheme, Mapping):
        return ",".join(f"{face}={colour}" for face, colour in scheme.items())
    return "" if scheme is None else scheme
