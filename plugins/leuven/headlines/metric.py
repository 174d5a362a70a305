"""The paper's criteria for a headline (2.3), and the accuracy of its sentence (table 1)."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from statistics import fmean

from holsum import Document, Pack, Summarizer, Task, Text

from ..syntax import Tree, parse_sentences
from ..syntax.tagging import has_grammar_lists
from .structures import CLAUSE_TYPES, STRUCTURES, articles, clause_type, structure

_IDEAL_WORDS = 10
HEADLINE_RATES = {
    "opening, recurring": 0.284,
    "opening, once": 0.068,
    "later, recurring": 0.033,
    "later, once": 0.005,
    "stop word": 0.028,
}
"""The share of a text's distinct words of each kind that its human headline uses."""


def score(task: Task, summary: str, pack: Pack, no_parse: bool = False) -> dict[str, float]:
    """Score a headline by each criterion that applies to it, and by their mean, in percent."""
    text = Summarizer(pack).prepare(task.documents)
    parts = _parts(summary, pack, no_parse)
    length = sum(map(len, parts))
    scores = {
        "length": max(0.0, 1 - abs(length - _IDEAL_WORDS) / _IDEAL_WORDS),
        "headline_words": _word_score(summary, text),
    }
    terms = set(pack.terms(summary))
    if wanted := [found for line in task.references if (found := set(pack.terms(line)))]:
        scores["coverage"] = fmean(len(terms & each) / len(each) for each in wanted)
    if not parts:
        scores["structure"] = 0.0
    elif has_grammar_lists(pack) or parts[0].parsed:
        scores["structure"] = STRUCTURES[structure(parts, pack)] / max(STRUCTURES.values())
        if kind := clause_type(parts, pack):
            scores["clause_type"] = CLAUSE_TYPES[kind] / max(CLAUSE_TYPES.values())
        if pack.word_list("articles"):
            asks = summary.rstrip().endswith(("?", "!"))
            proper = [fine for part in parts for fine in articles(part, pack, asks)]
            scores["articles"] = fmean(proper) if proper else 1.0
    scores = {"headline": fmean(scores.values()) if parts else 0.0, **scores}
    if ideal := ideal_sentences(text, wanted):
        scores["ideal_sentence"] = float(_closest(text, terms) == agreed(ideal))
    return {name: 100 * value for name, value in scores.items()}


def ideal_sentences(text: Text, references: Iterable[Collection[str]]) -> list[int]:
    """Return, for the terms of each human headline, the sentence that has most of them."""
    return [i for terms in references if (i := _closest(text, terms)) is not None]


def agreed(ideal: Sequence[int]) -> int:
    """Return the first sentence that is ideal for two people, or else for one."""
    return min(ideal, key=lambda i: (ideal.count(i) < 2, i))


def word_kinds(text: Text) -> dict[str, str]:
    """Return the key in `HEADLINE_RATES` of each stem of the text."""
    analysed = {int(i): text.analyse(text.words[i]) for i in text.body}
    counts = Counter(stem for words in analysed.values() for stem, _ in words)
    opening = {stem for i, words in analysed.items() if not text.position[i] for stem, _ in words}
    return {
        stem: "stop word"
        if stop
        else ("opening" if stem in opening else "later")
        + (", recurring" if counts[stem] > 1 else ", once")
        for words in analysed.values()
        for stem, stop in words
    }


def _word_score(headline: str, text: Text) -> float:
    kinds = word_kinds(text)
    stems = text.pack.stem(text.pack.tokenize(headline))
    rates = [HEADLINE_RATES.get(kinds.pop(stem, ""), 0.0) for stem in stems]  # A repeat earns 0.
    return fmean(rates) / max(HEADLINE_RATES.values()) if rates else 0.0


def _closest(text: Text, terms: Collection[str]) -> int | None:
    shared = {int(i): len(set(text.terms(text.lines[i])).intersection(terms)) for i in text.body}
    best = max(shared, key=shared.__getitem__)
    return best if shared[best] else None


def _parts(headline: str, pack: Pack, no_parse: bool) -> list[Tree]:
    pieces = [piece for piece in re.split(r"[;:]\s|[；：\n]| [-–—] ", headline) if piece.strip()]
    text = Text([Document(piece, sentences=((0, len(piece)),)) for piece in pieces], pack)
    return list(parse_sentences(text, range(len(text)), no_parse).values())
