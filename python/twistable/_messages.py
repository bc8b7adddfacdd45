"""The library's messages, as Python's users are told them."""

import re
import sys
import warnings

# A flag, and any value that the message recommends for it.
_FLAG = re.compile(
    r"(?<![^ (])--([a-z][a-z-]+)(?: (\d+[KMG]|[A-Z]{6}|instant|cstimer|cayleypy|twizzle)\b)?"
)


def with_keywords(message: str) -> str:
    """Names each option by its keyword. Later lines quote the input, and are left alone."""
    headline, newline, quoted = message.partition("\n")
    return _FLAG.sub(_keyword, headline) + newline + quoted


def _keyword(flag: re.Match[str]) -> str:
    name, value = flag[1].replace("-", "_"), flag[2]
    return f'{name}="{value}"' if value else f"`{name}`"


def note(text: str) -> None:
    """Writes to `sys.stderr` and not to the descriptor, so that a notebook shows it."""
    print(f"twistable: {with_keywords(text)}", file=sys.stderr, flush=True)


def warn(caveat: str | None, stacklevel: int = 2) -> None:
    """Warns of a caveat, if there is one. `stacklevel` counts from this function's caller."""
    if caveat:
        warnings.warn(with_keywords(caveat), stacklevel=stacklevel + 1)
