"""A page that shows where a summary's sentences stand and why they were chosen."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby

import numpy as np

from holsum._helpers.words import LINE_BREAK, count_words, unwrap
from holsum.contracts.citation import cited, place
from holsum.contracts.document import PROSE_ROLES, Document, Sentence
from holsum.contracts.summary import Summary
from holsum.packs import Folders, load_pack
from holsum.packs.paragraphs import LIST_ITEM
from holsum.search.weighting import position
from holsum.spaces import TermSpace
from holsum.text import Text

from .rendering import render, text_direction

Sections = Sequence[tuple[tuple[str, ...], Summary]]

_TERMS = 15
_REASONS = {
    "item": "not a sentence",
    "meta": "byline, date or keywords",
    "contents": "table of contents",
    "prose": "role not asked for",
    "abstract": "role not asked for",
}
"""Why a sentence was set aside, where its role's name does not say it."""


@dataclass(frozen=True)
class Term:
    """Holds a stem in its commonest spelling. `weight` is a share of the weightiest term's."""

    stem: str
    word: str
    weight: float
    covered: bool


@dataclass(frozen=True)
class SourceSentence:
    """Holds a sentence as the page shows it in the source.

    Attributes:
        sentence: The sentence.
        chosen: The part of it that is in the summary.
        rest: The part that is not.
        dropped: Whether the search tried it and dropped it.
        spaced: Whether a space follows it.
        set_aside: Why it could not be chosen, or empty.
    """

    sentence: Sentence
    chosen: str
    rest: str
    dropped: bool
    spaced: bool
    set_aside: str


@dataclass(frozen=True)
class Move:
    """Holds a step of the search, by how it differs from the one before."""

    score: float
    added: list[Sentence]
    removed: list[Sentence]


def explain(summary: Summary | Sections, *, packs: Folders = None) -> str:
    """Make a page that shows a summary, where its sentences stand and why they were chosen.

    Args:
        summary: What `summarize` or `summarize_sections` returned.
        packs: The same folders of packs as the summary was made with.

    Returns:
        An HTML page that has no scripts and loads nothing.
    """
    sections = [((), summary)] if isinstance(summary, Summary) else summary
    summary = summary if isinstance(summary, Summary) else _joined(sections)
    roles = {*PROSE_ROLES, *(sentence.role for sentence in summary)}
    text = Text(summary.documents, load_pack(summary.language, packs), roles=roles)
    terms = _weightiest_terms(text, summary)
    weighty = {term.stem for term in terms}
    return render(
        "explanation.html",
        summary=summary,
        title=_title(text),
        language=text.pack,
        direction=text_direction(summary.text),
        words=sum(count_words(line) for _, line in _bare_lines(summary)),
        source_words=sum(count_words(text.lines[i]) for i in (~text.is_set_aside).nonzero()[0]),
        source_sentences=len(text.body),
        set_aside=int(text.is_set_aside.sum()),
        sections=[(headings, list(_lines(part, text, weighty))) for headings, part in sections],
        terms=terms,
        moves=list(_moves(summary)),
        documents=[
            (document, text_direction(document.text), list(_paragraphs(sentences, document)))
            for document, sentences in _source_sentences(text, summary)
        ],
    )


def _joined(sections: Sections) -> Summary:
    """Make one summary of those of the sections. Their searches have no path in common."""
    parts = [part for _, part in sections]
    return replace(
        parts[0],
        text="\n".join(part.text for part in parts),
        sentences=tuple(chain.from_iterable(parts)),
        truncated=any(part.truncated for part in parts),
        trace=(),
    )


def _lines(
    summary: Summary, text: Text, stems: set[str]
) -> Iterator[tuple[Sentence, list[tuple[str, str]], list[str]]]:
    """Yield each sentence of a summary, its line with the terms marked, and its place."""
    for sentence, line in _bare_lines(summary):
        name = [summary.documents[sentence.document].name] if len(summary.documents) > 1 else []
        yield sentence, list(_with_terms(line, text, stems)), [*name, *place(sentence)]


def _bare_lines(summary: Summary) -> Iterator[tuple[Sentence, str]]:
    """Yield each sentence with its line, less the source that `show_source` put there."""
    for sentence, line in zip(summary, summary.text.split("\n"), strict=True):
        yield sentence, line.removesuffix(cited("", sentence, summary.documents[sentence.document]))


def _title(text: Text) -> str:
    [first, *others] = text.documents
    if others:
        return f"{len(text.documents)} documents"
    return first.title or (text.lines[0] if text.sentences[0].heading else first.name)


def _weightiest_terms(text: Text, summary: Summary) -> list[Term]:
    """Rank terms by the fixed weighting, so that different methods' pages can be compared."""
    weights = position(text, TermSpace()).target
    top = [int(i) for i in np.argsort(-weights, kind="stable")[:_TERMS] if weights[i] > 0]
    spellings: dict[int, Counter[str]] = {stem: Counter() for stem in top}
    running = list(chain.from_iterable(text.words))
    for word in np.flatnonzero(np.isin(text.word_stem, top) & text.word_is_term):
        spellings[text.word_stem[word]][running[word]] += 1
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
    """Yield the line as pairs of a plain stretch and the weighty word after it."""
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


def _source_sentences(
    text: Text, summary: Summary
) -> Iterator[tuple[Document, list[SourceSentence]]]:
    """Yield each document with its sentences marked.

    They are matched by offsets, since the summary's sentences may have been joined or cut.
    """
    chosen = sorted((s.document, s.start, s.end) for s in summary.sentences)
    tried = {(s.document, s.start) for step in summary.trace for s in step.sentences}
    for number, numbers in groupby(range(len(text)), text.sentence_document.item):
        document, marked = text.documents[number], []
        for i in numbers:
            s = text.sentences[i]
            at = bisect_right(chosen, (number, s.start, len(document.text)))
            end = chosen[at - 1][2] if at and chosen[at - 1][0] == number else 0
            inside = unwrap(s.text[: max(end - s.start, 0)])
            rest = unwrap(s.text)[len(inside) :]
            dropped = not inside and (number, s.start) in tried
            spaced = document.text[s.end : s.end + 1].isspace()
            reason = _REASONS.get(s.role, s.role) if text.is_set_aside[i] and not inside else ""
            marked.append(SourceSentence(s, inside, rest, dropped, spaced, reason))
        yield document, marked


def _paragraphs(
    sentences: list[SourceSentence], document: Document
) -> Iterator[list[SourceSentence]]:
    """Group sentences into paragraphs. In a hard-wrapped text it takes a blank line to part two."""
    wrapped = any(LINE_BREAK.search(s.sentence.text) for s in sentences)
    paragraph: list[SourceSentence] = []
    for marked in sentences:
        if paragraph:
            last, this = paragraph[-1].sentence, marked.sentence
            breaks = len(LINE_BREAK.findall(document.text, last.end, this.start))
            item = LIST_ITEM.match(this.text) is not None
            alike = (last.heading, paragraph[-1].set_aside) == (this.heading, marked.set_aside)
            if not alike or breaks > (wrapped and not item and not last.heading):
                yield paragraph
                paragraph = []
        paragraph.append(marked)
    yield paragraph
