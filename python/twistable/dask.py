"""Solving a file on a Dask cluster. This module needs the extra `twistable[dask]`.

The client reads the file in parts, keeps a few for each of the cluster's threads in flight, and
writes their answers in order. The workers need no access to either file.
"""

from __future__ import annotations

import errno
import itertools
import os
import sys
import time
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, overload

from . import _calls, _native, _options
from ._errors import Error, InputError, OptionsError
from ._options import CubeOptions, MegaminxOptions, Unpack

if TYPE_CHECKING:
    from distributed import Client, Future

__all__ = ["Summary", "solve_file"]

_Path: TypeAlias = "str | os.PathLike[str]"
# A position's line and text, or why a line could not be read.
_Entry: TypeAlias = tuple[int, str] | InputError

# A part should dwarf the ten milliseconds or so that Dask spends on a task.
_PART_SECONDS = 2.0
# A large cluster gets longer parts, so that its one scheduler sees no more than this.
_PARTS_A_SECOND = 50
# These two bound the client's memory.
_PART_CHARACTERS = 1 << 20
_PARTS_FOR_A_THREAD = 3


@dataclass(frozen=True)
class Summary:
    """How many positions were solved, and how many became error rows."""

    solved: int
    refused: int


@overload
def solve_file(
    client: Client,
    puzzle: Literal["megaminx"],
    source: _Path,
    destination: _Path,
    **options: Unpack[MegaminxOptions],
) -> Summary: ...
@overload
def solve_file(
    client: Client,
    puzzle: Literal["cube"],
    source: _Path,
    destination: _Path,
    **options: Unpack[CubeOptions],
) -> Summary: ...
def solve_file(
    client: Client, puzzle: str, source: _Path, destination: _Path, **options: Any
) -> Summary:
    """Writes to `destination` what `twistable PUZZLE solve -i SOURCE` prints.

    The options are those of the puzzle's `solve`. `tables` is a folder on each worker. Each of a
    worker's threads solves one position at a time, so `threads` limits only a table build.
    """
    source, destination = os.fspath(source), Path(destination)
    if puzzle not in _options.SOLVING:
        raise OptionsError(f"a cluster solves `megaminx` or `cube`, not `{puzzle}`")
    _check_files(Path(source), destination)
    _options.check_names(options, _options.SOLVING[puzzle])
    if puzzle == "megaminx" and options.get("notation") is None:
        options["notation"] = _notation(source, options.get("to"))
    # Most mistakes in the options are raised here, without the cluster.
    _native.solve_part(puzzle, options, [], source)

    cutter = _Cutter(_read(_native.Reader(puzzle, source), source), Path(source).stat().st_size)
    parts = _in_order(client, _Task(puzzle, options, source), cutter)
    # The destination is emptied only once the workers have shown that they can answer.
    first = list(itertools.islice(parts, 1))
    solved, refused, has_warned = 0, 0, False
    with destination.open("w", encoding="utf-8", newline="\n") as output:
        for part in itertools.chain(first, parts):
            output.write(part.text)
            output.flush()
            solved += part.count - part.refused
            refused += part.refused
            if part.caveat and not has_warned:
                _note(source, part.caveat)
                has_warned = True
    return Summary(solved, refused)


def _check_files(source: Path, destination: Path) -> None:
    if not source.exists():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(source))
    if not source.is_file():
        raise OptionsError(f"{source} must be a plain file: it is read twice, to find its notation")
    if destination.exists() and destination.samefile(source):
        raise OptionsError(f"{source} is both the source and the destination")


def _notation(source: str, target: object) -> str | None:
    """One notation for the whole file: that of the first position to give one away."""
    texts = (entry[1] for entry in _native.Reader("megaminx", source) if isinstance(entry, tuple))
    told = map(_native.detect_notation, itertools.chain(texts, [str(target)]))
    return next(filter(None, told), None)


def _read(reader: _native.Reader, source: str) -> Iterator[_Entry]:
    for entry in reader:
        if isinstance(entry, InputError):
            yield entry
            continue
        line, text, note = entry
        if note:
            _note(f"{source}, line {line}", note)
        yield line, text


def _note(place: str, text: str) -> None:
    print(f"twistable: {place}: {text}", file=sys.stderr)


@dataclass(frozen=True)
class _Answers:
    """The output of one part."""

    text: str
    count: int
    refused: int
    caveat: str | None
    seconds: float


@dataclass(frozen=True)
class _Task:
    """What a worker does with each part."""

    puzzle: str
    options: Mapping[str, Any]
    file: str

    def solve(self, part: _Part) -> _Answers:
        start = time.perf_counter()
        readable = [entry for entry in part.entries if isinstance(entry, tuple)]
        found, caveat = _native.solve_part(self.puzzle, self.options, readable, self.file)
        in_turn = iter(found)
        answers = [next(in_turn) if isinstance(it, tuple) else it for it in part.entries]
        refused = sum(isinstance(answer, Error) for answer in answers)
        text = "".join(map(_row, answers))
        return _Answers(text, len(answers), refused, caveat, time.perf_counter() - start)


def _row(answer: _calls.Result) -> str:
    if isinstance(answer, Error):
        headline = str(answer).partition("\n")[0]
        return f"error: {headline}\n"
    return " | ".join(map(str, (answer, *answer.alternatives))) + "\n"


@dataclass(frozen=True)
class _Part:
    """Consecutive entries. Dask would search a bare list, item by item, for tasks."""

    entries: list[_Entry]


class _Cutter:
    """Cuts a file into parts that are sized by the clock."""

    def __init__(self, entries: Iterator[_Entry], file_bytes: int) -> None:
        self._entries = entries
        self._unread = file_bytes
        self._count = 1

    def cut(self, threads: int) -> _Part | None:
        # Parts shrink towards the end of the file, so that all the workers finish together.
        room = min(_PART_CHARACTERS, self._unread // (2 * threads))
        taken, characters = [], 0
        for entry in itertools.islice(self._entries, self._count):
            taken.append(entry)
            characters += 1 + len(entry[1] if isinstance(entry, tuple) else str(entry))
            if characters >= room:
                break
        self._unread -= characters
        return _Part(taken) if taken else None

    def learn(self, answers: _Answers, threads: int) -> None:
        seconds = max(_PART_SECONDS, threads / _PARTS_A_SECOND)
        # A few easy positions say little about the rest, so parts grow by steps.
        growth = min(16, seconds / max(answers.seconds, 1e-6))
        self._count = max(1, int(answers.count * growth))


def _in_order(client: Client, task: _Task, cutter: _Cutter) -> Iterator[_Answers]:
    """Each part's answers. Dask itself repeats the parts of a lost worker."""
    in_flight: deque[Future[_Answers]] = deque()
    priorities = itertools.count(0, -1)
    try:
        while True:
            # Workers may come and go.
            threads = max(1, sum(client.nthreads().values()))
            while len(in_flight) < threads * _PARTS_FOR_A_THREAD and (part := cutter.cut(threads)):
                future = client.submit(task.solve, part, pure=False, priority=next(priorities))
                in_flight.append(future)
            if not in_flight:
                return
            answers = in_flight[0].result()
            in_flight.popleft().release()
            cutter.learn(answers, threads)
            yield answers
    finally:
        for future in in_flight:
            future.release()
