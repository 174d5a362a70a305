"""A document's paragraphs: the units that have a role, each split into sentences."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from holsum._helpers.words import LINE_BREAK
from holsum.contracts.document import Block, Document, Span
from holsum.packs import Pack

from .cues import Label

HEADING_ROLES = ("title", "heading")
_UNSPLIT_ROLES = (*HEADING_ROLES, "code")
UNMARKED = Block(0, 0)


@dataclass(slots=True)
class Paragraph:
    """Holds a paragraph, heading or list item while its role and place are worked out.

    Attributes:
        spans: Its sentences.
        text: Its text, from the first sentence to the last.
        role: None until the format, its shape or its section gives it one; prose if none does.
        level: For a heading, its depth from 1; 0 while that is not known.
        is_declared: Whether it is a heading that came with a level, not just the look of one.
        is_finished: Whether it ends in a sentence mark; known only if its role was inferred.
        label: The entry of the pack's lists that it opens with, likewise.
        part: For a heading such as "References", the role that it announces.
        section: The headings above it.
    """

    spans: list[Span]
    text: str
    role: str | None = None
    level: int = 0
    is_declared: bool = False
    is_finished: bool = True
    label: Label | None = None
    part: str | None = None
    section: tuple[str, ...] = ()


class BlockIndex:
    """Finds the block at an offset in a document's text."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self._blocks = blocks
        self._starts = [block.start for block in self._blocks]

    def at(self, offset: int) -> Block:
        """Return the block that holds the offset, or one that says nothing if none does."""
        after = bisect_right(self._starts, offset)
        if after and offset < self._blocks[after - 1].end:
            return self._blocks[after - 1]
        return UNMARKED


def overlay(declared: Sequence[Block], found: list[Block]) -> Sequence[Block]:
    """Return a reader's blocks, with those that say nothing cut at the blocks found in the text."""
    if not (declared and found):
        return declared or found
    index = BlockIndex(found)
    edges = sorted({edge for block in found for edge in (block.start, block.end)})
    blocks = []
    for block in declared:
        if block.role or block.speaker or block.time is not None:
            blocks.append(block)
            continue
        inside = edges[bisect_right(edges, block.start) : bisect_left(edges, block.end)]
        for start, end in pairwise([block.start, *inside, block.end]):
            own = replace(index.at(start), section=block.section, page=block.page)
            blocks.append(replace(own, start=start, end=end))
    return blocks


def find_paragraphs(document: Document, blocks: Sequence[Block], pack: Pack) -> list[Paragraph]:
    """Split a document into paragraphs, with the roles that blocks and its headings declare."""
    text, paragraphs = document.text, []
    if document.sentences is not None:
        index = BlockIndex(blocks)
        paragraphs = [_paragraph([span], text, index.at(span[0])) for span in document.sentences]
    else:
        for start, end, block in _passages(text, blocks):
            if start < end:
                paragraphs += _split_passage(text, start, end, block, pack)
    return _with_headings(paragraphs, document) if document.headings else paragraphs


def _paragraph(spans: list[Span], text: str, block: Block) -> Paragraph:
    declared = block.role == "heading" and block.level > 0
    return Paragraph(spans, text[spans[0][0] : spans[-1][1]], block.role, block.level, declared)


def _passages(text: str, blocks: Sequence[Block]) -> Iterator[tuple[int, int, Block]]:
    """Yield the spans that no sentence crosses, each with one of its blocks.

    They cover the whole text, since a reader may have left some of it out of its blocks.
    """
    start, end, last = 0, 0, UNMARKED
    for block in blocks:
        gap = text[end : block.start]
        if last is UNMARKED or not _continues(last, block, gap):
            yield start, end, last
            if not gap.isspace():
                yield end, block.start, UNMARKED
            start = max(block.start, end)
        end, last = max(block.end, end), block
    yield start, end, last
    yield end, len(text), UNMARKED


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
    if block.role:
        return [_paragraph(spans, text, block)]
    paragraphs = list(_group(spans, text))
    if block.time is not None or (block.speaker and paragraphs[0].text.startswith(block.speaker)):
        paragraphs[0].role = "prose"  # Speech has no headings or captions, whatever its shape.
    return paragraphs


def _group(spans: list[Span], text: str) -> Iterator[Paragraph]:
    """Group sentences into paragraphs, at the line breaks between them."""
    first = 0
    for at, ((_, end), (start, _)) in enumerate(pairwise(spans), 1):
        gap = text[end:start]
        if gap != " " and ("\n" in gap or LINE_BREAK.search(gap)):
            yield Paragraph(spans[first:at], text[spans[first][0] : end])
            first = at
    yield Paragraph(spans[first:], text[spans[first][0] : spans[-1][1]])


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
            block = Block(0, 0, "heading" if heading else None)
            marked.append(_paragraph(list(run), document.text, block))
    return marked
