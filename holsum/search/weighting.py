"""The fixed term weightings, which need no fitted model."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from holsum._helpers.arrays import Floats, bincount
from holsum.spaces import Space
from holsum.text import Text


@dataclass(frozen=True)
class TermWeights:
    """Holds the weight of each stem of a text's vocabulary.

    Attributes:
        occurrence: What one occurrence adds to a sentence's vector.
        target: The stem's entry in the vector of the whole text.
    """

    occurrence: Floats
    target: Floats


def tf(text: Text, space: Space) -> TermWeights:
    """Weigh terms by their frequency."""
    return _by_frequency(text, np.ones(text.vocabulary_size))


def tfidf(text: Text, space: Space) -> TermWeights:
    """Weigh terms by tf · log(idf), the paper's section 3.2.1."""
    return _by_frequency(text, np.log(space.idf(text)))


def burst(text: Text, space: Space) -> TermWeights:
    """Weigh terms by tf · σ/μ of the distances between their occurrences (the paper's section 3.4).

    Distances are in words. A term seen once or twice has no variance in them. It gets 1, which is
    σ/μ for a term that is scattered at random.
    """
    size = text.vocabulary_size
    places = np.flatnonzero(text.word_is_term)
    places = places[text.word_stem[places].argsort(kind="stable")]
    terms = text.word_stem[places]
    again = terms[1:] == terms[:-1]
    terms, distances = terms[1:][again], np.diff(places)[again].astype(float)
    gaps = np.bincount(terms, minlength=size)
    mean = bincount(terms, distances, size) / np.maximum(gaps, 1)
    deviation = np.sqrt(bincount(terms, (distances - mean[terms]) ** 2, size) / np.maximum(gaps, 1))
    return _by_frequency(text, np.divide(deviation, mean, out=np.ones(size), where=gaps > 1))


def position(text: Text, space: Space, strength: float = 1.0) -> TermWeights:
    """Weigh terms by the root of `Text.idf`, and sentence p of a document by 1/√(1 + p).

    With several documents each one's counts are square-rooted, so that a term that many of them
    use outweighs one that a single document repeats.
    """
    counts, size = text.counts, text.vocabulary_size
    occurrence = np.sqrt(text.idf)
    terms, amounts = counts.columns, counts.values * position_decay(text, strength)[counts.rows]
    if len(text.documents) > 1:
        in_document = text.sentence_document[counts.rows] * size + terms
        cells, cell = np.unique(in_document, return_inverse=True)
        terms, amounts = cells % max(size, 1), np.sqrt(bincount(cell, amounts, len(cells)))
    return TermWeights(occurrence, occurrence * bincount(terms, amounts, size))


def position_decay(text: Text, strength: float = 1.0) -> Floats:
    """Return a weight for each sentence, 1 for a document's first and falling from there."""
    return (1.0 + text.position) ** (-strength / 2)


def _by_frequency(text: Text, occurrence: Floats) -> TermWeights:
    """Make the text's vector the sum of all the occurrences."""
    frequency = bincount(text.counts.columns, text.counts.values, len(occurrence))
    if not (occurrence * frequency).any():  # Nothing tells the terms apart, as in one sentence.
        occurrence = np.ones(len(occurrence))
    return TermWeights(occurrence, occurrence * frequency)


WEIGHTINGS: dict[str, Callable[[Text, Space], TermWeights]] = {
    weighting.__name__: weighting for weighting in (tf, tfidf, burst, position)
}
