"""Documents, and the sentences that are slices of them."""

from dataclasses import dataclass

Span = tuple[int, int]
"""A start and an end in code points, as in a slice."""


@dataclass(frozen=True)
class Document:
    """A text and what its reader knows of it.

    A reader of marked-up files puts a blank line between paragraphs and gives the spans of its
    `headings`; None has them told from the layout. A corpus with a sentence split of its own
    gives `sentences`, and then the pack's splitter is not used and no heading is guessed.
    """

    text: str
    name: str = ""
    title: str | None = None
    headings: tuple[Span, ...] | None = None
    sentences: tuple[Span, ...] | None = None


@dataclass(frozen=True, slots=True)
class Sentence:
    """`documents[document].text[start:end]`, the sentence or heading number `index` there."""

    text: str
    document: int
    index: int
    start: int
    end: int
    heading: bool = False
