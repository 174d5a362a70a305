"""What tells how likely a sentence is to be drawn on.

No feature names a language: each is a share, or a ratio to the same text's mean or to the budget.
"""

import numpy as np

from holsum._helpers.arrays import Bools, Floats, Ints, bincount, factorize
from holsum.search.weighting import earliness
from holsum.text import Text

from .network import Features

CONTENT = (
    *("compression", "heading", "title", "centrality"),
    *("recurrence", "lone terms", "stop words", "documents"),
)
PLACE = (
    *("position", "first", "words before", "early centrality"),
    *("echo of first", "new terms", "introduces"),
)

_TINY = 1e-9


def sentence_features(text: Text, words: float) -> Features:
    """`words` is the summary's length."""
    terms = _Terms(text)
    return {**_content(text, words, terms), **_place(text, words, terms)}


def _content(text: Text, words: float, terms: "_Terms") -> Features:
    """What does not depend on the sentences' order."""
    counts, lengths, size = text.counts, np.maximum(text.lengths, 1), len(text)
    whole = len(text.word_stem)
    holders = counts.column_sizes[counts.columns]
    stop_words = 1 - bincount(counts.rows, counts.values, size) / lengths
    titles = [document.title for document in text.documents if document.title]
    in_title = terms.tally(text.is_heading & (text.position == 0))
    if titles:
        in_title = np.maximum(in_title, text.shared_with(" ".join(titles)))
    features = {
        "compression": np.full(size, np.log(words / whole)),
        "heading": text.is_heading,
        "title": terms.cosines(in_title),
        "centrality": terms.ratio(terms.cosines(counts.column_sizes, 1.0)),
        "recurrence": terms.ratio(terms.mean(np.log(holders))),
        "lone terms": terms.excess(terms.mean(holders == 1)),
        "stop words": terms.excess(stop_words),
        "documents": np.zeros(size),
    }
    if others := len(text.documents) - 1:
        holding = np.bincount(counts.columns[terms.first_in_document(text.lengths > 0)])
        features["documents"] = terms.excess(terms.mean((holding[counts.columns] - 1) / others))
    return features


def _place(text: Text, words: float, terms: "_Terms") -> Features:
    """What depends on where a sentence stands in its document."""
    counts, body = text.counts, ~text.is_heading
    before = text.offsets(text.lengths * body)
    first, early = text.position == 0, earliness(text)
    new = np.zeros(len(counts.rows))
    new[terms.first_in_document(body)] = 1
    return {
        "position": np.log1p(text.position),
        "first": first,
        "words before": np.log(before / words + 0.25),
        "early centrality": terms.ratio(terms.cosines(terms.tally(early), early[counts.rows])),
        "echo of first": terms.ratio(terms.cosines(terms.tally(first)) * ~first),
        "new terms": terms.mean(new),
        "introduces": terms.ratio(terms.mean(new * np.log(counts.column_sizes[counts.columns]))),
    }


class _Terms:
    """Sums over the entries of `text.counts`, where each term of a sentence counts once."""

    def __init__(self, text: Text) -> None:
        self._text, self._size = text, len(text)
        counts = self._counts = text.counts
        self._sizes = np.maximum(counts.row_sizes, 1)
        self._shares = text.lengths / len(text.word_stem)
        self._idf = np.log1p(len(text) / np.maximum(counts.column_sizes, 1))
        self._entry_idf = self._idf[counts.columns]
        self._norms = np.sqrt(self._sum(self._entry_idf)) + _TINY

    def tally(self, weights: Floats | Bools) -> Floats:
        """(sentences,) -> (vocabulary,)"""
        return bincount(self._counts.columns, weights[self._counts.rows], self._counts.shape[1])

    def mean(self, values: Floats | Bools) -> Floats:
        """(entries,) -> (sentences,)"""
        return self._sum(values) / self._sizes

    def cosines(self, target: Floats | Ints, own: Floats | float = 0.0) -> Floats:
        """Each sentence's with a tally of terms, less its `own` part in that tally."""
        length = float((target * target) @ self._idf) ** 0.5 + _TINY
        along = self._sum(self._entry_idf * (target[self._counts.columns] - own))
        cosines: Floats = np.maximum(along, 0) / (self._norms * length)
        return cosines

    def ratio(self, values: Floats) -> Floats:
        return np.log((values + _TINY) / (float(values @ self._shares) + _TINY) + 0.25)

    def excess(self, values: Floats) -> Floats:
        return values - float(values @ self._shares)

    def first_in_document(self, among: Bools) -> Ints:
        """The entries where a document first uses a term, in the sentences `among`."""
        counts = self._counts
        entries = among[counts.rows].nonzero()[0]
        cells = self._text.sentence_document[counts.rows] * counts.shape[1] + counts.columns
        return entries[factorize(cells[entries])[1]]

    def _sum(self, values: Floats | Bools) -> Floats:
        return bincount(self._counts.rows, values, self._size)
