"""From a document to its sentences, with the headings among them marked."""

from bisect import bisect_right

from holsum._helpers.words import LINE_BREAK, count_words
from holsum.contracts.document import Document, Sentence, Span
from holsum.packs import Pack
from holsum.packs.paragraphs import LIST_ITEM
from holsum.packs.sentences import CLOSERS

_LONGEST_HEADING = 16
"""In words."""


def segment(document: Document, number: int, pack: Pack, join: bool = False) -> list[Sentence]:
    """With `join`, a sentence that opens on a connective is one with the sentence before it."""
    text = document.text
    spans = list(document.sentences) if document.sentences is not None else pack.split(text)
    if document.headings is not None or document.sentences is not None:
        headings = _declared_headings(spans, sorted(document.headings or ()))
    else:
        headings = _guessed_headings(spans, text, pack)

    sentences: list[Sentence] = []
    for (start, end), heading in zip(spans, headings, strict=True):
        joinable = join and sentences and not (heading or sentences[-1].heading)
        if joinable and pack.opens_with("connectives", pack.tokenize(text[start:end])):
            start = sentences.pop().start
        sentences.append(Sentence(text[start:end], number, len(sentences), start, end, heading))
    return sentences


def _declared_headings(spans: list[Span], headings: list[Span]) -> list[bool]:
    starts = [start for start, _ in headings]
    return [(at := bisect_right(starts, s)) > 0 and s < headings[at - 1][1] for s, _ in spans]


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
