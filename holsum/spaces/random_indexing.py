"""Random Indexing (the paper's section 2.1): a term is the sum of its neighbours' random labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b

import numpy as np

from ..text import Text
from ..vectors import Floats, Ints
from . import inverse_sentence_frequency

NON_ZERO = 8
"""Entries of a random label that are not 0: half of them +1, half -1."""
SIGNS = np.resize([1, -1], NON_ZERO)


@dataclass(frozen=True)
class RandomIndex:
    """An index that has seen nothing but the text that is folded in."""

    dimensions: int = 500
    window: int = 2
    seed: int = 0

    def random_labels(self, terms: Sequence[str]) -> Ints:
        """(terms, NON_ZERO): the distinct dimensions in which each label has its `SIGNS`."""
        digests = b"".join(
            blake2b(f"{self.seed} {term}".encode(errors="surrogatepass")).digest() for term in terms
        )
        draws = np.frombuffer(digests, "<u8").reshape(-1, NON_ZERO)
        labels = np.empty(draws.shape, np.intp)
        for i in range(NON_ZERO):
            # Draw among the dimensions still free, then step over the taken ones.
            labels[:, i] = draws[:, i] % (self.dimensions - i)
            for taken in np.sort(labels[:, :i]).T:
                labels[:, i] += labels[:, i] >= taken
        return labels

    def fold_in(self, text: Text) -> Floats:
        """(vocabulary, dimensions): what the text adds to each of its terms' context vectors.

        A neighbour's weight halves with each step, and the nearest has 2 ** (window - 1), so that
        all are whole numbers. The window slides over terms and stops at a document's end.
        """
        terms = text.word_stem[text.word_is_term]
        documents = text.sentence_document[text.word_sentence[text.word_is_term]]
        labels = self.random_labels(text.vocabulary)
        vectors = np.zeros((len(labels), self.dimensions))
        for distance in range(1, self.window + 1):
            together = documents[:-distance] == documents[distance:]
            left, right = terms[:-distance][together], terms[distance:][together]
            update = SIGNS * 2.0 ** (self.window - distance)
            np.add.at(vectors, (left[:, None], labels[right]), update)
            np.add.at(vectors, (right[:, None], labels[left]), update)
        return vectors

    def context_vectors(self, terms: Sequence[str], text: Text) -> Floats:
        """`terms` begin with the text's vocabulary. One without context gets its own label."""
        vectors = np.pad(self.fold_in(text), ((0, len(terms) - len(text.vocabulary)), (0, 0)))
        unseen = np.flatnonzero(~vectors.any(axis=1))
        vectors[unseen[:, None], self.random_labels([terms[i] for i in unseen.tolist()])] = SIGNS
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def idf(self, text: Text) -> Floats:
        return inverse_sentence_frequency(text)
