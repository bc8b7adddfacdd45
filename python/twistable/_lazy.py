"""Solving the positions of an iterable while it is being read."""

from __future__ import annotations

import itertools
import os
from collections.abc import Generator, Iterable, Iterator, Mapping
from typing import Any

from . import _calls, _native
from ._messages import warn
from ._position import PositionLike, texts_of

# How far reading may run ahead of the answers. More keeps the threads busy behind a slow position.
_AHEAD_FOR_A_THREAD = 64


def solve(
    puzzle: _native.Puzzle,
    positions: Iterable[PositionLike],
    keep_going: bool,
    options: Mapping[str, Any],
) -> Generator[_calls.Result, None, None]:
    """Not itself a generator, so that a mistake in the arguments is raised at the call."""
    options = _calls.solving_options(puzzle, options)
    texts = texts_of(puzzle, positions, options)
    # With no position, this only checks the options' values.
    _native.solve(puzzle, options, [], keep_going)
    # Like a file, what is in memory already can be searched for its notation.
    known = positions if isinstance(positions, list | tuple) else ()
    samples = [position for position in known if isinstance(position, str)]
    return _answers(puzzle, texts, samples, keep_going, options)


def _answers(
    puzzle: _native.Puzzle,
    texts: Iterator[str],
    samples: list[str],
    keep_going: bool,
    options: Mapping[str, Any],
) -> Generator[_calls.Result, None, None]:
    first = next(texts, None)
    if first is None:
        return
    stream = _native.Stream(puzzle, options, samples or [first], keep_going)
    ahead = _AHEAD_FOR_A_THREAD * (options.get("threads") or os.cpu_count() or 1)
    has_warned = False
    try:
        try:
            for text in itertools.chain([first], texts):
                caveat = stream.push(text)
                if caveat and not has_warned:
                    has_warned = True
                    warn(caveat)
                yield from stream.answers(ahead)
        except Exception:
            # The positions that came before the failure still get their answers.
            yield from stream.answers(0)
            raise
        yield from stream.answers(0)
    except KeyboardInterrupt:
        # So do those that are solved already, for which this does not wait.
        yield from stream.answers(ahead + 1)
        raise
    finally:
        stream.close()
