"""A page that shows where a summary's sentences stand and why they were chosen."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, groupby

import numpy as np

from holsum._helpers.words import LINE_BREAK, count_words, unwrap
from holsum.contracts.document import Document, Sentence
from holsum.contracts.summary import Summary
from holsum.packs import Folders, load_pack
from holsum.packs.paragraphs import LIST_ITEM
from holsum.search.weighting import position
from holsum.spaces import TermSpace
from holsum.text import Text

from .rendering import render, text_direction

_TERMS = 15


@dataclass(frozen=True)
class Term:
    """A stem in its commonest spelling. `weight` is a share of the weightiest term's."""

    stem: str
    word: str
    weight: float
    covered: bool


@dataclass(frozen=True)
class Piece:
    """A sentence of the source: the part in the summary, and the rest."""

    sentence: Sentence
    chosen: str
    rest: str
    dropped: bool
    spaced: bool


@dataclass(frozen=True)
class Move:
    """A step of the search, by how it differs from the one before."""

    score: float
    added: list[Sentence]
    removed: list[Sentence]


def explain(summary: Summary, *, packs: Folders = None) -> str:
    """A self-contained HTML page. Give the same `packs` as the summary was made with."""
    text = Text(summary.documents, load_pack(summary.language, packs))
    terms = _weightiest_terms(text, summary)
    weighty = {term.stem for term in terms}
    lines = summary.text.split("\n")
    return render(
        "explanation.html",
        summary=summary,
        title=_title(text),
        language=text.pack,
        direction=text_direction(summary.text),
        words=count_words(summary.text),
        source_words=sum(map(count_words, text.lines)),
        source_sentences=len(text.body),
        lines=[
            (sentence, list(_with_terms(line, text, weighty)))
            for sentence, line in zip(summary.sentences, lines, strict=True)
        ],
        terms=terms,
        moves=list(_moves(summary)),
        documents=[
            (document, text_direction(document.text), list(_paragraphs(pieces, document)))
            for document, pieces in _pieces_by_document(text, summary)
        ],
    )


def _title(text: Text) -> str:
    [first, *others] = text.documents
    if others:
        return f"{len(text.documents)} documents"
    return first.title or (text.lines[0] if text.sentences[0].heading else first.name)


def _weightiest_terms(text: Text, summary: Summary) -> list[Term]:
    """By the fixed weighting, so that the pages of different methods can be compared."""
    weights = position(text, TermSpace()).target
    top = [int(i) for i in np.argsort(-weights, kind="stable")[:_TERMS] if weights[i] > 0]
    spellings: dict[int, Counter[str]] = {stem: Counter() for stem in top}
    running = list(chain.from_iterable(text.words))
    for place in np.flatnonzero(np.isin(text.word_stem, top) & text.word_is_term):
        spellings[text.word_stem[place]][running[place]] += 1
    covered = set(text.terms(summary.text))
    return [
        Term(
            stem := text.vocabulary[i],
            spellings[i].most_common(1)[0][0],
            float(weights[i] / weights[top[0]]),
            stem in covered,
        )
        for i in top
    ]


def _with_terms(line: str, text: Text, stems: set[str]) -> Iterator[tuple[str, str]]:
    """The line as pairs of a plain stretch and the weighty word after it."""
    words = list(text.pack.tokenize(line))
    shown = seen = 0
    for word, (stem, stop) in zip(words, text.analyse(words), strict=True):
        if (start := line.find(word, seen)) >= 0:
            seen = start + len(word)
            if stem in stems and not stop:
                yield line[shown:start], word
                shown = seen
    yield line[shown:], ""


def _moves(summary: Summary) -> Iterator[Move]:
    before: dict[Sentence, None] = {}
    for step in summary.trace:
        now = dict.fromkeys(step.sentences)
        added, removed = [s for s in now if s not in before], [s for s in before if s not in now]
        yield Move(step.score, added, removed)
        before = now


def _pieces_by_document(text: Text, summary: Summary) -> Iterator[tuple[Document, list[Piece]]]:
    """Matched by offsets, since the summary's sentences may have been joined or cut."""
    chosen = sorted((s.document, s.start, s.end) for s in summary.sentences)
    tried = {(s.document, s.start) for step in summary.trace for s in step.sentences}
    for number, sentences in groupby(text.sentences, lambda sentence: sentence.document):
        document, pieces = text.documents[number], []
        for s in sentences:
            at = bisect_right(chosen, (number, s.start, len(document.text)))
            end = chosen[at - 1][2] if at and chosen[at - 1][0] == number else 0
            inside = unwrap(s.text[: max(end - s.start, 0)])
            rest = unwrap(s.text)[len(inside) :]
            dropped = not inside and (number, s.start) in tried
            spaced = document.text[s.end : s.end + 1].isspace()
            pieces.append(Piece(s, inside, rest, dropped, spaced))
        yield document, pieces


def _paragraphs(pieces: list[Piece], document: Document) -> Iterator[list[Piece]]:
    """In a hard-wrapped text it takes a blank line to part them."""
    wrapped = any(LINE_BREAK.search(piece.sentence.text) for piece in pieces)
    paragraph: list[Piece] = []
    for piece in pieces:
        if paragraph:
            last, this = paragraph[-1].sentence, piece.sentence
            breaks = len(LINE_BREAK.findall(document.text, last.end, this.start))
            item = LIST_ITEM.match(this.text) is not None
            if last.heading != this.heading or breaks > (wrapped and not item and not last.heading):
                yield paragraph
                paragraph = []
        paragraph.append(piece)
    yield paragraph
