"""How many random positions are wanted, and from which seed."""

import operator
from typing import TypeAlias

from ._errors import OptionsError

# A number, or 256 bits as 64 hexadecimal digits.
Seed: TypeAlias = int | str


def count(value: int, name: str = "count") -> int:
    if not 0 <= operator.index(value) < 2**64:
        raise OptionsError(f"{name} must be from 0 to 2**64 - 1, not {value}")
    return operator.index(value)


def seed(value: Seed | None) -> str | None:
    """A seed as text. For `None`, the compiled part draws one from the system."""
    return value if value is None or isinstance(value, str) else str(int(count(value, "seed")))
