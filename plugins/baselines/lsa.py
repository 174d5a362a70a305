"""Latent semantic analysis (Gong and Liu 2001), scored as by Steinberger and Ježek (2004)."""

import numpy as np

from holsum import Budget, Text

from .selection import Floats, Sparse, ranking, term_counts

_MOST_TOPICS = 10
_FEW_SENTENCES = 50
"""Up to this many, the full decomposition is quicker than the sparse one."""


def lsa(text: Text, budget: Budget) -> list[int]:
    """Rank sentences by their length in the text's main topics, each scaled by its eigenvalue."""
    # The rows keep their lengths. At length 1, a transcript's "Yeah." would be its first topic.
    matrix = term_counts(text).sign()
    if not matrix.nnz:
        return list(text.distinct.tolist())
    squares, vectors = _topics(matrix)
    # The main topics are those whose singular value is at least half the largest.
    main = squares >= squares.max() / 4
    return ranking(text, vectors[:, main] ** 2 @ squares[main] ** 2)


def _topics(matrix: Sparse) -> tuple[Floats, Floats]:
    """Return the largest singular values, squared, and their vectors as (sentences, topics)."""
    from scipy.sparse.linalg import aslinearoperator, eigsh

    size = matrix.shape[0]
    if size <= _FEW_SENTENCES:
        squares, vectors = np.linalg.eigh((matrix @ matrix.T).toarray())
    else:
        products = aslinearoperator(matrix) @ aslinearoperator(matrix.T)
        squares, vectors = eigsh(products, _MOST_TOPICS, v0=np.linspace(1, 2, size))
    return squares[-_MOST_TOPICS:], vectors[:, -_MOST_TOPICS:]
