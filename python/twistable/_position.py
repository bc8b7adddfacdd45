"""Positions as values, and the other forms in which a caller may give one."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Literal,
    Protocol,
    TypeAlias,
    TypeGuard,
    runtime_checkable,
)

from . import _draws, _native
from ._draws import Seed
from ._errors import InputError, UnsolvedError
from ._find import Algorithm
from ._messages import warn
from ._native import Solution
from ._typing import Self

if TYPE_CHECKING:
    from .puzzle import Definition

Notation: TypeAlias = Literal["twizzle", "cstimer", "cayleypy"]


@runtime_checkable
class Array(Protocol):
    """An array of NumPy, PyTorch or pandas, none of which needs to be installed."""

    def tolist(self) -> Any: ...


class Position:
    """A position, as the puzzle is held. Those that look the same are equal.

    Each puzzle has a subclass, such as `cube.Position` or `definition.Position`. It is made from
    any form of a position, and is solved by default. `notation`, `colors` and `face_order` are as
    for `solve`. What is no position raises an `InputError`.
    """

    __slots__ = ("_value",)
    definition: ClassVar[Definition]
    _value: _native.Position

    def __init__(
        self,
        position: PositionLike = "",
        *,
        notation: Notation | None = None,
        colors: Literal[6, 12] | None = None,
        face_order: str | None = None,
    ) -> None:
        options = {"notation": notation, "colors": colors, "face_order": face_order}
        self._value, caveat = self._read(position, options)
        warn(caveat)

    @classmethod
    def random(cls, *, seed: Seed | None = None) -> Self:
        """A position drawn uniformly from those that the puzzle's moves reach."""
        return cls._of(cls.definition._native.random(_draws.seed(seed)))

    @classmethod
    def is_legal(cls, position: PositionLike) -> bool:
        """Whether the puzzle's moves can make this position."""
        try:
            value, _ = cls._read(position, {})
            if not cls.definition._native.is_built_in:
                # Any pattern of a definition can be read. This refuses those that are out of reach.
                cls.definition.find(cls._of(value))
        except (InputError, UnsolvedError):
            return False
        return True

    def after(self, moves: MovesLike, *, notation: Notation | None = None) -> Self:
        """This position after any moves. A `Solution` brings its own notation."""
        puzzle = self.definition._native
        text, own_notation = spelled(puzzle, moves, notation)
        value, caveat = self._value.after(puzzle, {"notation": own_notation or notation}, text)
        warn(caveat)
        return self._of(value)

    @property
    def stickers(self) -> str:
        """The sticker string. A puzzle from a file has none, and gives its `text`."""
        return self._value.stickers()

    @property
    def text(self) -> str:
        """The megaminx's or the cube's stickers, or a KPattern's JSON. `str()` gives it too."""
        return str(self._value)

    @property
    def labels(self) -> list[int]:
        """CayleyPy's state. For a megaminx of six colours, it is one of those that look like it."""
        return self._value.labels()

    @property
    def is_solved(self) -> bool:
        """Whether it needs no move."""
        return self._value.is_solved()

    def inverse(self) -> Self:
        """The position that this one's solution makes of the solved puzzle."""
        return self._of(self._value.inverse())

    def svg(self) -> str:
        """A picture of the unfolded puzzle or, for a file's, a grid of its orbits."""
        return self._value.svg(self.definition._native)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"{self.definition.name}.Position({self.text!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._value == other._value

    def __hash__(self) -> int:
        return hash(self._value)

    def __reduce__(self) -> tuple[Any, tuple[str]]:
        # Stored pickles depend on this. A definition's own class has no name to be found by.
        is_own_class = type(self) is self.definition.Position
        return self.definition.position if is_own_class else type(self), (self.text,)

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        """Opens a pickle of version 0.1.0, which holds a definition and a pattern's text."""
        position = state["definition"].position(state["text"])
        self.__class__, self._value = type(position), position._value

    @classmethod
    def _of(cls, value: _native.Position) -> Self:
        position = object.__new__(cls)
        position._value = value
        return position

    @classmethod
    def _read(
        cls, position: PositionLike, options: Mapping[str, object]
    ) -> tuple[_native.Position, str | None]:
        puzzle = cls.definition._native
        return _native.Position.read(puzzle, options, text_of(puzzle, position, options))


# A mapping is a KPattern, and a sequence or an array has an item for each sticker.
PositionLike: TypeAlias = str | Position | Mapping[str, Any] | Sequence[int] | Sequence[str] | Array
MovesLike: TypeAlias = str | Solution | Algorithm | Iterable[str]


def text_of(puzzle: _native.Puzzle, position: object, options: Mapping[str, object]) -> str:
    """A position in any form, as text for the one reader that the command line uses too."""
    if isinstance(position, str):
        return position
    if isinstance(position, Position):
        return _text_for(puzzle, position, options.get("face_order"))
    if isinstance(position, Mapping):
        return json.dumps(position)
    items = position.tolist() if isinstance(position, Array) else position
    if not _is_sequence(items):
        raise TypeError(
            "a position must be a string, a Position, a KPattern's dictionary, or a list or array "
            f"of stickers, not {type(position).__name__}"
        )
    return json.dumps(list(flattened(items)), ensure_ascii=False)


def _text_for(puzzle: _native.Puzzle, position: Position, face_order: object) -> str:
    own, stickers = position.definition._native, position.text
    if own is not puzzle and not (own.is_built_in or puzzle.is_built_in):
        return position._value.text_for(own, puzzle)
    if (own.name, own.is_built_in) != (puzzle.name, puzzle.is_built_in):
        raise TypeError(f"a {own.name}'s position cannot be given to the {puzzle.name}")
    if face_order is None:
        return stickers
    # The reader will expect the cube's faces in that order.
    faces = {name: stickers[9 * index :][:9] for index, name in enumerate("URFDLB")}
    return "".join(faces.get(name, "") for name in str(face_order).upper())


def several(positions: Iterable[object]) -> Iterable[object]:
    if isinstance(positions, str | bytes | Position | Mapping):
        raise TypeError("expected several positions: use solve for one")
    return positions


def texts_of(
    puzzle: _native.Puzzle, positions: Iterable[object], options: Mapping[str, object]
) -> Iterator[str]:
    return (text_of(puzzle, position, options) for position in several(positions))


def spelled(puzzle: _native.Puzzle, moves: MovesLike, notation: object) -> tuple[str, str | None]:
    """Moves in any form as text, and their notation if they bring one that the puzzle needs."""
    if isinstance(moves, Solution):
        if puzzle.is_built_in and moves._puzzle != puzzle.name:
            raise TypeError(f"a {moves._puzzle}'s solution cannot be given to the {puzzle.name}")
        return str(moves), moves._notation if puzzle.has_notations else None
    if isinstance(moves, str | Algorithm):
        return str(moves), None
    return ("." if notation == "cayleypy" else " ").join(moves), None


def _is_sequence(value: object) -> TypeGuard[Sequence[Any]]:
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)


def flattened(items: Iterable[Any]) -> Iterator[int | str]:
    """Each sticker, however the faces and their rows are nested."""
    for item in items:
        if isinstance(item, int | str):
            yield item
        elif isinstance(item, float) and item.is_integer():
            yield int(item)
        elif _is_sequence(item):
            yield from flattened(item)
        elif isinstance(item, Array):
            yield from flattened([item.tolist()])
        else:
            raise TypeError(f"a sticker must be a whole number or a string, not {item!r}")
