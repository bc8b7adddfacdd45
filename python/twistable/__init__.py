"""Short solutions at look-up speed for the megaminx, the Rubik's cube and the magic board.

>>> import twistable
>>> print(twistable.board.solve("58764123"))
AB

The modules `megaminx`, `cube` and `board` have the same five functions: `solve`, `solve_many`,
`solve_iter`, `scramble` and `scramble_many`. The first two modules also have `shorten`, `Position`
and the algorithm finder: `find`, `find_set` and `scramble_set`.
`twistable.puzzle` solves any puzzle from its definition, and `twistable.dask` a file on a cluster.
"""

from . import _native, board, cube, megaminx, puzzle
from ._errors import Error, InputError, OptionsError, TableError, UnsolvedError
from ._find import Algorithm, Case
from ._native import Solution
from ._options import CubeOptions, Effort, MegaminxOptions, Metric, Notation
from ._position import PositionLike

__version__: str = _native.VERSION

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
    "Solution",
    "TableError",
    "UnsolvedError",
    "board",
    "cube",
    "megaminx",
    "puzzle",
]
