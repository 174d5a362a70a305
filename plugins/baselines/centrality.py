"""TextRank and LexRank: PageRank on a graph whose edges are the similarities of sentences.

Both similarities are products of the sparse term matrix with itself. PageRank only needs their
product with a vector, so the graph is never built, and the cost grows with the number of words.
"""

from collections.abc import Callable

import numpy as np

from holsum import Budget, Text

from .selection import Floats, ranking, term_counts, tf_idf, unit_rows

_DAMPING = 0.85
_TOLERANCE = 1e-9
_LENGTH_CUTOFF = 9
"""LexRank puts sentences of fewer words last. Short ones such as "Yes." are all alike."""


def textrank(text: Text, budget: Budget) -> list[int]:
    """Rank sentences by TextRank (Mihalcea and Tarau 2004)."""
    return ranking(text, textrank_scores(text))


def lexrank(text: Text, budget: Budget) -> list[int]:
    """Rank sentences by continuous LexRank (Erkan and Radev 2004), with their length cutoff."""
    ranked = ranking(text, lexrank_scores(text))
    return sorted(ranked, key=lambda sentence: text.lengths.item(sentence) < _LENGTH_CUTOFF)


def textrank_scores(text: Text) -> Floats:
    """Return PageRank where an edge weighs shared terms / (log length + log length)."""
    terms = term_counts(text).sign()
    lengths, length_of = np.unique(np.maximum(text.lengths[text.body], 2), return_inverse=True)
    # The divisor depends on the two lengths alone, and a few eigenvectors give its whole table.
    values, vectors = np.linalg.eigh(1 / np.add.outer(np.log(lengths), np.log(lengths)))
    kept = values > values.max() * _TOLERANCE**1.5
    factors = (vectors[:, kept] * np.sqrt(values[kept]))[length_of]
    loops = terms.sum(axis=1) * (factors**2).sum(axis=1)

    def edges(scores: Floats) -> Floats:
        shared = terms @ (terms.T @ (factors * scores[:, None]))
        return np.asarray((factors * shared).sum(axis=1) - loops * scores)

    return _pagerank(edges, len(text.body))


def lexrank_scores(text: Text) -> Floats:
    """Return PageRank where an edge weighs the cosine of two sentences' tf-idf vectors."""
    vectors = unit_rows(tf_idf(text))
    return _pagerank(lambda scores: vectors @ (vectors.T @ scores), len(text.body))


def _pagerank(edges: Callable[[Floats], Floats], size: int) -> Floats:
    """Run the power method. `edges` multiplies a vector by the graph's symmetric weights."""
    degrees = edges(np.ones(size))
    degrees[degrees < _TOLERANCE] = np.inf  # A sentence without edges passes nothing on.
    scores, change = np.full(size, 1 / size), np.inf
    while change > _TOLERANCE:
        updated = (1 - _DAMPING) / size + _DAMPING * edges(scores / degrees)
        scores, change = updated, np.abs(updated - scores).sum()
    return scores
