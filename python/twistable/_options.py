"""The keyword arguments of each call. `None` stands for an option's default."""

import os
from collections.abc import Mapping
from typing import Any, Literal, TypeAlias, TypedDict

from ._position import Notation, PositionLike

Effort: TypeAlias = Literal["instant", "fast", "normal", "best"]
Metric: TypeAlias = Literal["turn", "step", "htm", "qtm", "axial", "axial-step"]


class TableOptions(TypedDict, total=False):
    faces: str | None
    notation: Notation | None
    metric: Metric | None
    tables: str | os.PathLike[str] | None
    table_size: float | str | None
    tables_in_memory: bool | None
    threads: int | None


class DepthsOptions(TableOptions, total=False):
    moves: str | None


class EffortOptions(TableOptions, total=False):
    effort: Effort | None
    plan: str | None


class PlanOptions(DepthsOptions, EffortOptions, total=False):
    pass


class ShortenOptions(EffortOptions, total=False):
    max_length: int | None
    time: float | None
    memory: float | str | None


class SolveOptions(ShortenOptions, DepthsOptions, total=False):
    to: PositionLike | None
    solutions: int | None
    optimal: bool | None
    colors: Literal[6, 12] | None
    face_order: str | None


class FindOptions(DepthsOptions, total=False):
    goal: PositionLike | None
    then: str | list[str] | tuple[str, ...] | None
    time: float | None
    auf: bool | None
    cost: str | None
    ease: str | None
    slack: int | None
    max_length: int | None
    solutions: int | None
    face_order: str | None


def checked(options: Mapping[str, Any], known: type) -> dict[str, Any]:
    """A copy of a call's options, if it has them all. The compiled part checks the values."""
    for name in options:
        if name not in known.__annotations__:
            choices = ", ".join(sorted(known.__annotations__))
            raise TypeError(f"there is no option `{name}` here: choose from {choices}")
    return dict(options)
