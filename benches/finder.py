"""Measures the finder on the questions that speedcubers ask about random positions.

Needs a release build. Everything runs on one thread. Prints a Markdown table.
"""

from __future__ import annotations

import time

from figures import mean_and_error, print_row, run, run_json

# The positions are given in this many batches. Their times give the error of the mean time.
BATCHES = 5
# Each question's puzzle, the positions in a batch, and its flags.
QUESTIONS = [
    ("cube", 400, "--goal cross:any"),
    ("cube", 200, "--goal xcross:any"),
    ("megaminx", 100, "--goal star:any"),
    ("cube", 100, "--goal dr"),
    ("cube", 10, "--goal eo --then dr --then htr --then solved"),
    ("megaminx", 6, "--goal star:any" + " --then pair" * 5),
]


def batch(puzzle: str, count: int, flags: str) -> tuple[list[int], float]:
    """Each position's shortest answer, and the milliseconds for a position."""
    scrambles = run([puzzle, "scramble", "-n", str(count), "--effort", "instant"])
    start = time.perf_counter()
    answers = run_json([puzzle, "find", *flags.split()], scrambles)
    seconds = time.perf_counter() - start
    shortest: dict[str, int] = {}
    for answer in answers:
        shortest.setdefault(answer["case"], answer["turns"])
    assert len(shortest) == count
    return list(shortest.values()), 1000 * seconds / count


def main() -> None:
    print("| puzzle | question | positions | turns | ms each |\n|---|---|--:|--:|--:|")
    for puzzle, count, flags in QUESTIONS:
        # A first batch builds the tables, and is left out.
        batches = [batch(puzzle, count, flags) for _ in range(1 + BATCHES)][1:]
        turns = [length for lengths, _ in batches for length in lengths]
        times = [milliseconds for _, milliseconds in batches]
        print_row(puzzle, f"`{flags}`", f"{len(turns):,}", *map(mean_and_error, (turns, times)))


if __name__ == "__main__":
    main()
