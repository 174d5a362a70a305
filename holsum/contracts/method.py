"""What a plugin hands over to add a way of summarizing or of writing headlines."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .document import PROSE_ROLES
from .options import Option

if TYPE_CHECKING:
    from holsum.packs import Pack


@dataclass(frozen=True)
class Method:
    """Names a way to choose sentences.

    Attributes:
        name: What `--method` calls it.
        select: Called as `select(text, budget, **options)` with a `Text` and a `Budget`. It returns
            numbers of `text.sentences`, the most wanted first. The summary takes those that fit,
            so a ranking of all of them will do.
        options: Its own options. One named `seed` gets the summarizer's seed.
        help: One sentence that describes it.
        keeps_order: Whether the summary keeps the order that `select` gave, not the source's.
        roles: The roles of the sentences that `text.body` offers it, unless the user names others.
        uses_references: Whether `evaluate` also passes `select` the task's human summaries, as the
            keyword `references`. Such a method is an upper bound, and works only there.
        around_mean: Whether `evaluate --length short` or `long` gives it two rows, just below and
            just above the people's mean length, as the paper does for a system that takes no range.
    """

    name: str
    select: Callable[..., Iterable[int]]
    options: Sequence[Option] = ()
    help: str = ""
    keeps_order: bool = False
    roles: Sequence[str] = PROSE_ROLES
    uses_references: bool = False
    around_mean: bool = False


@dataclass(frozen=True)
class HeadlineMethod:
    """Names a way to write a headline.

    Attributes:
        name: What `--method` calls it.
        write: Called as `write(text, bytes, **options)` with a `Text` and the limit. It returns a
            string, empty if nothing fits. One that is too long is cut after a word. BLAS has one
            thread meanwhile.
        options: Its own options.
        help: One sentence that describes it.
        preference: Rates the method for a language, given its `Pack`. When the user names no
            method, the one with the highest rating writes the headline. None is never the default.
    """

    name: str
    write: Callable[..., str]
    options: Sequence[Option] = ()
    help: str = ""
    preference: Callable[[Pack], float] | None = None
