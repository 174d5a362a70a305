"""Turns counts into vectors, by Random Indexing, LSA and HAL."""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from holsum._helpers.arrays import Floats, Ints

from .counting import SparseCounts
from .format import Info
from .random_indexing import NON_ZERO, SIGNS, RandomIndex
from .stored import BLOCK
from .vocabulary import Counts, VocabularyCounts, grow

_CELLS = 1 << 13
"""Cells to work on at a time, so that the indices stay in the processor's cache."""


class Model(Protocol):
    """Says what training asks of a model."""

    weights: tuple[int, ...]
    """Of a term's neighbours 1, 2, ... steps away. With none, its contexts are documents."""
    vocabulary: VocabularyCounts

    def add(self, counts: Counts, cells: SparseCounts) -> None:
        """Take in one batch."""

    def vectors(self, kept: Ints) -> NDArray[Any]:
        """Return the vectors, (terms, dimensions). Only the rows `kept` need be filled in."""


class RandomIndexing:
    """Sums random labels. They are whole numbers, so the documents' order does not matter."""

    def __init__(self, info: Info) -> None:
        self._index = RandomIndex(info.dimensions, info.window, info.seed)
        self.weights = self._index.weights
        self.vocabulary = VocabularyCounts()
        self._labels = np.zeros((0, NON_ZERO), np.int32)
        self._vectors: Ints = np.zeros((0, info.dimensions), np.int32)

    def add(self, counts: Counts, cells: SparseCounts) -> None:
        numbers = self._add_terms(counts)
        starts, labels = numbers * self._index.dimensions, self._labels[numbers].astype(np.intp)
        entries = self._vectors.reshape(-1)
        values, signs = cells.values.astype(entries.dtype), SIGNS.astype(entries.dtype)
        for at in range(0, len(values), _CELLS):
            part = slice(at, at + _CELLS)
            left, right = cells.rows[part], cells.columns[part]
            update = np.outer(values[part], signs).ravel()
            for term, neighbour in ((left, right), (right, left)):
                places = labels.take(neighbour, axis=0) + starts.take(term)[:, None]
                np.add.at(entries, places.ravel(), update)

    def join(self, counts: Counts, vectors: Ints) -> None:
        """Take in another random index with the same labels."""
        numbers = self._add_terms(counts)
        for at in range(0, len(numbers), BLOCK):
            self._vectors[numbers[at : at + BLOCK]] += vectors[at : at + BLOCK]

    def vectors(self, kept: Ints) -> Ints:
        return self._vectors

    def _add_terms(self, counts: Counts) -> Ints:
        """Count the terms in, label the new ones, and make room for what they may add."""
        known, numbers = len(self.vocabulary), self.vocabulary.add(counts)
        new = [counts.terms[n] for n in np.flatnonzero(numbers >= known).tolist()]
        grow(self._labels, len(self.vocabulary))[known:] = self._index.random_labels(new)
        largest = int(self.vocabulary.occurrences.max(initial=0)) * 2 * sum(self.weights)
        if largest > np.iinfo(self._vectors.dtype).max:
            self._vectors = self._vectors.astype(np.int64)
        grow(self._vectors, len(self.vocabulary))
        return numbers


class Lsa:
    """Does Latent Semantic Analysis: a truncated SVD of log-entropy weighted term counts."""

    def __init__(self, info: Info) -> None:
        self._dimensions, self._seed = info.dimensions, info.seed
        self.weights: tuple[int, ...] = ()
        self.vocabulary = VocabularyCounts()
        self._batches: list[tuple[Ints, Ints, Ints]] = []

    def add(self, counts: Counts, cells: SparseCounts) -> None:
        documents = cells.columns + np.int64(self.vocabulary.documents)
        self._batches.append((self.vocabulary.add(counts)[cells.rows], documents, cells.values))

    def vectors(self, kept: Ints) -> Floats:
        from scipy.sparse import csr_array
        from scipy.sparse.linalg import svds

        terms, documents, counts = map(np.concatenate, zip(*self._batches, strict=True))
        shape = len(self.vocabulary), self.vocabulary.documents
        # log(1 + tf) · (1 - H / log N), where H is the entropy of the term's spread over the N
        # documents. With N + 1 for N, a term that is spread evenly keeps a direction.
        shares = counts / self.vocabulary.occurrences[terms]
        evenness = np.bincount(terms, -shares * np.log(shares)) / np.log(shape[1] + 1)
        weights = np.log1p(counts) * (1 - evenness)[terms]
        matrix = csr_array((weights, (terms, documents)), shape)[kept]

        if self._dimensions < min(matrix.shape):
            start = np.random.default_rng(self._seed % 2**64).standard_normal(min(matrix.shape))
            left, values, _ = svds(matrix, self._dimensions, v0=start, return_singular_vectors="u")
        else:
            left, values, _ = np.linalg.svd(matrix.toarray(), full_matrices=False)
        vectors = np.zeros((shape[0], self._dimensions), np.float32)
        vectors[kept, : len(values)] = left * values
        return vectors


class Hal:
    """Builds a Hyperspace Analogue to Language: counts of the terms before and after each term.

    A neighbour's weight falls by 1 with each step. The columns that vary most are kept.
    """

    def __init__(self, info: Info) -> None:
        from scipy.sparse import csr_array

        self._dimensions = info.dimensions
        self.weights = tuple(range(info.window, 0, -1))
        self.vocabulary = VocabularyCounts()
        self._matrix = csr_array((0, 0), dtype=np.int64)

    def add(self, counts: Counts, cells: SparseCounts) -> None:
        from scipy.sparse import csr_array

        numbers = self.vocabulary.add(counts).astype(np.int32)
        shape = len(self.vocabulary), len(self.vocabulary)
        self._matrix.resize(shape)
        self._matrix += csr_array(
            (cells.values, (numbers[cells.rows], numbers[cells.columns])), shape
        )

    def vectors(self, kept: Ints) -> Floats:
        from scipy.sparse import hstack

        after = self._matrix[kept][:, kept].astype(float)
        both = hstack([after.T, after], format="csc")
        variance = both.power(2).mean(axis=0) - both.mean(axis=0) ** 2
        columns = (-variance).argsort(kind="stable")[: self._dimensions]
        vectors = np.zeros((len(self.vocabulary), self._dimensions), np.float32)
        vectors[kept, : len(columns)] = both[:, columns].astype(np.float32).toarray()
        return vectors


MODELS: dict[str, type[RandomIndexing | Lsa | Hal]] = {
    "random": RandomIndexing,
    "lsa": Lsa,
    "hal": Hal,
}
