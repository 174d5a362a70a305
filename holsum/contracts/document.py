"""Documents, the blocks that a reader finds in them, and their sentences."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from holsum._helpers.words import Span, unwrap

__all__ = ["PROSE_ROLES", "ROLES", "Block", "Document", "Sentence", "Span"]

PROSE_ROLES = ("prose", "abstract", "item")
"""The roles of the sentences that a summary takes, unless it is told otherwise."""
ROLES = (
    *PROSE_ROLES,
    *("title", "heading", "caption", "reference", "note", "meta"),
    *("contents", "code", "table", "boilerplate"),
)


@dataclass(frozen=True, slots=True)
class Block:
    """Marks a span of `Document.text`, such as a paragraph, with its role and its place.

    Attributes:
        start: Where the block begins in the text, in code points.
        end: Where it ends, as in a slice.
        role: One of the roles of `Sentence`. None, for what the format does not mark, has the
            role inferred from the block's shape and words.
        section: The headings above it, outermost first. If empty, they are taken from the
            heading blocks before it.
        page: Its page or slide, from 1.
        time: How many seconds into a recording it begins.
        speaker: Who says it.
        level: For a heading, its depth from 1; 0 if that is not known.
    """

    start: int
    end: int
    role: str | None = None
    section: tuple[str, ...] = ()
    page: int | None = None
    time: float | None = None
    speaker: str | None = None
    level: int = 0


@dataclass(frozen=True)
class Document:
    """Holds a text and what its reader knows of it.

    Attributes:
        text: The whole text. A reader of marked-up files puts a blank line between paragraphs.
        name: What messages and `--show-source` call it, such as its path.
        title: Its title, if the file gives one.
        headings: The (start, end) spans of its headings. None has them inferred from the layout.
        sentences: The spans of a corpus's own sentence split. With them the pack's splitter is
            not used, and no role is inferred.
        blocks: Its blocks, in order and not overlapping. None has them inferred from the text.
        fields: For a row of a table, its other cells by column name; otherwise None.
    """

    text: str
    name: str = ""
    title: str | None = None
    headings: tuple[Span, ...] | None = None
    sentences: tuple[Span, ...] | None = None
    blocks: tuple[Block, ...] | None = None
    fields: Mapping[str, str] | None = field(default=None, hash=False)


@dataclass(frozen=True, slots=True)
class Sentence:
    """Holds a sentence or heading of a document, and says where it stands.

    `str(sentence)` is its text on one line.

    Attributes:
        text: The sentence as written: `documents[document].text[start:end]`.
        document: Its document's number, from 0.
        index: Its number within that document, from 0.
        start: Where it begins in the document's text, in code points.
        end: Where it ends, as in a slice.
        heading: Whether it is a title or a heading.
        role: What it is: "prose", "abstract", "item" (of a list), "title", "heading", "caption",
            "reference", "note", "meta" (a byline, date or keywords), "contents", "code", "table"
            or "boilerplate".
        section: The headings above it, outermost first.
        page: Its page or slide, from 1, if the format has them.
        time: How many seconds into a recording it comes, in subtitles and transcripts.
        speaker: Who says it, in subtitles and transcripts.
    """

    text: str
    document: int
    index: int
    start: int
    end: int
    heading: bool = False
    role: str = "prose"
    section: tuple[str, ...] = ()
    page: int | None = None
    time: float | None = None
    speaker: str | None = None

    def __str__(self) -> str:
        return unwrap(self.text)

    def to_dict(self) -> dict[str, Any]:
        """Return the attributes as plain data for JSON."""
        return asdict(self) | {"section": list(self.section)}
