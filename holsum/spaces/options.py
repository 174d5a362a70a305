"""The options that choose a space, and the space they come to."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from holsum.contracts.options import Option
from holsum.errors import UsageError, suggestion

from . import Space, TermSpace
from .random_indexing import NON_ZERO, WIDEST_WINDOW, RandomIndex

_IN_MEMORY = ("terms", "random")


def _between(least: int, most: int) -> Callable[[Any], int]:
    def number(value: Any) -> int:
        if not least <= (converted := int(str(value))) <= most:
            raise ValueError(f"give a number from {least} to {most}")
        return converted

    return number


DIMENSIONS = Option(
    "dimensions", None, "Dimensions of a random index. Default: 500.", _between(NON_ZERO, 100_000)
)
WINDOW = Option(
    "window",
    None,
    "Terms on each side that are a term's context. Default: 2.",
    _between(1, WIDEST_WINDOW),
)


def space_options(default: str) -> list[Option]:
    about = "A stored word space's file; or terms, or random for an index of the text alone."
    return [Option("space", default, about, _opened), DIMENSIONS, WINDOW]


def choose_space(space: Any, dimensions: int | None, window: int | None, seed: int) -> Space:
    """From the settled values of `space_options`."""
    if space == "terms":
        return TermSpace()
    if space == "random":
        return RandomIndex(dimensions or RandomIndex.dimensions, window or RandomIndex.window, seed)
    for name, given in (("dimensions", dimensions), ("window", window)):
        if given not in (None, own := getattr(space.info, name)):
            raise UsageError(f"{space.path}: the space was made with {name} {own}; drop --{name}")
    stored: Space = space
    return stored


def _opened(space: Any) -> Any:
    """A name as it is, and a path as an open space."""
    if space in _IN_MEMORY:
        return space
    from .stored import WordSpace

    if isinstance(space, WordSpace):
        return space
    if not isinstance(space, str | os.PathLike):
        raise TypeError("give a path or a WordSpace")
    if isinstance(space, str) and space.isalpha() and not Path(space).exists():
        remedy = suggestion(space, _IN_MEMORY)
        raise UsageError(f"unknown space {space!r}, and no such file; {remedy}")
    return WordSpace(space)
