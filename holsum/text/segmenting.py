"""From a document to its sentences, each with its role and its place."""

from collections.abc import Sequence
from dataclasses import replace

from holsum.contracts.document import Block, Document, Sentence
from holsum.packs import Pack

from .cues import Cues, cues_of
from .headings import assign_levels, assign_sections, find_headings
from .markup import markup_blocks
from .paragraphs import HEADING_ROLES, UNMARKED, BlockIndex, Paragraph, find_paragraphs, overlay
from .parts import mark_parts
from .shapes import mark_notices, mark_shapes
from .transcripts import transcript_blocks


def segment(document: Document, number: int, pack: Pack, join: bool = False) -> list[Sentence]:
    """Split a document into sentences, leaving out nothing but the space between them.

    Args:
        document: The document.
        number: Its number among those that are summarized together.
        pack: Its language.
        join: Whether a sentence that opens on a connective is made one with the one before it.
    """
    if document.sentences is None:
        blocks, paragraphs = _infer_structure(document, pack)
    else:
        blocks = document.blocks or ()
        paragraphs = find_paragraphs(document, blocks, pack)
    assign_sections(paragraphs)
    sentences = _sentences(paragraphs, blocks, document.text, number)
    return _join_connectives(sentences, document.text, pack) if join else sentences


def _infer_structure(document: Document, pack: Pack) -> tuple[Sequence[Block], list[Paragraph]]:
    """Return a document's blocks and paragraphs, with the roles that its reader left open.

    The surest signs are read first: markup, then each paragraph's own shape, then headings, and
    last the parts that those announce.
    """
    text, cues, declared = document.text, cues_of(pack), document.blocks or ()
    unmarked = document.headings is None and not any(b.role in HEADING_ROLES for b in declared)
    blocks = overlay(declared, _blocks_in_lines(text, cues, unmarked))
    paragraphs = find_paragraphs(document, blocks, pack)
    if paragraphs:
        mark_shapes(paragraphs, cues)
        mark_notices(paragraphs, cues)
        if document.headings != ():
            paragraphs = find_headings(paragraphs, cues, guess=unmarked)
        assign_levels(paragraphs, cues)
        mark_parts(paragraphs, cues)
    return blocks, paragraphs


def _blocks_in_lines(text: str, cues: Cues, with_markup: bool) -> list[Block]:
    """Find a transcript's turns or typed markup, whatever the line breaks and spaces."""
    # Each replacement keeps the offsets.
    for odd, plain in (("\r\n", " \n"), ("\r", "\n"), ("\xa0", " "), ("\ufeff", " ")):
        if odd[0] in text:
            text = text.replace(odd, plain)
    return list(transcript_blocks(text, cues)) or (list(markup_blocks(text)) if with_markup else [])


def _sentences(
    paragraphs: list[Paragraph], blocks: Sequence[Block], text: str, number: int
) -> list[Sentence]:
    """Make the sentences. Each has the page, time and speaker of the block that it begins in."""
    index = BlockIndex(blocks)
    sentences: list[Sentence] = []
    for paragraph in paragraphs:
        role, heading = paragraph.role or "prose", paragraph.role in HEADING_ROLES
        for start, end in paragraph.spans:
            block = index.at(start) if blocks else UNMARKED
            sentence = Sentence(
                text[start:end], number, len(sentences), start, end, heading, role,
                block.section or paragraph.section, block.page, block.time, block.speaker,
            )  # fmt: skip
            sentences.append(sentence)
    return sentences


def _join_connectives(sentences: list[Sentence], text: str, pack: Pack) -> list[Sentence]:
    """Join each sentence that opens on a connective to the last, if they are of one kind."""
    joined: list[Sentence] = []
    for sentence in sentences:
        if (
            joined
            and not sentence.heading
            and (joined[-1].role, joined[-1].speaker) == (sentence.role, sentence.speaker)
            and pack.opens_with("connectives", pack.tokenize(sentence.text))
        ):
            last = joined.pop()
            sentence = replace(last, text=text[last.start : sentence.end], end=sentence.end)
        joined.append(replace(sentence, index=len(joined)))
    return joined
