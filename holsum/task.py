"""One item of a corpus."""

from collections.abc import Sequence
from dataclasses import dataclass

from .document import Document


@dataclass(frozen=True)
class Task:
    """Documents to summarize together, and what people made of them.

    `references` are human summaries. An extract corpus adds its own split, `sentences`, and for
    each person the numbers of those chosen, `extracts`.
    """

    id: str
    documents: Sequence[Document | str]
    references: Sequence[str] = ()
    language: str | None = None
    query: str | None = None
    title: str | None = None
    sentences: Sequence[str] = ()
    extracts: Sequence[Sequence[int]] = ()
