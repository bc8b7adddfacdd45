"""Measures the megaminx's lengths and times on positions that are not random.

Needs a release build. Everything runs on one thread. Prints a Markdown table.
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from random import Random

from figures import mean_and_error, print_row, run_json

FACES = ["U", "F", "L", "BL", "BR", "R", "D", "B", "DR", "FR", "FL", "DL"]
STEPS = ["", "'"]
TURNS = ["", "'", "2", "2'"]
LAST_LAYER = ["U", "U2", "R U R' U R U2' R'", "F R U R' U' F'", "R U R' U' R' F R F'"]

# How many positions each effort gets, so that each takes some seconds.
COUNTS = {"fast": 400, "normal": 100}


def solve(scrambles: Sequence[str], metric: str, effort: str) -> list[str]:
    """The mean length, and the mean time in milliseconds."""
    # The first answer pays for the set-up, so it is asked for twice.
    text = "\n".join([scrambles[0], *scrambles]) + "\n"
    answers = run_json(["megaminx", "solve", "--metric", metric, "--effort", effort], text)[1:]
    return [
        mean_and_error([answer[f"{metric}s"] for answer in answers]),
        mean_and_error([answer["micros"] / 1000 for answer in answers]),
    ]


def walk(random: Random, length: int, amounts: Sequence[str]) -> str:
    """No move undoes the one before. Only a step may repeat it."""
    moves: list[tuple[str, str]] = []
    while len(moves) < length:
        move = (random.choice(FACES), random.choice(amounts))
        if not moves or move[0] != moves[-1][0] or (amounts == STEPS and move == moves[-1]):
            moves.append(move)
    return " ".join(face + amount for face, amount in moves)


def measure(name: str, scrambles: Sequence[str], metric: str) -> None:
    runs = (solve(scrambles[:count], metric, effort) for effort, count in COUNTS.items())
    print_row(name, *(cell for cells in runs for cell in cells))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int)
    random = Random(parser.parse_args().seed)
    draws = range(max(COUNTS.values()))

    print_row("positions", *(f"{what} at `{it}`" for it in COUNTS for what in ("length", "ms")))
    print("|---" + "|--:" * 2 * len(COUNTS) + "|")
    for length, metric in [(20, "step"), (30, "step"), (40, "step"), (20, "turn")]:
        scrambles = [walk(random, length, STEPS if metric == "step" else TURNS) for _ in draws]
        measure(f"scrambles of {length} {metric}s", scrambles, metric)
    measure("last layers", [" ".join(random.choices(LAST_LAYER, k=100)) for _ in draws], "turn")


if __name__ == "__main__":
    main()
