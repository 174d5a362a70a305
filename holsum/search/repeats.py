"""Telling a sentence that repeats another from one that states a different fact."""

from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np

from holsum._helpers.arrays import Ints
from holsum.text import Text

from .text_cache import cached_per_text

_MIN_OVERLAP = 0.75
"""Two sentences are alike when they share this much of the smaller one's terms."""
_MAX_CONTRASTED_TERMS, _MAX_OTHER_CHANGES = 3, 1
"""The terms that each of a minimal pair may have of its own, and the stop words of the two."""


def repeats_of(text: Text, sentence: int) -> list[int]:
    """Return the other sentences that say what a sentence says."""
    known = _known_repeats(text)
    if sentence not in known:
        known[sentence] = list(_find_repeats(text, sentence))
    return known[sentence]


def _find_repeats(text: Text, sentence: int) -> Iterator[int]:
    counts, terms = text.counts, text.counts.row(sentence)
    if not len(terms):
        return
    postings, ends = _inverted_index(text)
    spans = zip(ends[terms].tolist(), counts.column_sizes[terms].tolist(), strict=True)
    shared = np.bincount(np.concatenate([postings[end - size : end] for end, size in spans]))
    for other in (shared >= _MIN_OVERLAP * min(len(terms), 4)).nonzero()[0].tolist():
        smaller, larger = sorted((len(terms), counts.row_sizes.item(other)))
        overlap = shared.item(other)
        # Two or three shared terms make a repeat only if neither sentence has many more.
        if other == sentence or overlap < _MIN_OVERLAP * max(smaller, min(larger, 4)):
            continue
        may_contrast = overlap < smaller and larger - overlap <= _MAX_CONTRASTED_TERMS
        if not (may_contrast and _share_stop_words(text, sentence, other)):
            yield other


def without_repeats(text: Text, order: Iterable[int]) -> Iterator[int]:
    """Yield the sentences of `order` that repeat none before them."""
    barred: set[int] = set()
    for sentence in order:
        if sentence not in barred:
            yield sentence
            barred.update(repeats_of(text, sentence))


def _share_stop_words(text: Text, first: int, second: int) -> bool:
    """Tell whether two sentences of one document have nearly the same stop words.

    If each also has a few terms of its own, they are a minimal pair. A writer who keeps the frame
    and changes a name, a number or a verb means a contrast; one who restates a point rewords it.
    This needs no capital letters, so it holds in every script.
    """
    if text.sentences[first].document != text.sentences[second].document:
        return False
    ours, theirs = _stop_words(text, first), _stop_words(text, second)
    return (ours - theirs).total() + (theirs - ours).total() <= _MAX_OTHER_CHANGES


def _stop_words(text: Text, sentence: int) -> Counter[int]:
    words = slice(*text.word_sentence.searchsorted([sentence, sentence + 1]))
    return Counter(text.word_stem[words][~text.word_is_term[words]].tolist())


@cached_per_text
def _known_repeats(text: Text) -> dict[int, list[int]]:
    return {}


@cached_per_text
def _inverted_index(text: Text) -> tuple[Ints, Ints]:
    """Return the sentences that have each term, end to end, and where each term's list ends."""
    counts = text.counts
    return counts.rows[counts.columns.argsort()], counts.column_sizes.cumsum()
