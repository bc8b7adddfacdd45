"""Exceptions. Each names `twistable` as its module, which tracebacks show and pickles store."""

from collections.abc import Iterable

from ._messages import with_keywords


class Error(Exception):
    """The base of this package's exceptions."""

    __module__ = "twistable"

    def __str__(self) -> str:
        return with_keywords(super().__str__())


class InputError(Error, ValueError):
    """Text that is not a position, or a position that no real puzzle can reach.

    `line` and `column` count from 1, and are `None` where the fault has no one place. `stickers`
    has those at fault, if any can be singled out, as indices from 0 into the sticker string.
    """

    __module__ = "twistable"

    def __init__(
        self,
        message: str,
        line: int | None = None,
        column: int | None = None,
        stickers: Iterable[int] = (),
    ) -> None:
        super().__init__(message)
        self.line = line
        self.column = column
        self.stickers = tuple(stickers)


class UnsolvedError(Error):
    """A legal position, on `line`, with no solution inside the limits that were set.

    `impossible` says that there is proved to be none. Otherwise the search gave up.
    """

    __module__ = "twistable"

    def __init__(self, message: str, line: int | None = None, impossible: bool = False) -> None:
        super().__init__(message)
        self.line = line
        self.impossible = impossible


class OptionsError(Error, ValueError):
    """An option has a value that it cannot take."""

    __module__ = "twistable"


class TableError(Error):
    """A table could not be built, stored or opened."""

    __module__ = "twistable"
