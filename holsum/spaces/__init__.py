"""Word spaces: where a term's vector and its document frequency come from."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from holsum._helpers.arrays import Floats
from holsum.text import Text


class Space(Protocol):
    def context_vectors(self, terms: Sequence[str], text: Text) -> Floats | None:
        """(terms, dimensions), of length 1, with `text` folded in. The space itself is unchanged.

        None means that each term is a dimension of its own.
        """

    def idf(self, text: Text) -> Floats:
        """For each stem of the text's vocabulary, documents / documents that hold it."""


def inverse_sentence_frequency(text: Text) -> Floats:
    """The idf when there is no corpus to go by: each sentence counts as a document."""
    return len(text) / np.maximum(text.counts.column_sizes, 1)


class TermSpace:
    """The plain vector space model, which the paper calls noRI."""

    def context_vectors(self, terms: Sequence[str], text: Text) -> None:
        return None

    def idf(self, text: Text) -> Floats:
        return inverse_sentence_frequency(text)
