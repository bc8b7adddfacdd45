"""Scrambles, for either puzzle."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from . import _calls, _native, _options
from ._errors import OptionsError


def draw(
    puzzle: str,
    count: int,
    seed: int | None,
    sheet: str | os.PathLike[str] | None,
    options: Mapping[str, Any],
    *,
    within: tuple[str | None, str | None] = (None, None),
) -> list[tuple[str, str]]:
    """Each scramble after the name of its case. `within` names a set, and perhaps one case."""
    options = _options.checked(options, _options.SCRAMBLING[puzzle])
    if sheet is not None and Path(sheet).suffix.lower() not in (".html", ".htm"):
        raise OptionsError("a sheet's name must end in .html")
    count, seed = _calls.draws(count, seed)
    title = None if sheet is None else f"{puzzle} scrambles, seed {seed}"
    draws = {"count": count, "seed": seed, "set": within[0], "case": within[1], "title": title}
    scrambles, page = _native.scramble(puzzle, options, draws)
    if sheet is not None and page is not None:
        Path(sheet).write_text(page, encoding="utf-8")
    return scrambles
