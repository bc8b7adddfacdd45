"""Saving a sheet, so that no work is lost."""

from __future__ import annotations

import itertools
import os
import shutil
import tempfile
from pathlib import Path

from ._errors import OptionsError
from ._messages import note


def checked(sheet: str | os.PathLike[str] | None, *suffixes: str) -> Path | None:
    """Refuses a name that could not be saved, before the work is done."""
    if sheet is None:
        return None
    if Path(sheet).suffix.lower() not in (*suffixes, ".htm"):
        raise OptionsError(f"a sheet's name must end in {' or '.join(suffixes)}")
    path = Path(sheet).resolve()
    tempfile.TemporaryFile(dir=path.parent).close()
    if path.exists():
        path.open("a").close()
    return path


def save(path: Path, text: str, is_complete: bool = True) -> None:
    """An older file stays unless the new one is complete, and has been written whole."""
    if not is_complete and path.exists():
        kept, path = path, _free_name(path)
        note(f"the search was stopped, so {kept} is kept: the cases so far are in {path.name}")
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        new = Path(folder, path.name)
        new.write_text(text, encoding="utf-8", newline="")
        if path.exists():
            shutil.copymode(path, new)
        new.replace(path)


def _free_name(beside: Path) -> Path:
    marks = itertools.chain(["partial"], (f"partial-{number}" for number in itertools.count(2)))
    names = (beside.with_suffix(f".{mark}{beside.suffix}") for mark in marks)
    return next(name for name in names if not name.exists())
