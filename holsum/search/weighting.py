"""How much each term counts."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from holsum._helpers.arrays import Floats, bincount
from holsum.spaces import Space, inverse_sentence_frequency
from holsum.text import Text


@dataclass(frozen=True)
class Weights:
    """Both (vocabulary,): what one occurrence of a term weighs, and what it weighs in the text."""

    occurrence: Floats
    target: Floats


def tf(text: Text, space: Space) -> Weights:
    return _by_frequency(text, np.ones(text.vocabulary_size))


def tfidf(text: Text, space: Space) -> Weights:
    """tf · log(idf), the paper's section 3.2.1."""
    return _by_frequency(text, np.log(space.idf(text)))


def burst(text: Text, space: Space) -> Weights:
    """tf · σ/μ of the distances in words between a term's occurrences, the paper's section 3.4.

    A term seen once or twice has no spread of distances. It gets 1, which is σ/μ for a term that
    is scattered at random.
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


def position(text: Text, space: Space, strength: float = 1.0) -> Weights:
    """√log(idf) over sentences, and in the target sentence number p counts 1/√(1 + p) times.

    With several documents each one's counts are square-rooted, so that a term that many of them
    use outweighs one that a single document repeats.
    """
    counts, size = text.counts, text.vocabulary_size
    occurrence = np.sqrt(np.log1p(inverse_sentence_frequency(text)))
    terms, amounts = counts.columns, counts.values * earliness(text, strength)[counts.rows]
    if len(text.documents) > 1:
        in_document = text.sentence_document[counts.rows] * size + terms
        cells, cell = np.unique(in_document, return_inverse=True)
        terms, amounts = cells % max(size, 1), np.sqrt(bincount(cell, amounts, len(cells)))
    return Weights(occurrence, occurrence * bincount(terms, amounts, size))


def earliness(text: Text, strength: float = 1.0) -> Floats:
    return (1.0 + text.position) ** (-strength / 2)


def _by_frequency(text: Text, occurrence: Floats) -> Weights:
    frequency = bincount(text.counts.columns, text.counts.values, len(occurrence))
    if not (occurrence * frequency).any():  # Nothing tells the terms apart, as in one sentence.
        occurrence = np.ones(len(occurrence))
    return Weights(occurrence, occurrence * frequency)


WEIGHTINGS: dict[str, Callable[[Text, Space], Weights]] = {
    weighting.__name__: weighting for weighting in (tf, tfidf, burst, position)
}
