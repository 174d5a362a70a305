"""Headlines, by the methods that plugins offer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from . import registry
from .files import Source
from .method import Option, settle
from .packs import Pack
from .summarizer import Summarizer


@dataclass(frozen=True)
class HeadlineMethod:
    """A named way to write a headline: `write(text, bytes, **options)`."""

    name: str
    write: Callable[..., str]
    options: Sequence[Option] = ()
    help: str = ""


def headline(
    source: Source,
    language: str | Pack | None = None,
    method: str | None = None,
    bytes: int = 75,
    **options: Any,
) -> str:
    """A headline of at most `bytes` bytes."""
    chosen: HeadlineMethod = registry.find("holsum_headline_methods", method or "span", "method")
    settings = settle(f"method {chosen.name}", chosen.options, options)
    return chosen.write(Summarizer(language).prepare(source), bytes, **settings)
