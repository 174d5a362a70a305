"""Does Random Indexing (the paper's section 2.1): a term sums its neighbours' random labels."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from holsum._helpers.arrays import Floats, Ints
from holsum.text import Text

NON_ZERO = 8
"""Entries of a random label that are not 0: half of them +1, half -1."""
SIGNS = np.resize([1, -1], NON_ZERO)
WIDEST_WINDOW = 20
"""The weights double with the window, and their sums must fit in 64 bits."""


@dataclass(frozen=True)
class RandomIndex:
    """Makes context vectors from nothing but the text that is folded in."""

    dimensions: int = 500
    window: int = 2
    seed: int = 0

    @property
    def weights(self) -> tuple[int, ...]:
        """Return the weights of the neighbours 1, 2, ... steps away: whole numbers that halve."""
        return tuple(2**power for power in reversed(range(self.window)))

    def random_labels(self, terms: Sequence[str]) -> Ints:
        """Return the dimensions in which each term's label has its `SIGNS`, (terms, NON_ZERO)."""
        from hashlib import blake2b  # Slow to import, and the default method needs no labels.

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
        """Return what a text adds to its terms' context vectors, (vocabulary, dimensions).

        The window slides over terms and stops at a document's end.
        """
        terms = text.word_stem[text.word_is_term]
        documents = text.sentence_document[text.word_sentence[text.word_is_term]]
        labels = self.random_labels(text.vocabulary)
        vectors = np.zeros((len(labels), self.dimensions))
        for distance, weight in enumerate(self.weights, 1):
            together = documents[:-distance] == documents[distance:]
            left, right = terms[:-distance][together], terms[distance:][together]
            update = SIGNS * float(weight)
            np.add.at(vectors, (left[:, None], labels[right]), update)
            np.add.at(vectors, (right[:, None], labels[left]), update)
        return vectors

    def context_vectors(
        self, terms: Sequence[str], text: Text, trained: Floats | None = None
    ) -> Floats:
        """Return unit context vectors. A term without context gets its own label.

        `terms` begin with the text's vocabulary. `trained` are their vectors from a corpus, which
        the text is added to in place.
        """
        vectors = np.zeros((len(terms), self.dimensions)) if trained is None else trained
        vectors[: len(text.vocabulary)] += self.fold_in(text)
        unseen = np.flatnonzero(~vectors.any(axis=1))
        vectors[unseen[:, None], self.random_labels([terms[i] for i in unseen.tolist()])] = SIGNS
        return unit(vectors)

    def idf(self, text: Text) -> Floats:
        return text.inverse_sentence_frequency


def unit(vectors: Floats) -> Floats:
    """Scale each row to length 1, in place. Zeros stay zeros."""
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    vectors /= np.where(lengths, lengths, 1)[:, None]
    return vectors
