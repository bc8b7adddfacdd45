"""Solving a file on a Dask cluster. This module needs the extra `twistable[dask]`.

The client reads the file in parts, keeps a few for each of the cluster's threads in flight, and
writes their answers in order. The workers need no access to either file.
"""

from __future__ import annotations

import errno
import itertools
import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias

from .. import _calls
from .._errors import OptionsError
from .._messages import note
from .._options import SolveOptions
from .._typing import Unpack
from ..puzzle import Definition
from ._destination import Destination
from ._memory import MemoryWatch
from ._parts import Cutter, Task, in_order
from ._rows import CayleyPyRows, Rows

if TYPE_CHECKING:
    from distributed import Client

__all__ = ["Summary", "solve_file"]

_Path: TypeAlias = "str | os.PathLike[str]"


@dataclass(frozen=True)
class Summary:
    """How many of the destination's rows are solutions, and how many are not."""

    solved: int
    refused: int


def solve_file(
    client: Client,
    puzzle: Definition | _Path,
    source: _Path,
    destination: _Path,
    *,
    resume: bool = False,
    column: str | int | None = None,
    format: Literal["cayleypy"] | None = None,
    **options: Unpack[SolveOptions],
) -> Summary:
    """Writes to `destination` what `twistable PUZZLE solve -i SOURCE` prints.

    The options are those of the puzzle's `solve`. `tables` is a folder on each worker. Each of a
    worker's threads solves one position at a time, so `threads` limits only a table build.

    Args:
        puzzle: A `Definition`, or what makes one: a name such as "cube", or the client's file.
        resume: Keep the destination's whole rows, and go on after them.
        column: The column of a table that holds the positions, by name or by number from 1.
        format: With "cayleypy", read that competition's test.csv and write its answer file.
    """
    source, destination = os.fspath(source), Path(destination)
    native = (puzzle if isinstance(puzzle, Definition) else Definition(puzzle))._native
    if format not in (None, "cayleypy"):
        raise OptionsError(f"`{format}` is not a format: there is only `cayleypy`")
    _check_files(Path(source), destination)
    kind = Rows if format is None else CayleyPyRows
    column = None if column is None else str(column)
    rows = kind(native, source, column, _calls.solving_options(native, options))
    # Most mistakes in the options are raised here, without the cluster.
    memory = MemoryWatch(client, native.table_bytes(rows.options))

    entries, output = rows.read(), Destination(destination, rows)
    if resume:
        output.keep(entries)
    parts = in_order(client, Task(rows), Cutter(entries, Path(source).stat().st_size), memory)
    # The destination is emptied only once the workers have shown that they can answer.
    with output.marked_as_old():
        first = list(itertools.islice(parts, 1))
    has_warned = False
    with output.open() as file:
        for part in itertools.chain(first, parts):
            file.write(part.text)
            file.flush()
            output.solved += part.solved
            output.refused += part.count - part.solved
            for reason in part.reasons:
                note(reason)
            if part.caveat and not has_warned:
                note(f"{source}: {part.caveat}")
                has_warned = True
    return Summary(output.solved, output.refused)


def _check_files(source: Path, destination: Path) -> None:
    if not source.exists():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(source))
    if not source.is_file():
        raise OptionsError(f"{source} must be a plain file: it is read twice, to find its notation")
    if destination.exists() and destination.samefile(source):
        raise OptionsError(f"{source} is both the source and the destination")
