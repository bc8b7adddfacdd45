"""Runs twistable beside csTimer and cubing.js, one thread each, in one run.

Needs cargo, Node.js with npm, and for --plot matplotlib. Prints a Markdown table.
"""

from __future__ import annotations

import argparse
import json
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from figures import PROGRAM, ROOT, mean_and_error

PEERS_FOLDER = ROOT / "benches/peers"

# Each solver's name, how many positions it gets, and its command.
SOLVE = [PROGRAM, "megaminx", "solve", "--json", "--threads", "1"]
OURS = [
    ("instant", 2000, [*SOLVE, "--effort", "instant"]),
    ("fast", 2000, [*SOLVE, "--effort", "fast"]),
    ("normal", 500, [*SOLVE, "--effort", "normal"]),
    ("best", 120, [*SOLVE, "--effort", "best"]),
]
VARIANTS = [
    ("normal --colors 6", 300, [*SOLVE, "--colors", "6"]),
    ("normal --metric step", 300, [*SOLVE, "--metric", "step"]),
    ("best --metric step", 40, [*SOLVE, "--effort", "best", "--metric", "step"]),
]
PEERS = [
    ("csTimer", 30, ["node", str(PEERS_FOLDER / "peers.js"), "cstimer"]),
    ("cubing.js", 20, ["node", str(PEERS_FOLDER / "peers.js"), "cubing"]),
]


@dataclass(frozen=True)
class Result:
    name: str
    turns: list[int]
    steps: list[int]
    milliseconds: list[float]

    @property
    def seconds(self) -> float:
        return fmean(self.milliseconds) / 1000


def output(command: Sequence[str], text: str = "", folder: Path = ROOT) -> str:
    done = subprocess.run(
        command, input=text, cwd=folder, stdout=subprocess.PIPE, text=True, check=True
    )
    return done.stdout


def install() -> None:
    output(["cargo", "build", "--release", "--locked"])
    output(["npm", "install", "--no-package-lock", "--no-audit", "--no-fund"], folder=PEERS_FOLDER)


def steps_of(move: str) -> int:
    amount = int("".join(filter(str.isdigit, move)) or 1) % 5
    return min(amount, 5 - amount)


def measure(name: str, command: Sequence[str], scrambles: Sequence[str]) -> Result:
    lines = output(command, "\n".join(scrambles) + "\n").splitlines()
    # The first answer pays for every solver's set-up, so it is left out.
    answers = [json.loads(line) for line in lines if line.startswith("{")][1:]
    solutions = [answer["solution"].split() for answer in answers]
    return Result(
        name,
        turns=[len(moves) for moves in solutions],
        steps=[sum(map(steps_of, moves)) for moves in solutions],
        milliseconds=[answer["micros"] / 1000 for answer in answers],
    )


def table(results: Sequence[Result]) -> Iterator[str]:
    yield "| solver | positions | turns | steps | ms a solve |"
    yield "|---|--:|--:|--:|--:|"
    for result in results:
        cells = map(mean_and_error, (result.turns, result.steps, result.milliseconds))
        yield f"| {result.name} | {len(result.turns):,} | {' | '.join(cells)} |"


def plot(ours: Sequence[Result], peers: Sequence[Result], file: Path) -> None:
    import matplotlib.pyplot as plt

    plt.rcParams.update({"font.size": 11, "svg.hashsalt": "twistable"})
    figure, axes = plt.subplots(figsize=(7.5, 3.8), layout="constrained")
    for results, colour, line in ((ours, "#1668dc", "-"), (peers, "#777777", "")):
        points = [(result.seconds, fmean(result.turns)) for result in results]
        axes.plot(*zip(*points, strict=True), color=colour, linestyle=line, marker="o")
        for result, point in zip(results, points, strict=True):
            label = f"{result.name}, {point[1]:.0f}"
            axes.annotate(label, point, (6, 6), textcoords="offset points", color=colour)
    axes.set(xscale="log", xlim=(4e-7, 40), ylim=(50, 172))
    axes.set_xticks([1e-6, 1e-3, 1], ["1 µs", "1 ms", "1 s"])
    axes.set(xlabel="time a solve, one thread", ylabel="mean turns")
    axes.set_title("Solving a random megaminx: twistable's efforts (blue) and other solvers")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    figure.savefig(file, metadata={"Date": None, "Creator": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scrambles", type=Path, help="face turns, one scramble a line")
    parser.add_argument("--plot", type=Path, help="write length against time to this SVG file")
    arguments = parser.parse_args()

    install()
    draw = [PROGRAM, "megaminx", "scramble", "-n", "2001", "--effort", "instant"]
    text = arguments.scrambles.read_text() if arguments.scrambles else output(draw)
    scrambles = text.splitlines()
    # Tables that have lain idle are slow at first touch, so a first pass is thrown away.
    for metric in ("step", "turn"):
        output([*SOLVE, "--effort", "fast", "--metric", metric], text)
    ours, variants, peers = (
        [measure(name, command, scrambles[: count + 1]) for name, count, command in group]
        for group in (OURS, VARIANTS, PEERS)
    )
    print("\n".join(table(ours + variants + peers)))
    if arguments.plot:
        plot(ours, peers, arguments.plot)


if __name__ == "__main__":
    main()
