"""Short solutions at look-up speed for the megaminx, the Rubik's cube and the magic board.

>>> import twistable
>>> print(twistable.board.solve("58764123"))
AB

The modules `megaminx`, `cube` and `board` have the same four functions: `solve`, `solve_many`,
`scramble` and `scramble_many`. `twistable.dask` solves a file on a cluster.
"""

from . import _native, board, cube, megaminx
from ._errors import Error, InputError, OptionsError, TableError, UnsolvedError
from ._native import Solution
from ._options import CubeOptions, Effort, MegaminxOptions, Metric, Notation

__version__: str = _native.VERSION

__all__ = [
    "CubeOptions",
    "Effort",
    "Error",
    "InputError",
    "MegaminxOptions",
    "Metric",
    "Notation",
    "OptionsError",
    "Solution",
    "TableError",
    "UnsolvedError",
    "board",
    "cube",
    "megaminx",
]
