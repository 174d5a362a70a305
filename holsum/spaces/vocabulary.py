"""Counts the terms of a space in the making, and the words that they were written as."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from holsum._helpers.arrays import Ints

Array = TypeVar("Array", bound=NDArray[Any])


@dataclass(frozen=True)
class Counts:
    """Holds the counts of a batch or a whole space.

    A form is a word as written; `form_terms` index `terms`.
    """

    documents: int
    words: int
    terms: list[str]
    occurrences: Ints
    document_frequencies: Ints
    forms: list[str]
    form_terms: Ints
    form_counts: Ints


class VocabularyCounts:
    """Adds up counts, and gives each new term the next id."""

    def __init__(self) -> None:
        self.documents = self.words = 0
        self._terms = id_map()
        self._forms = id_map()
        self.occurrences = np.zeros(0, np.int64)
        self._document_frequencies = np.zeros(0, np.int64)
        self._form_terms = np.zeros(0, np.int64)
        self._form_counts = np.zeros(0, np.int64)

    def __len__(self) -> int:
        return len(self._terms)

    def add(self, counts: Counts) -> Ints:
        """Add a batch's counts, and return the ids that `counts.terms` have here."""
        terms = to_ids(counts.terms, self._terms)
        forms = to_ids(counts.forms, self._forms)
        self.documents += counts.documents
        self.words += counts.words
        grow(self.occurrences, len(self))[terms] += counts.occurrences
        grow(self._document_frequencies, len(self))[terms] += counts.document_frequencies
        grow(self._form_counts, len(self._forms))[forms] += counts.form_counts
        grow(self._form_terms, len(self._forms))[forms] = terms[counts.form_terms]
        return terms

    def total(self) -> Counts:
        """Return the sum of all that was added."""
        return Counts(
            self.documents,
            self.words,
            list(self._terms),
            self.occurrences,
            self._document_frequencies,
            list(self._forms),
            self._form_terms,
            self._form_counts,
        )


def id_map() -> dict[str, int]:
    """Return a dict that gives each new key the next id, from 0."""
    return defaultdict(count().__next__)


def to_ids(strings: Iterable[str], ids: dict[str, int]) -> Ints:
    """Return the id that an `id_map` has, or makes, for each string."""
    return np.fromiter(map(ids.__getitem__, strings), np.intp)


def grow(array: Array, rows: int) -> Array:
    """Add rows of zeros to an array in place, so that no second copy is held, and return it.

    Its memory may move: keep no view of it across a call.
    """
    if rows > len(array):
        array.resize((rows, *array.shape[1:]), refcheck=False)
    return array
