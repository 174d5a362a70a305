"""SumBasic and KLSum, which choose sentences by the text's distribution of terms."""

from typing import Any

import numpy as np

from holsum import Budget, Text

from .selection import Floats, greedy, row_terms, term_counts

_SMOOTHING = 1.0
"""The count that KLSum adds to every term of a summary, so that the divergence is finite."""


def sumbasic(text: Text, budget: Budget) -> list[int]:
    """Choose by SumBasic (Nenkova and Vanderwende 2005).

    Of the sentences with the likeliest term, it takes the one whose terms have the highest mean
    probability, and then squares the probabilities of those terms.
    """
    counts = term_counts(text)
    by_term, sizes = counts.tocsc(), np.maximum(counts.sum(axis=1), 1)
    probability = counts.sum(axis=0) / max(counts.sum(), 1)
    totals = counts @ probability
    within_reach = probability > 0

    def scores(is_open: Any) -> Floats:
        """Return the mean probabilities, raised by 1 for the sentences with the likeliest term."""
        means: Floats = totals / sizes
        while within_reach.any():
            term = int(np.where(within_reach, probability, -1).argmax())
            rows, _ = row_terms(by_term, term)
            if is_open[rows].any():
                means[rows] += 1
                break
            within_reach[term] = False
        return means

    chosen = []
    for row in greedy(text, budget, scores):
        chosen.append(int(text.body[row]))
        terms, _ = row_terms(counts, row)
        totals -= by_term[:, terms] @ (probability[terms] - probability[terms] ** 2)
        probability[terms] **= 2
    return chosen


def klsum(text: Text, budget: Budget) -> list[int]:
    """Choose by KLSum (Haghighi and Vanderwende 2009).

    It adds the sentence that leaves the least Kullback-Leibler divergence KL(text || summary).
    """
    counts = term_counts(text)
    by_term, sizes = counts.tocsc(), counts.sum(axis=1)
    probability = counts.sum(axis=0) / max(counts.sum(), 1)
    summary = np.full(len(probability), _SMOOTHING)
    total = _SMOOTHING * max(int(np.count_nonzero(probability)), 1)

    def gains(terms: Any) -> Floats:
        """Return how far each sentence would raise the sum of p × log(count) over some terms."""
        part = by_term[:, terms]
        part.data = np.log1p(part.data / summary[terms].repeat(np.diff(part.indptr)))
        return np.asarray(part @ probability[terms])

    def scores(_: Any) -> Floats:
        """Return minus the divergence with each sentence added, but for a constant."""
        return np.asarray(gain - np.log(total + sizes))

    gain, chosen = gains(np.arange(len(probability))), []
    for row in greedy(text, budget, scores):
        chosen.append(int(text.body[row]))
        terms, added = row_terms(counts, row)
        gain -= gains(terms)
        summary[terms] += added
        total += sizes[row]
        gain += gains(terms)
    return chosen
