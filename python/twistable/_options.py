"""The keyword arguments of each call. `None` stands for an option's default."""

import os
from collections.abc import Mapping
from typing import Literal, TypedDict


class ScrambleOptions(TypedDict, total=False):
    effort: Literal["instant", "fast", "normal", "best"] | None
    tables: str | os.PathLike[str] | None
    threads: int | None


class MegaminxScrambleOptions(ScrambleOptions, total=False):
    notation: Literal["twizzle", "cstimer", "cayleypy"] | None


class SearchOptions(ScrambleOptions, total=False):
    metric: Literal["turn", "step"] | None
    to: str | None
    solutions: int | None
    max_length: int | None
    time: float | None


class MegaminxOptions(SearchOptions, MegaminxScrambleOptions, total=False):
    colors: Literal[6, 12] | None


class CubeOptions(SearchOptions, total=False):
    faces: str | None


SOLVING: Mapping[str, type] = {"megaminx": MegaminxOptions, "cube": CubeOptions}
SCRAMBLING: Mapping[str, type] = {"megaminx": MegaminxScrambleOptions, "cube": ScrambleOptions}


def check_names(options: Mapping[str, object], known: type) -> None:
    """Refuses an option that a call does not have. The compiled part checks the values."""
    for name in options:
        if name not in known.__annotations__:
            choices = ", ".join(sorted(known.__annotations__))
            raise TypeError(f"there is no option `{name}` here: choose from {choices}")
