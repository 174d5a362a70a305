"""Matrices with a row for each sentence. SciPy's would cost more to import than a summary takes."""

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
    """n row vectors of d dimensions."""

    def dot(self, vector: Floats) -> Floats:
        """(d,) -> (n,)"""

    def squares(self) -> Floats:
        """Each row's squared length, (n,)."""

    def total(self, rows: Indices) -> Floats:
        """The sum of some rows, (d,)."""

    def take(self, rows: Ints) -> Self: ...


@dataclass(frozen=True)
class DenseRows:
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
    """The non-zero entries of a matrix, sorted by row."""

    rows: Ints
    columns: Ints
    values: Floats
    shape: tuple[int, int]

    @classmethod
    def count(cls, rows: Ints, columns: Ints, shape: tuple[int, int]) -> "SparseRows":
        """How often each (row, column) pair occurs."""
        width = max(shape[1], 1)
        cells, counts = np.unique(rows * width + columns, return_counts=True)
        return cls(cells // width, cells % width, counts.astype(float), shape)

    @cached_property
    def bounds(self) -> Ints:
        """Row i's entries are `bounds[i]:bounds[i + 1]`."""
        return self.rows.searchsorted(np.arange(self.shape[0] + 1))

    def row(self, row: int) -> Ints:
        """The columns that a row has entries in."""
        return self.columns[self.bounds[row] : self.bounds[row + 1]]

    def dot(self, vector: Floats) -> Floats:
        return add_up(self.rows, self.values * vector[self.columns], self.shape[0])

    def squares(self) -> Floats:
        return add_up(self.rows, self.values**2, self.shape[0])

    def total(self, rows: Indices) -> Floats:
        if len(rows) == 1:
            at: slice | Ints = slice(self.bounds[rows[0]], self.bounds[rows[0] + 1])
        else:
            at = self._entries(np.asarray(rows, np.intp))[0]
        return add_up(self.columns[at], self.values[at], self.shape[1])

    def take(self, rows: Ints) -> "SparseRows":
        at, sizes = self._entries(rows)
        renumbered = np.arange(len(rows)).repeat(sizes)
        return SparseRows(renumbered, self.columns[at], self.values[at], (len(rows), self.shape[1]))

    def scaled(self, weights: Floats) -> "SparseRows":
        """Each column times its weight."""
        return SparseRows(self.rows, self.columns, self.values * weights[self.columns], self.shape)

    def transposed(self) -> "SparseRows":
        order = self.columns.argsort(kind="stable")
        height, width = self.shape
        return SparseRows(
            self.columns[order], self.rows[order], self.values[order], (width, height)
        )

    def times(self, matrix: Floats) -> DenseRows:
        """(n, d) @ (d, e), a row at a time so that no (entries, e) array exists."""
        product = np.zeros((self.shape[0], matrix.shape[1]))
        for row, (start, end) in enumerate(zip(self.bounds, self.bounds[1:], strict=False)):
            product[row] = self.values[start:end] @ matrix[self.columns[start:end]]
        return DenseRows(product)

    def _entries(self, rows: Ints) -> tuple[Ints, Ints]:
        """Where the entries of some rows are, and how many each row has."""
        starts = self.bounds[rows]
        sizes = self.bounds[rows + 1] - starts
        return (starts - sizes.cumsum() + sizes).repeat(sizes) + np.arange(sizes.sum()), sizes


def add_up(bins: Ints, values: Floats, size: int) -> Floats:
    """The sum of the values in each of `size` bins."""
    return np.bincount(bins, values, size).astype(float, copy=False)


def cosine(a: Floats, b: Floats) -> float:
    """0 if either vector is zero."""
    lengths = float(np.sqrt((a @ a) * (b @ b)))
    return min(float(a @ b) / lengths, 1.0) if lengths else 0.0
