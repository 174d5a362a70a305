"""What the baselines share: the term matrix of the body, ranking, and greedy selection."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from holsum import Budget, Text

Floats = NDArray[np.floating[Any]]
Sparse = Any
"""A SciPy `csr_array`. SciPy is slow to import, so it is loaded only when a baseline runs."""


def term_counts(text: Text) -> Sparse:
    """Return (body, vocabulary): how often each term occurs in each sentence of `text.body`."""
    from scipy.sparse import csr_array

    counts = text.counts
    return csr_array((counts.values, (counts.rows, counts.columns)), counts.shape)[text.body]


def tf_idf(text: Text) -> Sparse:
    """Return (body, vocabulary): each count times its term's inverse document frequency."""
    return term_counts(text).multiply(text.idf).tocsr()


def unit_rows(matrix: Sparse) -> Sparse:
    """Scale each row to length 1, so that products are cosines. An empty row stays so."""
    lengths = np.sqrt(matrix.power(2).sum(axis=1))
    return matrix.multiply(1 / np.where(lengths, lengths, 1)[:, None]).tocsr()


def row_terms(matrix: Sparse, row: int) -> tuple[NDArray[np.intp], Floats]:
    """Return the columns in which a row has entries, and those entries."""
    entries = slice(*matrix.indptr[row : row + 2])
    return matrix.indices[entries], matrix.data[entries]


def ranking(text: Text, scores: Floats) -> list[int]:
    """Order the body by its scores, highest first, without sentences that repeat an earlier one."""
    # Rounding lets the earlier sentence win a tie, whatever order the sums were taken in.
    order = text.body[np.argsort(-np.round(scores / (scores.max() or 1), 9), kind="stable")]
    return list(order[np.isin(order, text.distinct)].tolist())


def greedy(text: Text, budget: Budget, scores: Callable[[Any], Floats]) -> Iterator[int]:
    """Yield the best row of the body that still fits, again and again.

    `scores` is called anew for each choice, with a mask of the rows that are still open.
    """
    costs, room = budget.costs[text.body], budget.limit
    is_open = np.isin(text.body, text.distinct)
    while (is_open := is_open & (costs <= room)).any():
        best = int(np.where(is_open, scores(is_open), -np.inf).argmax())
        is_open[best] = False
        room -= int(costs[best])
        yield best
