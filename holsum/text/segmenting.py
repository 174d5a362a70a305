"""From a document to its sentences, each with its role and its place."""

from dataclasses import replace

from holsum._helpers.words import LINE_BREAK, count_words, unwrap
from holsum.contracts.document import Block, Document, Sentence, Span
from holsum.packs import Pack
from holsum.packs.paragraphs import LIST_ITEM
from holsum.packs.sentences import CLOSERS

from .paragraphs import HEADING_ROLES, BlockIndex, Paragraph, find_paragraphs

_LONGEST_HEADING = 16
"""In words."""
_Place = tuple[tuple[str, ...], int | None, float | None, str | None]


def segment(document: Document, number: int, pack: Pack, join: bool = False) -> list[Sentence]:
    """Split a document into sentences, leaving out nothing but the space between them.

    Args:
        document: The document.
        number: Its number among those that are summarized together.
        pack: Its language.
        join: Whether a sentence that opens on a connective is made one with the one before it.
    """
    paragraphs = find_paragraphs(document, pack)
    if document.headings is None and document.sentences is None:
        paragraphs = _guess_headings(paragraphs, document.text, pack)
    _assign_sections(paragraphs)
    sentences = _sentences(paragraphs, document, number)
    return _join_connectives(sentences, document.text, pack) if join else sentences


def _sentences(paragraphs: list[Paragraph], document: Document, number: int) -> list[Sentence]:
    """Make the sentences. Each has the page, time and speaker of the block that it begins in."""
    text, blocks = document.text, document.blocks and BlockIndex(document)
    sentences: list[Sentence] = []
    for paragraph in paragraphs:
        role, heading = paragraph.role or "prose", paragraph.role in HEADING_ROLES
        place: _Place = paragraph.section, None, paragraph.time, paragraph.speaker
        for start, end in paragraph.spans:
            if blocks:
                place = _place(paragraph, blocks.at(start))
            sentences.append(
                Sentence(text[start:end], number, len(sentences), start, end, heading, role, *place)
            )
    return sentences


def _place(paragraph: Paragraph, block: Block) -> _Place:
    """Return a sentence's section, page, time and speaker. What the reader says comes first."""
    time = paragraph.time if block.time is None else block.time
    return block.section or paragraph.section, block.page, time, block.speaker or paragraph.speaker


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


def _assign_sections(paragraphs: list[Paragraph]) -> None:
    above: list[Paragraph] = []
    section: tuple[str, ...] = ()
    for paragraph in paragraphs:
        if paragraph.role == "heading":
            while above and (above[-1].level or 9) >= (paragraph.level or 9):
                above.pop()
            paragraph.section = section[: len(above)]
            section = (*paragraph.section, unwrap(paragraph.text))
            above.append(paragraph)
        else:
            paragraph.section = section


def _guess_headings(paragraphs: list[Paragraph], text: str, pack: Pack) -> list[Paragraph]:
    spans = [span for paragraph in paragraphs for span in paragraph.spans]
    roles = [paragraph.role for paragraph in paragraphs for _ in paragraph.spans]
    return [
        Paragraph([span], text[span[0] : span[1]], role or ("heading" if heading else None))
        for span, role, heading in zip(
            spans, roles, _guessed_headings(spans, text, pack), strict=True
        )
    ]


def _guessed_headings(spans: list[Span], text: str, pack: Pack) -> list[bool]:
    """A heading is short and stands apart with no sentence mark, in a text that uses them."""
    marks = (*pack.spec.sentences.marks, *pack.spec.sentences.tight_marks)
    unmarked = [
        i
        for i, (start, end) in enumerate(spans)
        if not text[start:end].rstrip(f"{CLOSERS} ").endswith(marks)
    ]
    headings = [False] * len(spans)
    if len(unmarked) <= len(spans) * 2 / 3:
        for i in unmarked:
            start, end = spans[i]
            headings[i] = bool(
                i + 1 < len(spans)
                # The last sentence of a paragraph may just have lost its mark.
                and (
                    i == 0
                    or LINE_BREAK.search(text, spans[i - 1][1], start)
                    or not LINE_BREAK.search(text, end, spans[i + 1][0])
                )
                and not (text[start].islower() or LIST_ITEM.match(text, start))
                and 0 < count_words(text[start:end]) <= _LONGEST_HEADING
            )
    return headings
