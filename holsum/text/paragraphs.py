"""A document's paragraphs: the units that have a role, each split into sentences."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from holsum._helpers.words import LINE_BREAK
from holsum.contracts.document import Block, Document, Span
from holsum.packs import Pack

HEADING_ROLES = ("title", "heading")
_UNSPLIT_ROLES = (*HEADING_ROLES, "code")
_UNMARKED = Block(0, 0)


@dataclass(slots=True)
class Paragraph:
    """Holds a paragraph, heading or list item while its role and place are worked out.

    Attributes:
        spans: Its sentences.
        text: Its text, from the first sentence to the last.
        role: None until the format, its shape or its section gives it one; prose if none does.
        level: For a heading, its depth from 1; 0 while that is not known.
        section: The headings above it.
        time: When it is said, if its own text tells.
        speaker: Who says it, if its own text tells.
    """

    spans: list[Span]
    text: str
    role: str | None = None
    level: int = 0
    section: tuple[str, ...] = ()
    time: float | None = None
    speaker: str | None = None


class BlockIndex:
    """Finds the block at an offset in a document's text."""

    def __init__(self, document: Document) -> None:
        self._blocks = document.blocks or ()
        self._starts = [block.start for block in self._blocks]

    def at(self, offset: int) -> Block:
        """Return the block that holds the offset, or one that says nothing if none does."""
        after = bisect_right(self._starts, offset)
        if after and offset < self._blocks[after - 1].end:
            return self._blocks[after - 1]
        return _UNMARKED


def find_paragraphs(document: Document, pack: Pack) -> list[Paragraph]:
    """Split a document into paragraphs, with the roles that its blocks and headings declare."""
    text, paragraphs = document.text, []
    if document.sentences is not None:
        blocks = BlockIndex(document)
        for start, end in document.sentences:
            block = blocks.at(start)
            paragraphs.append(Paragraph([(start, end)], text[start:end], block.role, block.level))
    else:
        for start, end, block in _passages(document):
            if start < end:
                paragraphs += _split_passage(text, start, end, block, pack)
    return _with_headings(paragraphs, document) if document.headings else paragraphs


def _passages(document: Document) -> Iterator[tuple[int, int, Block]]:
    """Yield the spans that no sentence crosses, each with one of its blocks.

    They cover the whole text, since a reader may have left some of it out of its blocks.
    """
    text, start, end, last = document.text, 0, 0, _UNMARKED
    for block in document.blocks or ():
        gap = text[end : block.start]
        if last is _UNMARKED or not _continues(last, block, gap):
            yield start, end, last
            if not gap.isspace():
                yield end, block.start, _UNMARKED
            start = max(block.start, end)
        end, last = max(block.end, end), block
    yield start, end, last
    yield end, len(text), _UNMARKED


def _continues(last: Block, block: Block, gap: str) -> bool:
    """Tell whether a block is the rest of the paragraph before it, on a new page or cue."""
    return (
        gap in ("", " ", "\n")
        and (last.page, last.time) != (block.page, block.time)
        and (last.role, last.speaker, last.section) == (block.role, block.speaker, block.section)
    )


def _split_passage(text: str, start: int, end: int, block: Block, pack: Pack) -> list[Paragraph]:
    """Split a passage into sentences. One without a role may hold many paragraphs."""
    spans = pack.split(text[start:end])
    if start:
        spans = [(start + first, start + last) for first, last in spans]
    if not spans:
        return []
    if block.role in _UNSPLIT_ROLES:
        spans = [(spans[0][0], spans[-1][1])]
    groups = [spans] if block.role else _group(spans, text)
    return [
        Paragraph(some, text[some[0][0] : some[-1][1]], block.role, block.level) for some in groups
    ]


def _group(spans: list[Span], text: str) -> list[list[Span]]:
    """Group sentences into paragraphs, at the line breaks between them."""
    groups: list[list[Span]] = []
    reached = -1
    for span in spans:
        if reached < 0 or LINE_BREAK.search(text, reached, span[0]):
            groups.append([span])
        else:
            groups[-1].append(span)
        reached = span[1]
    return groups


def _with_headings(paragraphs: list[Paragraph], document: Document) -> list[Paragraph]:
    """Make a heading of each sentence that begins in one of `Document.headings`."""
    headings = sorted(document.headings or ())
    starts = [start for start, _ in headings]

    def is_heading(span: Span) -> bool:
        after = bisect_right(starts, span[0])
        return after > 0 and span[0] < headings[after - 1][1]

    marked = []
    for paragraph in paragraphs:
        if paragraph.role or not any(map(is_heading, paragraph.spans)):
            marked.append(paragraph)
            continue
        for heading, run in groupby(paragraph.spans, is_heading):
            spans = list(run)
            text = document.text[spans[0][0] : spans[-1][1]]
            marked.append(Paragraph(spans, text, "heading" if heading else None))
    return marked
