"""The features that predict whether a reference summary draws on a sentence.

No feature names a language: each is a share, or a ratio to the same text's mean or to the budget.
Weights files store the features' names, and docs/weights.md defines each.
"""

import numpy as np

from holsum._helpers.arrays import Bools, Floats, Ints, bincount, factorize
from holsum.search.text_cache import cached_per_text
from holsum.search.weighting import position_decay
from holsum.text import Text

from .network import Features

CONTENT_FEATURES = (
    *("compression", "heading", "title", "centrality"),
    *("recurrence", "lone terms", "stop words", "documents", "length", "text length"),
)
POSITION_FEATURES = (
    *("position", "first", "words before", "early centrality"),
    *("echo of first", "new terms", "introduces"),
)

_EPSILON = 1e-9


def sentence_features(text: Text, words: float) -> Features:
    """Compute the features of every sentence, for a summary of `words` words."""
    terms = _TermStatistics(text)
    return {**_content_features(text, words, terms), **_position_features(text, words, terms)}


@cached_per_text
def title_terms(text: Text) -> Floats:
    """Count each term in the titles, which are also the headings above a document's opening."""
    counts, titles = text.counts, [d.title for d in text.documents if d.title]
    is_title = text.is_heading & (text.position == 0)
    found = bincount(counts.columns, is_title[counts.rows], counts.shape[1])
    return np.maximum(found, text.shared_with(" ".join(titles))) if titles else found


def _content_features(text: Text, words: float, terms: "_TermStatistics") -> Features:
    """Compute the features that do not depend on the sentences' order."""
    counts, lengths, size = text.counts, np.maximum(text.lengths, 1), len(text)
    whole = len(text.word_stem)
    sentence_frequency = np.maximum(counts.column_sizes, 1)
    stop_words = 1 - bincount(counts.rows, counts.values, size) / lengths
    features = {
        "compression": np.full(size, np.log(words / whole)),
        "heading": text.is_heading,
        "title": terms.cosines(title_terms(text)),
        "centrality": terms.log_ratio(terms.cosines(counts.column_sizes, 1.0)),
        "recurrence": terms.log_ratio(terms.mean(np.log(sentence_frequency)[counts.columns])),
        "lone terms": terms.centred(terms.mean((sentence_frequency == 1)[counts.columns])),
        "stop words": terms.centred(stop_words),
        "documents": np.zeros(size),
        "length": np.log((text.lengths + 1) * (len(text.body) / text.lengths[text.body].sum())),
        "text length": np.full(size, np.log(whole)),
    }
    if others := len(text.documents) - 1:
        document_frequency = np.bincount(counts.columns[terms.first_in_document(text.lengths > 0)])
        share_of_others = (document_frequency[counts.columns] - 1) / others
        features["documents"] = terms.centred(terms.mean(share_of_others))
    return features


def _position_features(text: Text, words: float, terms: "_TermStatistics") -> Features:
    """Compute the features that depend on where a sentence stands in its document."""
    counts, body = text.counts, ~text.is_heading
    before = text.offsets(text.lengths * body)
    first, early = text.position == 0, position_decay(text)
    new = np.zeros(len(counts.rows), bool)
    new[terms.first_in_document(body)] = True
    log_frequency = np.log(np.maximum(counts.column_sizes, 1))
    return {
        "position": np.log1p(text.position),
        "first": first,
        "words before": np.log(before / words + 0.25),
        "early centrality": terms.log_ratio(
            terms.cosines(terms.term_counts(early), early[counts.rows])
        ),
        "echo of first": terms.log_ratio(terms.cosines(terms.term_counts(first)) * ~first),
        "new terms": terms.mean(new),
        "introduces": terms.log_ratio(terms.mean(new * log_frequency[counts.columns])),
    }


class _TermStatistics:
    """Computes sums over the entries of `text.counts`, so a term counts once in a sentence."""

    def __init__(self, text: Text) -> None:
        self._text, self._size = text, len(text)
        counts = self._counts = text.counts
        self._sizes = np.maximum(counts.row_sizes, 1)
        self._shares = text.lengths / len(text.word_stem)
        self._idf = text.idf
        self._entry_idf = self._idf[counts.columns]
        self._norms = np.sqrt(self._sum(self._entry_idf)) + _EPSILON

    def term_counts(self, weights: Floats | Bools) -> Floats:
        """Add up, for each term, the weights of the sentences that have it."""
        return bincount(self._counts.columns, weights[self._counts.rows], self._counts.shape[1])

    def mean(self, values: Floats | Bools) -> Floats:
        """Average the values of the entries over each sentence."""
        return self._sum(values) / self._sizes

    def cosines(self, target: Floats | Ints, own: Floats | float = 0.0) -> Floats:
        """Return each sentence's cosine with some term counts, minus its `own` part in them."""
        length = float((target * target) @ self._idf) ** 0.5 + _EPSILON
        products = target.astype(float)[self._counts.columns]
        products -= own
        products *= self._entry_idf
        along = self._sum(products)
        cosines: Floats = np.maximum(along, 0) / (self._norms * length)
        return cosines

    def log_ratio(self, values: Floats) -> Floats:
        """Compare each sentence's value with the text's mean, as a smoothed log ratio."""
        return np.log((values + _EPSILON) / (float(values @ self._shares) + _EPSILON) + 0.25)

    def centred(self, values: Floats) -> Floats:
        """Subtract the text's mean, in which each sentence counts by its length."""
        return values - float(values @ self._shares)

    def first_in_document(self, among: Bools) -> Ints:
        """Find the entries where a document first uses a term, in the sentences `among`."""
        counts = self._counts
        entries = among[counts.rows].nonzero()[0]
        if len(self._text.documents) == 1:  # This needs no sort.
            first = np.full(counts.shape[1], len(counts.rows))
            np.minimum.at(first, counts.columns[entries], entries)
            return first[first < len(counts.rows)]
        cells = self._text.sentence_document[counts.rows] * counts.shape[1] + counts.columns
        return entries[factorize(cells[entries])[1]]

    def _sum(self, values: Floats | Bools) -> Floats:
        return bincount(self._counts.rows, values, self._size)
