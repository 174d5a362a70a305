"""Matrices with a row for each sentence, and small array routines.

SciPy's sparse matrices would take longer to import than a summary takes to make.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]
Indices = Sequence[int] | Ints


class Vectors(Protocol):
    """Holds n row vectors of d dimensions."""

    def dot(self, vector: Floats) -> Floats:
        """Return each row's dot product with a vector: (d,) -> (n,)."""

    def squares(self) -> Floats:
        """Return each row's squared norm: (n,)."""

    def total(self, rows: Indices) -> Floats:
        """Return the sum of some rows: (d,)."""

    def take(self, rows: Ints) -> Self:
        """Return the matrix of some rows, renumbered from 0."""


@dataclass(frozen=True)
class DenseRows:
    """Gives a NumPy matrix the interface of `Vectors`."""

    matrix: Floats

    def dot(self, vector: Floats) -> Floats:
        return self.matrix @ vector

    def squares(self) -> Floats:
        squares: Floats = np.einsum("ij,ij->i", self.matrix, self.matrix)
        return squares

    def total(self, rows: Indices) -> Floats:
        total: Floats = self.matrix[np.asarray(rows, np.intp)].sum(axis=0)
        return total

    def take(self, rows: Ints) -> "DenseRows":
        return DenseRows(self.matrix[rows])


@dataclass(frozen=True)
class SparseRows:
    """Holds a sparse matrix as its non-zero entries, sorted by row.

    `Text.counts`, the term matrix, is one: a row for each sentence, a column for each stem of
    `Text.vocabulary`, and as values how often each term occurs. Stop words have no entries.
    Do not change the arrays, since all the methods that read a text share them.

    Attributes:
        rows: The row of each entry, in ascending order.
        columns: The column of each entry.
        values: The value of each entry.
        shape: The numbers of rows and columns.

    Example:
        Rank sentences by their cosine with the whole text, under tf-idf:

        ```python
        vectors = text.counts.scaled(text.idf)
        centroid = vectors.total(text.body)
        scores = vectors.dot(centroid) / np.sqrt(vectors.squares() + 1e-9)
        ```

        For SciPy: `scipy.sparse.csr_array((m.values, m.columns, m.bounds), m.shape)`.
    """

    rows: Ints
    columns: Ints
    values: Floats
    shape: tuple[int, int]

    @classmethod
    def count(cls, rows: Ints, columns: Ints, shape: tuple[int, int]) -> "SparseRows":
        """Build the matrix of how often each (row, column) pair occurs in two parallel arrays."""
        width = max(shape[1], 1)
        cells = rows * width + columns
        del rows, columns  # In a huge text, each of these arrays takes much memory.
        cells.sort()
        starts, sizes = run_lengths(cells)
        cells = cells[starts]
        del starts
        rows, columns = np.divmod(cells, width)
        return cls(rows, columns, sizes.astype(float), shape)

    @cached_property
    def bounds(self) -> Ints:
        """Locate the rows: the entries of row i are `bounds[i]:bounds[i + 1]`."""
        return self.rows.searchsorted(np.arange(self.shape[0] + 1))

    @cached_property
    def row_sizes(self) -> Ints:
        """Count each row's entries: in a term matrix, the distinct terms of each sentence."""
        return self.bounds[1:] - self.bounds[:-1]

    @cached_property
    def column_sizes(self) -> Ints:
        """Count each column's entries: in a term matrix, the sentences that have each term."""
        return np.bincount(self.columns, minlength=self.shape[1])

    def row(self, row: int) -> Ints:
        """Return the columns that a row has entries in."""
        return self.columns[self.bounds[row] : self.bounds[row + 1]]

    def dot(self, vector: Floats) -> Floats:
        """Return each row's dot product with a vector that has a value for each column."""
        return bincount(self.rows, self.values * vector[self.columns], self.shape[0])

    def squares(self) -> Floats:
        """Return each row's squared norm."""
        return bincount(self.rows, self.values**2, self.shape[0])

    def total(self, rows: Indices) -> Floats:
        """Return the sum of the given rows, as a dense vector."""
        if len(rows) == 1:
            at: slice | Ints = slice(self.bounds[rows[0]], self.bounds[rows[0] + 1])
        else:
            at = self._entries(np.asarray(rows, np.intp))[0]
        return bincount(self.columns[at], self.values[at], self.shape[1])

    def take(self, rows: Ints) -> "SparseRows":
        """Return the matrix of the given rows, renumbered from 0."""
        at, sizes = self._entries(rows)
        renumbered = np.arange(len(rows)).repeat(sizes)
        return SparseRows(renumbered, self.columns[at], self.values[at], (len(rows), self.shape[1]))

    def scaled(self, weights: Floats) -> "SparseRows":
        """Return the matrix with each column multiplied by its weight."""
        return SparseRows(self.rows, self.columns, self.values * weights[self.columns], self.shape)

    def times(self, matrix: Floats) -> DenseRows:
        """Multiply by a dense matrix, (n, d) @ (d, e). The result's `matrix` is the array."""
        # A row at a time, so that no (entries, e) array exists.
        product = np.zeros((self.shape[0], matrix.shape[1]))
        for row, (start, end) in enumerate(zip(self.bounds, self.bounds[1:], strict=False)):
            product[row] = self.values[start:end] @ matrix[self.columns[start:end]]
        return DenseRows(product)

    def _entries(self, rows: Ints) -> tuple[Ints, Ints]:
        """Return where the entries of some rows are, and how many each row has."""
        sizes = self.row_sizes[rows]
        return ranges(self.bounds[rows], sizes), sizes


def ranges(starts: Ints, sizes: Ints) -> Ints:
    """Concatenate `arange(start, start + size)` for each start and size."""
    shifts: Ints = (starts - sizes.cumsum() + sizes).repeat(sizes)
    shifts += np.arange(len(shifts))
    return shifts


def run_lengths(keys: Ints) -> tuple[Ints, Ints]:
    """Return where each run of equal keys starts, and its length."""
    changes = np.empty(len(keys) + 1, bool)
    np.not_equal(keys[1:], keys[:-1], out=changes[1:-1])
    changes[0] = changes[-1] = True
    bounds = changes.nonzero()[0]
    return bounds[:-1], bounds[1:] - bounds[:-1]


def factorize(keys: Ints) -> tuple[Ints, Ints]:
    """Number the distinct keys in order of appearance. Return the numbers and the first indices."""
    order = keys.argsort()
    starts, sizes = run_lengths(keys[order])
    first_use = np.empty_like(order)
    first_use[order] = np.minimum.reduceat(order, starts).repeat(sizes)
    is_first = first_use == np.arange(len(keys))
    return is_first.cumsum()[first_use] - 1, is_first.nonzero()[0]


def bincount(bins: Ints, values: Floats | Bools, size: int) -> Floats:
    """Add up the values in each of `size` bins."""
    return np.bincount(bins, values, size).astype(float, copy=False)


def cosine(a: Floats, b: Floats) -> float:
    """Return the cosine of two vectors, or 0 if either is zero."""
    # Unlike `@`, einsum wakes no BLAS threads.
    both = np.array([a, b])
    (square_a, product), (_, square_b) = np.einsum("ik,jk->ij", both, both).tolist()
    lengths: float = (square_a * square_b) ** 0.5
    return min(float(product) / lengths, 1.0) if lengths else 0.0
