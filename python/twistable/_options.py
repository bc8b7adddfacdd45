"""The keyword arguments of each call. `None` stands for an option's default."""

import os
from collections.abc import Mapping
from typing import Any, Literal, TypeAlias, TypedDict

from ._position import BasePosition, PositionLike

Effort: TypeAlias = Literal["instant", "fast", "normal", "best"]
Metric: TypeAlias = Literal["turn", "step", "htm", "qtm", "axial", "axial-step"]
Notation: TypeAlias = Literal["twizzle", "cstimer", "cayleypy"]


class TableOptions(TypedDict, total=False):
    tables: str | os.PathLike[str] | None
    table_size: float | str | None
    tables_in_memory: bool | None
    threads: int | None


class EffortOptions(TableOptions, total=False):
    effort: Effort | None


class NotationOptions(TypedDict, total=False):
    notation: Notation | None


class ScrambleOptions(EffortOptions, total=False):
    faces: str | None


class MegaminxScrambleOptions(ScrambleOptions, NotationOptions, total=False):
    pass


class ShortenOptions(EffortOptions, total=False):
    metric: Metric | None
    max_length: int | None
    time: float | None
    memory: float | str | None


class MegaminxShortenOptions(ShortenOptions, NotationOptions, total=False):
    pass


class SearchOptions(ShortenOptions, total=False):
    faces: str | None
    to: PositionLike | None
    solutions: int | None


class MegaminxOptions(SearchOptions, NotationOptions, total=False):
    colors: Literal[6, 12] | None


class CubeOptions(SearchOptions, total=False):
    optimal: bool | None
    face_order: str | None


class FindOptions(TableOptions, total=False):
    moves: str | None
    goal: str | BasePosition | None
    auf: bool | None
    metric: Metric | None
    cost: str | None
    ease: str | None
    slack: int | None
    max_length: int | None
    solutions: int | None


class MegaminxFindOptions(FindOptions, total=False):
    notation: Notation | None


class CubeFindOptions(FindOptions, total=False):
    face_order: str | None


class DepthsOptions(TableOptions, total=False):
    metric: Metric | None


class PlanOptions(DepthsOptions, EffortOptions, total=False):
    plan: str | None


class DefinedShortenOptions(PlanOptions, ShortenOptions, total=False):
    pass


class DefinedOptions(DefinedShortenOptions, total=False):
    solutions: int | None


SOLVING: Mapping[str, type] = {"megaminx": MegaminxOptions, "cube": CubeOptions}
SHORTENING: Mapping[str, type] = {"megaminx": MegaminxShortenOptions, "cube": ShortenOptions}
FINDING: Mapping[str, type] = {"megaminx": MegaminxFindOptions, "cube": CubeFindOptions}
SCRAMBLING: Mapping[str, type] = {"megaminx": MegaminxScrambleOptions, "cube": ScrambleOptions}


def checked(options: Mapping[str, Any], known: type) -> dict[str, Any]:
    """A copy of a call's options, if it has them all. The compiled part checks the values."""
    for name in options:
        if name not in known.__annotations__:
            choices = ", ".join(sorted(known.__annotations__))
            raise TypeError(f"there is no option `{name}` here: choose from {choices}")
    return dict(options)
