"""Runs each page's `sh` blocks, in order, in an empty folder with the program on PATH."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    programs = Path(os.environ["TWISTABLE_BIN"]).parent
    environment = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    count = 0
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
        with tempfile.TemporaryDirectory() as folder:
            for block in re.findall(r"^```sh\n(.*?)^```", page.read_text(), re.M | re.S):
                done = subprocess.run(
                    ["bash", "-ec", block],
                    cwd=folder,
                    env=environment,
                    stdin=subprocess.DEVNULL,
                    capture_output=True,
                    text=True,
                    timeout=300,
                    check=False,
                )
                if done.returncode != 0:
                    sys.exit(f"{page.name}: exit {done.returncode} from\n{block}{done.stderr}")
                count += 1
    if count == 0:
        sys.exit("found no example to run")
    print(f"{count} shell examples ran")


if __name__ == "__main__":
    main()
