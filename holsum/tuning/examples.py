"""From texts with human summaries to a fitted model."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from statistics import fmean

import numpy as np

from holsum._helpers.arrays import Ints, bincount
from holsum.contracts.task import Task
from holsum.search.budget import Length
from holsum.search.learned.model import Model, calibrate
from holsum.search.learned.network import Features
from holsum.search.learned.ngrams import NGRAM_FEATURES, NgramOccurrences
from holsum.search.learned.sentence_features import (
    CONTENT_FEATURES,
    POSITION_FEATURES,
    sentence_features,
)
from holsum.search.shares import budget_in_words
from holsum.text import Text

from .fitting import Hyperparameters, TrainingRows, fit

_SENTENCES = Hyperparameters(members=4, units=8, steps=1500, weight_decay=5e-4, by_text=True)
_NGRAMS = Hyperparameters(members=1, units=12, steps=4000, weight_decay=1e-4)
_FULL_CORPUS = 40
"""All corpora with this many tasks or more count alike."""
_LONG_TEXT, _LONG_CORPUS_WEIGHT = 2000, 0.4
"""A corpus of texts with more words on average counts less, or short texts would lose by it."""
_MAX_OCCURRENCES = 1500
"""The most n-gram occurrences of one text to learn from."""


@dataclass(frozen=True)
class Example:
    """Holds a task with references, its text, and the length of those references."""

    corpus: str
    task: Task
    text: Text
    length: Length

    @cached_property
    def words(self) -> float:
        return budget_in_words(self.text, self.length.budget(self.text))

    @cached_property
    def features(self) -> Features:
        return sentence_features(self.text, self.words)

    def occurrences(self, model: Model) -> NgramOccurrences:
        probabilities = calibrate(model.sentence_logits(self.features), self.text, self.words)
        return NgramOccurrences(self.text, probabilities, self.words, 1)

    @cached_property
    def counts(self) -> Ints:
        """Count each of the text's n-grams in each reference: (references, n-grams)."""
        text, found, size = self.text, self._unranked_occurrences, self.text.vocabulary_size
        numbers = {stem: number for number, stem in enumerate(text.vocabulary)}
        bigrams = zip(found.left[size:].tolist(), found.right[size:].tolist(), strict=True)
        ngrams, rows = [*range(size), *bigrams], []
        for reference in self.task.references:
            stems = [numbers.get(stem) for stem, _ in text.analyse(text.pack.tokenize(reference))]
            counts = Counter([*stems, *pairwise(stems)])
            rows.append([counts.get(ngram, 0) for ngram in ngrams])
        return np.array(rows, np.intp)

    def sentence_rows(self, weight: float) -> TrainingRows:
        """Label each sentence with the share of its bigrams that a reference has.

        For extracts that is nearly its share of the votes.
        """
        found, lengths = self._unranked_occurrences, self.text.lengths
        is_bigram = found.ngram >= self.text.vocabulary_size
        in_reference = (self.counts > 0).mean(axis=0)[found.ngram] * is_bigram
        targets = bincount(found.sentence, in_reference, len(lengths)) / np.maximum(lengths - 1, 1)
        return TrainingRows(self.features, targets, weight * lengths / lengths.sum())

    def ngram_rows(self, model: Model, weight: float) -> TrainingRows:
        """Label the k-th occurrence of an n-gram with the share of references that have k."""
        found = self.occurrences(model)
        sample = slice(None, None, len(found) // _MAX_OCCURRENCES + 1)
        targets = (self.counts[:, found.ngram[sample]] >= found.k[sample]).mean(axis=0)
        weights = np.full(len(targets), weight / len(targets))
        return TrainingRows(found.features(sample), targets, weights)

    @cached_property
    def _unranked_occurrences(self) -> NgramOccurrences:
        """List the occurrences without a model, since n-grams are numbered alike for all."""
        return NgramOccurrences(self.text, np.ones(len(self.text)), self.words, 1)


def train(examples: Sequence[Example], base: Model | None, seed: int) -> Model:
    """Fit a new model, or a correction to `base` that may be larger with more examples."""
    weighted = list(zip(examples, _weights(examples), strict=True))
    sentences, ngrams = _SENTENCES, _NGRAMS
    if base:
        sentences = Hyperparameters(2, 4, 1000, max(1 / len(examples), 5e-3), by_text=True)
        ngrams = Hyperparameters(1, 4, 1000, max(0.1 / len(examples), 1e-4))
    bases = (base.with_position, base.without_position, base.ngrams) if base else (None,) * 3

    rows = [example.sentence_rows(weight) for example, weight in weighted]
    with_position = fit(rows, CONTENT_FEATURES + POSITION_FEATURES, sentences, seed, bases[0])
    without_position = fit(rows, CONTENT_FEATURES, sentences, seed, bases[1])
    # The n-grams' features need only the sentence networks, so the third is a placeholder.
    model = Model(with_position, without_position, with_position)
    rows = [example.ngram_rows(model, weight) for example, weight in weighted]
    return replace(model, ngrams=fit(rows, NGRAM_FEATURES, ngrams, seed, bases[2]))


def _weights(examples: Sequence[Example]) -> Iterator[float]:
    """Yield how much each example counts in the fit."""
    lengths = defaultdict(list)
    for example in examples:
        lengths[example.corpus].append(len(example.text.word_stem))
    for example in examples:
        own = lengths[example.corpus]
        weight = _LONG_CORPUS_WEIGHT if fmean(own) > _LONG_TEXT else 1
        yield weight * min(_FULL_CORPUS / len(own), 1)
