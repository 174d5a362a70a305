"""Declares the options that choose a word space, and opens the space that they name."""

import os
from pathlib import Path
from typing import Any

from holsum.contracts.options import Option, number_range
from holsum.errors import UsageError, suggestion

from . import Space, TermSpace
from .random_indexing import NON_ZERO, WIDEST_WINDOW, RandomIndex

_IN_MEMORY = ("terms", "random")


DIMENSIONS = Option(
    "dimensions",
    None,
    "Dimensions of a random index. Default: 500.",
    number_range(NON_ZERO, 100_000),
)
WINDOW = Option(
    "window",
    None,
    "Terms on each side that are a term's context. Default: 2.",
    number_range(1, WIDEST_WINDOW),
)


def space_options(default: str) -> list[Option]:
    """Return the options `space`, `dimensions` and `window`, for a method that uses a word space.

    Args:
        default: The space to use if none is named: "terms" or "random".

    Returns:
        The options to give to `Method`. Their values go to `choose_space`.
    """
    about = "A stored word space's file; or terms, or random for an index of the text alone."
    return [Option("space", default, about, _open_space), DIMENSIONS, WINDOW]


def choose_space(space: Any, dimensions: int | None, window: int | None, seed: int) -> Space:
    """Open or build the word space that the options name.

    Args:
        space: The value of that option of `space_options`: "terms", "random" or a `WordSpace`.
        dimensions: The dimensions of a random index, or None for 500.
        window: The terms of context on each side in a random index, or None for 2.
        seed: The seed of its random labels.

    Returns:
        An object with the methods `context_vectors` and `idf` of `WordSpace`. For "terms",
        `context_vectors` returns None: each term is a dimension of its own.

    Raises:
        UsageError: A stored space was made with other dimensions or another window.
    """
    if space == "terms":
        return TermSpace()
    if space == "random":
        return RandomIndex(dimensions or RandomIndex.dimensions, window or RandomIndex.window, seed)
    for name, given in (("dimensions", dimensions), ("window", window)):
        if given not in (None, own := getattr(space.info, name)):
            raise UsageError(f"{space.path}: the space was made with {name} {own}; drop --{name}")
    stored: Space = space
    return stored


def _open_space(space: Any) -> Any:
    """Return a name as it is, and a path as an open space."""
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
