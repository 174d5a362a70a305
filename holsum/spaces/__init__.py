"""Provides word spaces, which give each term a vector and a document frequency."""

from collections.abc import Sequence
from typing import Protocol

from holsum._helpers.arrays import Floats
from holsum.text import Text


class Space(Protocol):
    """Says what a method may ask of a word space."""

    def context_vectors(self, terms: Sequence[str], text: Text) -> Floats | None:
        """Return unit vectors, (terms, dimensions), with `text` folded in.

        The space itself is unchanged. None means that each term is a dimension of its own.
        """

    def idf(self, text: Text) -> Floats:
        """Return documents / documents that hold it, for each stem of the text's vocabulary."""


class TermSpace:
    """Makes each term a dimension: the plain vector space model, which the paper calls noRI."""

    def context_vectors(self, terms: Sequence[str], text: Text) -> None:
        return None

    def idf(self, text: Text) -> Floats:
        return text.inverse_sentence_frequency
