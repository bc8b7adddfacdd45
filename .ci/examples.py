"""Runs each page's `sh` blocks, in order, in an empty folder with the program on PATH.

A `text` block that directly follows one is what it must print. There, `…` stands for any text.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EXAMPLE = re.compile(r"^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```)?", re.M | re.S)
# The README's first command is the same program, before it is installed.
CARGO_RUN = "```console\ncargo run --release --"


def is_shown(printed: str, shown: str) -> bool:
    pattern = ".*".join(re.escape(part) for part in shown.rstrip().split("…"))
    lines = (line.rstrip() for line in printed.rstrip().splitlines())
    return re.fullmatch(pattern, "\n".join(lines), re.S) is not None


def fault_of(block: str, shown: str, folder: str) -> str | None:
    programs = Path(os.environ["TWISTABLE_BIN"]).parent
    done = subprocess.run(
        ["bash", "-ec", block],
        cwd=folder,
        env=os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )
    if done.returncode != 0:
        return f"exit {done.returncode} from\n{block}{done.stderr}"
    if shown and not is_shown(done.stdout, shown):
        return f"{block}printed\n{done.stdout}and the page shows\n{shown}"
    return None


def main() -> None:
    pages = [Path(name) for name in sys.argv[1:]]
    faults, count = [], 0
    for page in pages or [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]:
        text = page.read_text().replace(CARGO_RUN, "```sh\ntwistable")
        with tempfile.TemporaryDirectory() as folder:
            for block, shown in EXAMPLE.findall(text):
                count += 1
                if fault := fault_of(block, shown, folder):
                    faults.append(f"{page.name}: {fault}")
    if faults or count == 0:
        sys.exit("\n".join(faults) or "found no example to run")
    print(f"{count} shell examples ran")


if __name__ == "__main__":
    main()
