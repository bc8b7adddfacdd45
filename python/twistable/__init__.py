"""Short solutions at look-up speed for the megaminx, the Rubik's cube and the magic board.

>>> import twistable
>>> print(twistable.board.solve("58764123"))
AB

The modules `megaminx`, `cube` and `board` have the same five functions: `solve`, `solve_many`,
`solve_iter`, `scramble` and `scramble_many`. The first two have those of any other
puzzle, a `twistable.puzzle.Definition`, too: `shorten`, `Position`, `find`, `find_set` and more.
`twistable.scramble` draws a WCA event's scramble, and `twistable.dask` solves a file on a cluster.
"""

from . import _native, board, cube, megaminx, puzzle
from ._errors import Error, InputError, OptionsError, TableError, UnsolvedError
from ._events import Scramble, scramble, scramble_many
from ._find import Algorithm, Case, Stage
from ._native import Solution
from ._options import Effort, Metric, SolveOptions
from ._position import Notation, PositionLike

__version__: str = _native.VERSION

CubeOptions = SolveOptions
MegaminxOptions = SolveOptions

__all__ = [
    "Algorithm",
    "Case",
    "CubeOptions",
    "Effort",
    "Error",
    "InputError",
    "MegaminxOptions",
    "Metric",
    "Notation",
    "OptionsError",
    "PositionLike",
    "Scramble",
    "Solution",
    "SolveOptions",
    "Stage",
    "TableError",
    "UnsolvedError",
    "board",
    "cube",
    "megaminx",
    "puzzle",
    "scramble",
    "scramble_many",
]
