"""The terms of a space in the making, their counts, and the words they were written as."""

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
    """Of a batch or a whole space. A form is a word as written; `form_terms` index `terms`."""

    documents: int
    words: int
    terms: list[str]
    occurrences: Ints
    document_frequencies: Ints
    forms: list[str]
    form_terms: Ints
    form_counts: Ints


class Census:
    """Adds up counts, and numbers the terms as they come."""

    def __init__(self) -> None:
        self.documents = self.words = 0
        self._terms = numbering()
        self._forms = numbering()
        self.occurrences = np.zeros(0, np.int64)
        self._document_frequencies = np.zeros(0, np.int64)
        self._form_terms = np.zeros(0, np.int64)
        self._form_counts = np.zeros(0, np.int64)

    def __len__(self) -> int:
        return len(self._terms)

    def add(self, counts: Counts) -> Ints:
        """The numbers that `counts.terms` have here."""
        terms = numbered(counts.terms, self._terms)
        forms = numbered(counts.forms, self._forms)
        self.documents += counts.documents
        self.words += counts.words
        grown(self.occurrences, len(self))[terms] += counts.occurrences
        grown(self._document_frequencies, len(self))[terms] += counts.document_frequencies
        grown(self._form_counts, len(self._forms))[forms] += counts.form_counts
        grown(self._form_terms, len(self._forms))[forms] = terms[counts.form_terms]
        return terms

    def total(self) -> Counts:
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


def numbering() -> dict[str, int]:
    """A dict that gives each new key the next number."""
    return defaultdict(count().__next__)


def numbered(strings: Iterable[str], numbers: dict[str, int]) -> Ints:
    return np.fromiter(map(numbers.__getitem__, strings), np.intp)


def grown(array: Array, rows: int) -> Array:
    """The same array with rows of zeros added in place, so that no second copy is ever held.

    Its memory may move: keep no view of it across a call.
    """
    if rows > len(array):
        array.resize((rows, *array.shape[1:]), refcheck=False)
    return array
