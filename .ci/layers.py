"""Checks that the library's imports run one way.

A layer may import only from those before it, and the modules of any one folder may not import
each other in a ring. Tests are exempt, and so are a module's imports from its own parent's file.
"""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"
ORDER = "base simd model geometry store prune search notation puzzles api formats view service"
LAYERS = ORDER.split()
# The puzzles are peers, so none may import another.
PEERS = ("puzzles",)

Module = tuple[str, ...]


def code_of(file: Path) -> str:
    """A file without its comments, and without the tests at its end."""
    text = re.sub(r"//.*", "", file.read_text())
    return re.split(r"#\[cfg\(test\)\]\s*(?:pub )?mod \w+ \{", text)[0]


def expand(tree: str) -> Iterator[Module]:
    """The paths in a `use` tree such as `a::{b, c::{d, e}}`."""
    while match := re.search(r"([\w:]*)\{([^{}]*)\}", tree):
        branches = (match[1] + part.strip() for part in match[2].split(",") if part.strip())
        tree = tree[: match.start()] + ",".join(branches) + tree[match.end() :]
    paths = (path.split()[0].removesuffix("::self") for path in tree.split(",") if path.strip())
    return (tuple(path.split("::")) for path in paths)


def paths_in(code: str, module: Module) -> Iterator[Module]:
    """Every path into the crate that some code names, from the crate's root."""
    trees = re.findall(r"\buse ((?:crate|super)::[^;]*);", code)
    trees += re.findall(r"(?<!use )\b(?:crate|super)(?:::\w+)+", code)
    for path in (path for tree in trees for path in expand(tree)):
        if path[0] == "crate":
            yield path[1:]
        else:
            yield module[: -path.count("super")] + path[path.count("super") :]


def resolve(path: Module, files: dict[Module, Path]) -> Module | None:
    """The module that defines a path, through re-exports. `None` if only `lib.rs` offers it."""
    module = max((path[:end] for end in range(len(path) + 1) if path[:end] in files), key=len)
    if len(module) == len(path):
        return module
    code, name = code_of(files[module]), path[len(module)]
    for tree in re.findall(r"\buse (?:self::)?([^;]*);", code):
        for source in expand(tree):
            if module and source[-1] == name and (*module, source[0]) in files:
                return resolve(module + source, files)
    return module if module and (name == "*" or re.search(rf"\b{name}\b", code)) else None


def first_difference(one: Module, other: Module) -> int | None:
    """Where two paths part. `None` if one module contains the other."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), None)


def faults() -> Iterator[str]:
    files: dict[Module, Path] = {}
    for file in sorted(SOURCE.rglob("*.rs")):
        parts = file.relative_to(SOURCE).with_suffix("").parts
        if parts[0] != "bin" and parts[-1] != "tests":
            files[parts[:-1] if parts[-1] in ("mod", "lib") else parts] = file
    imports: dict[Module, set[Module]] = {}
    for module, file in files.items():
        for path in paths_in(code_of(file), module) if module else ():
            target, place = resolve(path, files), f"{file.relative_to(SOURCE)}: {'::'.join(path)}"
            if target is None:
                if module[0] not in LAYERS[-2:]:
                    yield f"{place} comes through lib.rs, which only the last two layers may use"
            elif LAYERS.index(target[0]) > LAYERS.index(module[0]):
                yield f"{place} lies in a later layer"
            elif (fork := first_difference(module, target)) is not None:
                if module[:fork] == PEERS:
                    yield f"{place} belongs to another puzzle"
                imports.setdefault(module[: fork + 1], set()).add(target[: fork + 1])
    if not imports:
        yield "found no import to check"
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as ring:
        yield "a ring: " + " <- ".join("/".join(module) for module in ring.args[1])


if __name__ == "__main__":
    sys.exit("\n".join(sorted(set(faults()))) or None)
