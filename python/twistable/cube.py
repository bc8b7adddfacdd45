"""The Rubik's cube. Its functions are those of `Definition("cube")`."""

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

_CUBE = puzzle.Definition("cube")


class Position(puzzle.Position):
    """A legal position of the cube, from a scramble or facelets."""

    __slots__ = ()
    definition = _CUBE


random = Position.random
solve = _CUBE.solve
solve_many = _CUBE.solve_many
solve_iter = _CUBE.solve_iter
shorten = _CUBE.shorten
scramble = _CUBE.scramble
scramble_many = _CUBE.scramble_many
scramble_set = _CUBE.scramble_set
find = _CUBE.find
find_set = _CUBE.find_set
depths = _CUBE.depths
