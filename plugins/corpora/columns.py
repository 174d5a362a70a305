"""Finding the columns of a data set by their usual names, in any letter case."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache

TEXTS = (
    *("documents", "text", "article", "document", "article_text", "dialogue", "report"),
    *("sentences", "content", "body", "src", "source", "input"),
)
REFERENCES = (
    *("references", "summaries", "summary", "highlights", "abstract", "target", "reference"),
    *("abstract_text", "tgt"),
)
"""The usual names of the two columns, the likeliest first."""
OF_ONE_SUMMARY = ("summary", "highlights", "abstract", "abstract_text", "tgt")
"""In these columns a list holds the sentences of one summary, and in others several summaries."""


def key(name: str) -> str:
    """Return the form in which names are compared: `article_text` for `Article text`."""
    return "_".join(unicodedata.normalize("NFKC", name).casefold().replace("-", " ").split())


def unnumbered(name: str) -> str:
    """Return a name's key without a number at its end: `summary` for `Summary 2`."""
    return re.sub(r"_?\d+$", "", key(name))


def matching(
    names: Collection[str], wanted: Sequence[str], by: Callable[[str], str] = key
) -> list[str]:
    """Return those of `names` that are `wanted`, in that order, an exact match first."""
    return list(_matching(tuple(names), tuple(wanted), by))


@lru_cache(maxsize=256)
def _matching(
    names: tuple[str, ...], wanted: tuple[str, ...], by: Callable[[str], str]
) -> tuple[str, ...]:
    return tuple(
        name for one in wanted for name in sorted(names, key=one.__ne__) if by(name) == key(one)
    )
