"""From a text to the chance that a person's summary holds each of its words and word pairs."""

from dataclasses import dataclass

import numpy as np

from holsum._helpers.arrays import Floats
from holsum.search.budget import Budget
from holsum.search.query import Query
from holsum.text import Text

from .network import Features, Network, chance
from .ngrams import Uses
from .overlap import Overlap
from .sentence_features import sentence_features

_PART = 1 << 14
"""Uses to take at a time, so that their features stay in the processor's cache."""
_REFERENCE = 0.8
"""A person's summary is taken to be this share of the budget, or scraps would seem worth adding."""
_LEAN = 0.1
"""Towards the opening, which is the safest guess in a kind of text that the fit has not seen."""
_SHORTEST = 6.0
"""A sentence is charged for at least this many words, so a very short one must say a lot."""


@dataclass(frozen=True)
class Model:
    """Two networks judge sentences, with and without their places, and the third judges grams."""

    placed: Network
    unplaced: Network
    grams: Network

    def odds(self, features: Features, position: float = 1.0) -> Floats:
        """Each sentence's log-odds. Below 1 `position` fades its place out; above, it sharpens."""
        odds = position * (self.placed(features) - _LEAN * features["position"])
        return odds if position >= 1 else odds + (1 - position) * self.unplaced(features)

    def overlap(self, text: Text, budget: Budget, position: float, query: Query | None) -> Overlap:
        words = summary_words(text, budget)
        odds = self.odds(sentence_features(text, words), position)
        chances = calibrate(odds + query.odds if query else odds, text, words)
        uses = Uses(text, chances, words, position)
        parts = (slice(at, at + _PART) for at in range(0, len(uses), _PART))
        values = np.concatenate([chance(self.grams(uses.features(part))) for part in parts])
        if query:
            asked = np.pad(query.terms, (0, len(uses.left) - len(query.terms)))[uses.gram]
            values += (1 - values) * asked / (1 + uses.k)
        lengths = np.maximum(text.lengths, _SHORTEST)
        return Overlap(
            uses.gram, uses.sentence, uses.repeat, values, lengths, 0, _REFERENCE * words
        )


def summary_words(text: Text, budget: Budget) -> float:
    """The budget in words, whatever its unit."""
    return max(min(budget.limit / max(int(budget.costs.sum()), 1), 1) * len(text.word_stem), 1)


def calibrate(odds: Floats, text: Text, words: float) -> Floats:
    """Chances from log-odds, all shifted alike so that the words expected are about `words`."""
    shares = text.lengths / min(words, 0.9 * len(text.word_stem))
    odds = np.maximum(odds - odds[text.body].max(), -50).clip(max=50)
    odds -= np.log(np.exp(odds) @ shares)
    for _ in range(3):  # Newton's method
        chances = chance(odds)
        total = float(chances @ shares)
        odds -= np.log(total) / max(1 - float((chances * chances) @ shares) / total, 0.2)
    return chance(odds)
