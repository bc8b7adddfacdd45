"""From a call's arguments to what the compiled part takes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeAlias

from . import _native, _options
from ._errors import InputError, UnsolvedError
from ._native import Solution
from ._position import MovesLike, spelled, text_of

Result: TypeAlias = Solution | InputError | UnsolvedError


def solving_options(
    puzzle: _native.Puzzle, options: Mapping[str, Any], known: type = _options.SolveOptions
) -> dict[str, Any]:
    """Checked options, with the positions among them as text."""
    checked = _options.checked(options, known)
    for name in "to", "goal":
        if checked.get(name) is not None:
            checked[name] = text_of(puzzle, checked[name], checked)
    return checked


def with_given(
    puzzle: _native.Puzzle, options: dict[str, Any], moves: MovesLike | None
) -> dict[str, Any]:
    """Adds the moves that are to be improved or shortened, if there are any."""
    if moves is None:
        return options
    text, own_notation = spelled(puzzle, moves, options.get("notation"))
    return options | {"given": text, "given_notation": own_notation}
