"""The options that choose a space, and the space they come to."""

from typing import Any

from ..errors import UsageError, suggestion
from ..method import Option, at_least
from . import Space, TermSpace
from .random_indexing import NON_ZERO, RandomIndex

_IN_MEMORY = ("terms", "random")


def space_options(default: str) -> list[Option]:
    return [
        Option("space", default, "terms, or random for Random Indexing.", _checked),
        Option("dimensions", 500, "Dimensions of a random index.", at_least(NON_ZERO)),
        Option("window", 2, "Terms on each side that are a term's context.", at_least(1)),
    ]


def choose_space(space: Any, dimensions: int, window: int, seed: int) -> Space:
    """From the settled values of `space_options`."""
    return RandomIndex(dimensions, window, seed) if space == "random" else TermSpace()


def _checked(space: Any) -> Any:
    if space not in _IN_MEMORY:
        raise UsageError(f"unknown space {space!r}; {suggestion(str(space), _IN_MEMORY)}")
    return space
