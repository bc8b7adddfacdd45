"""The megaminx, with twelve colours or six. Its functions are those of `Definition("megaminx")`."""

from . import puzzle

__all__ = [
    "Position",
    "depths",
    "find",
    "find_set",
    "random",
    "scramble",
    "scramble_many",
    "scramble_set",
    "shorten",
    "solve",
    "solve_iter",
    "solve_many",
]

_MEGAMINX = puzzle.Definition("megaminx")


class Position(puzzle.Position):
    """A legal position of the megaminx, from a scramble, stickers or CayleyPy's 120 labels."""

    __slots__ = ()
    definition = _MEGAMINX

    @property
    def colors(self) -> int:
        """How many colours the puzzle has: 6 or 12."""
        return len(set(self.stickers))


random = Position.random
solve = _MEGAMINX.solve
solve_many = _MEGAMINX.solve_many
solve_iter = _MEGAMINX.solve_iter
shorten = _MEGAMINX.shorten
scramble = _MEGAMINX.scramble
scramble_many = _MEGAMINX.scramble_many
scramble_set = _MEGAMINX.scramble_set
find = _MEGAMINX.find
find_set = _MEGAMINX.find_set
depths = _MEGAMINX.depths
