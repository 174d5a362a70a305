"""Maximal marginal relevance (Carbonell and Goldstein 1998), with the whole text as the query."""

import numpy as np

from holsum import Budget, Text

from .selection import greedy, row_terms, tf_idf, unit_rows


def mmr(text: Text, budget: Budget, lambda_: float) -> list[int]:
    """Choose by λ × cosine to the text - (1 - λ) × highest cosine to a chosen sentence."""
    weights = tf_idf(text)
    vectors, centroid = unit_rows(weights), weights.sum(axis=0)
    by_term = vectors.tocsc()
    relevance = vectors @ centroid / (np.linalg.norm(centroid) or 1)
    redundancy, chosen = np.zeros(len(relevance)), []
    for row in greedy(text, budget, lambda _: lambda_ * relevance - (1 - lambda_) * redundancy):
        chosen.append(int(text.body[row]))
        terms, values = row_terms(vectors, row)
        np.maximum(redundancy, by_term[:, terms] @ values, out=redundancy)
    return chosen
