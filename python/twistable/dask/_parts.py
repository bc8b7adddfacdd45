"""Sharing out a file's entries among the workers, and gathering their answers in order."""

from __future__ import annotations

import asyncio
import itertools
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .. import _native
from .._errors import Error
from ._memory import MemoryWatch
from ._rows import Entry, Rows, headline

if TYPE_CHECKING:
    from distributed import Client, Future

# A part should dwarf the ten milliseconds or so that Dask spends on a task.
_PART_SECONDS = 2.0
# A large cluster gets longer parts, so that its one scheduler sees no more than this.
_PARTS_A_SECOND = 50
# These two bound the client's memory.
_PART_CHARACTERS = 1 << 20
_PARTS_FOR_A_THREAD = 3
# How long to wait for a part before asking whether Dask has stopped the workers.
_PATIENCE_SECONDS = 30.0


@dataclass(frozen=True)
class _Answers:
    """The output of one part."""

    text: str
    count: int
    solved: int
    # Why positions were refused, where their rows do not say.
    reasons: list[str]
    caveat: str | None
    seconds: float


@dataclass(frozen=True)
class Task:
    """What a worker does with each part."""

    rows: Rows

    def solve(self, part: _Part) -> _Answers:
        start, rows = time.perf_counter(), self.rows
        readable = [(line, text) for line, text, _ in part.entries if isinstance(text, str)]
        found, caveat = _native.solve_part(rows.puzzle, rows.options, readable, rows.source)
        in_turn = iter(found)
        answers = [next(in_turn) if isinstance(text, str) else text for _, text, _ in part.entries]
        errors = [answer for answer in answers if isinstance(answer, Error)]
        return _Answers(
            text="".join(map(rows.write, part.entries, answers)),
            count=len(answers),
            solved=len(answers) - len(errors),
            reasons=[headline(error) for error in errors if rows.is_competition],
            caveat=caveat,
            seconds=time.perf_counter() - start,
        )


@dataclass(frozen=True)
class _Part:
    """Consecutive entries. Dask would search a bare list, item by item, for tasks."""

    entries: list[Entry]


class Cutter:
    """Cuts a file into parts that are sized by the clock."""

    def __init__(self, entries: Iterator[Entry], file_bytes: int) -> None:
        self._entries = entries
        self._unread = file_bytes
        self._count = 1

    def cut(self, threads: int) -> _Part | None:
        # Parts shrink towards the end of the file, so that all the workers finish together.
        most = min(_PART_CHARACTERS, self._unread // (2 * threads))
        taken, characters = [], 0
        for entry in itertools.islice(self._entries, self._count):
            taken.append(entry)
            characters += 1 + len(str(entry.text))
            if characters >= most:
                break
        self._unread -= characters
        return _Part(taken) if taken else None

    def learn(self, answers: _Answers, threads: int) -> None:
        seconds = max(_PART_SECONDS, threads / _PARTS_A_SECOND)
        # A few easy positions say little about the rest, so parts grow by steps.
        growth = min(16, seconds / max(answers.seconds, 1e-6))
        self._count = max(1, int(answers.count * growth))


def in_order(client: Client, task: Task, cutter: Cutter, memory: MemoryWatch) -> Iterator[_Answers]:
    """Each part's answers. Dask itself repeats the parts of a lost worker."""
    in_flight: deque[Future[_Answers]] = deque()
    priorities = itertools.count(0, -1)
    memory.check()
    try:
        while True:
            # Workers may come and go.
            threads = max(1, sum(client.nthreads().values()))
            while len(in_flight) < threads * _PARTS_FOR_A_THREAD and (part := cutter.cut(threads)):
                future = client.submit(task.solve, part, pure=False, priority=next(priorities))
                in_flight.append(future)
            if not in_flight:
                return
            answers = _result(in_flight[0], memory)
            in_flight.popleft().release()
            cutter.learn(answers, threads)
            yield answers
    finally:
        for future in in_flight:
            future.release()


def _result(future: Future[_Answers], memory: MemoryWatch) -> _Answers:
    while True:
        try:
            return future.result(_PATIENCE_SECONDS)
        except (TimeoutError, asyncio.TimeoutError):
            # Workers may have joined since the start, and tables are not all that they may hold.
            if future.status != "pending":
                return future.result()
            memory.check()
