"""From texts with human summaries to a fitted model."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from holsum._helpers.arrays import Ints, bincount
from holsum.contracts.task import Task
from holsum.search.budget import Length
from holsum.search.learned.model import Model, calibrate, summary_words
from holsum.search.learned.network import Features
from holsum.search.learned.ngrams import GRAM, Uses
from holsum.search.learned.sentence_features import CONTENT, PLACE, sentence_features
from holsum.text import Text

from .fitting import Rows, Shape, fit

_SENTENCES = Shape(members=4, units=8, decay=5e-3, by_text=True)
_GRAMS = Shape(members=1, units=12, decay=1e-4)
_FULL_CORPUS = 40
"""All corpora with this many tasks or more count alike."""
_MOST_USES = 600
"""To learn from in one text."""


@dataclass(frozen=True)
class Example:
    """A task with references, its text, and the length of those references."""

    corpus: str
    task: Task
    text: Text
    length: Length

    @cached_property
    def words(self) -> float:
        return summary_words(self.text, self.length.budget(self.text))

    @cached_property
    def features(self) -> Features:
        return sentence_features(self.text, self.words)

    def uses(self, model: Model) -> Uses:
        chances = calibrate(model.odds(self.features), self.text, self.words)
        return Uses(self.text, chances, self.words, 1)

    @cached_property
    def counts(self) -> Ints:
        """(references, grams): how often each reference has each gram."""
        text, uses, size = self.text, self._any_uses, self.text.vocabulary_size
        numbers = {stem: number for number, stem in enumerate(text.vocabulary)}
        pairs = zip(uses.left[size:].tolist(), uses.right[size:].tolist(), strict=True)
        grams, rows = [*range(size), *pairs], []
        for reference in self.task.references:
            stems = [numbers.get(stem) for stem, _ in text.analyse(text.pack.tokenize(reference))]
            counts = Counter([*stems, *pairwise(stems)])
            rows.append([counts.get(gram, 0) for gram in grams])
        return np.array(rows, np.intp)

    def sentence_rows(self, weight: float) -> Rows:
        """A sentence's chance is the share of its word pairs that a reference has.

        For extracts that is nearly its share of the votes.
        """
        uses, lengths = self._any_uses, self.text.lengths
        held = (self.counts > 0).mean(axis=0)[uses.gram] * (uses.gram >= self.text.vocabulary_size)
        chances = bincount(uses.sentence, held, len(lengths)) / np.maximum(lengths - 1, 1)
        return Rows(self.features, chances, weight * lengths / lengths.sum())

    def gram_rows(self, model: Model, weight: float) -> Rows:
        uses = self.uses(model)
        part = slice(None, None, len(uses) // _MOST_USES + 1)
        chances = (self.counts[:, uses.gram[part]] >= uses.k[part]).mean(axis=0)
        return Rows(uses.features(part), chances, np.full(len(chances), weight / len(chances)))

    @cached_property
    def _any_uses(self) -> Uses:
        """Grams have the same numbers whatever the chances."""
        return Uses(self.text, np.ones(len(self.text)), self.words, 1)


def train(examples: Sequence[Example], base: Model | None, seed: int) -> Model:
    """A model from nothing, or `base` with a correction that grows bolder with more examples."""
    sizes = Counter(example.corpus for example in examples)
    weighed = [(e, min(_FULL_CORPUS / sizes[e.corpus], 1)) for e in examples]
    sentences, grams = _SENTENCES, _GRAMS
    if base:
        sentences = Shape(2, 4, max(1 / len(examples), sentences.decay), by_text=True)
        grams = Shape(1, 4, max(0.1 / len(examples), grams.decay))

    rows = [example.sentence_rows(weight) for example, weight in weighed]
    placed = fit(rows, CONTENT + PLACE, sentences, seed, base.placed if base else None)
    unplaced = fit(rows, CONTENT, sentences, seed, base.unplaced if base else None)
    halfway = Model(placed, unplaced, placed)
    rows = [example.gram_rows(halfway, weight) for example, weight in weighed]
    return Model(placed, unplaced, fit(rows, GRAM, grams, seed, base.grams if base else None))
