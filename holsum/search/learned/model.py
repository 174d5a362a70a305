"""Predicts the probability that a reference summary has each unigram and bigram of a text."""

from dataclasses import dataclass

import numpy as np

from holsum._helpers.arrays import Floats
from holsum.search.budget import Budget
from holsum.search.query import Query
from holsum.search.shares import budget_in_words, budget_shares
from holsum.search.speech import content_stems, is_conversation
from holsum.text import Text

from .network import Features, Network, sigmoid
from .ngrams import NgramOccurrences
from .overlap import ExpectedOverlap
from .sentence_features import sentence_features

_BATCH = 1 << 14
"""Occurrences to take at a time, so that their features stay in the processor's cache."""
_MAX_WORDS, _MIN_SUMMARIES = 200_000, 10
"""N-grams are counted in at most this many words, or this many times the budget if that is more."""
_REFERENCE_SHARE = 0.8
"""A reference is taken to fill this much of the budget, or fragments would seem worth adding."""
_LEAD_BIAS = 0.1
"""Favours the opening, which is the safest guess in a kind of text that the fit has not seen."""
_MIN_LENGTH, _MIN_SPOKEN_LENGTH = 6.0, 14.0
"""A sentence counts as at least this many words, so a very short one must say a lot."""
_SMALL_TALK_WEIGHT, _SMALL_TALK_WEIGHT_WITH_QUERY = 0.2, 0.6
"""In speech, n-grams with no content word count only this much, or "I think that" would win."""


@dataclass(frozen=True)
class Model:
    """Holds the three networks of the learned weighting.

    Attributes:
        with_position: Scores a sentence by its content and its position.
        without_position: Scores a sentence by its content alone.
        ngrams: Scores an occurrence of an n-gram, given the scores of the sentences.
    """

    with_position: Network
    without_position: Network
    ngrams: Network

    def sentence_logits(self, features: Features, position_weight: float = 1.0) -> Floats:
        """Return each sentence's logit. A weight below 1 fades position out; above, sharpens."""
        logits: Floats = self.with_position(features) - _LEAD_BIAS * features["position"]
        logits *= position_weight
        if position_weight >= 1:
            return logits
        return logits + (1 - position_weight) * self.without_position(features)

    def objective(
        self, text: Text, budget: Budget, position_weight: float, query: Query | None
    ) -> ExpectedOverlap:
        """Build the objective for a text: score its sentences, then its n-grams."""
        words = budget_in_words(text, budget)
        logits = self.sentence_logits(sentence_features(text, words), position_weight)
        if query:
            logits = logits + query.logits
        found = NgramOccurrences(text, _likeliest(logits, text, words), words, position_weight)
        batches = (slice(start, start + _BATCH) for start in range(0, len(found), _BATCH))
        probabilities = np.concatenate([sigmoid(self.ngrams(found.features(b))) for b in batches])
        if query:
            asked = np.pad(query.terms, (0, len(found.left) - len(query.terms)))[found.ngram]
            probabilities += (1 - probabilities) * asked / (1 + found.k)
        min_length = _MIN_LENGTH
        if is_conversation(text):
            is_content, min_length = content_stems(text), _MIN_SPOKEN_LENGTH
            has_content = is_content[found.left] | is_content[found.right]
            weight = _SMALL_TALK_WEIGHT_WITH_QUERY if query else _SMALL_TALK_WEIGHT
            probabilities *= np.where(has_content, 1, weight)[found.ngram]
        # Under a budget of sentences a short one takes as much room as any other.
        room_taken = words * budget_shares(text, budget)
        return ExpectedOverlap(
            found.ngram,
            found.sentence,
            found.repeat,
            probabilities,
            lengths=np.maximum(text.lengths, room_taken).clip(min=min_length),
            fixed_words=_REFERENCE_SHARE * words,
        )


def _likeliest(logits: Floats, text: Text, words: float) -> Floats:
    """Calibrate the logits. In a huge text, give all but the likeliest sentences probability 0."""
    limit = max(_MAX_WORDS, _MIN_SUMMARIES * words)
    if len(text.word_stem) <= limit:
        return calibrate(logits, text, words)
    ranked = text.distinct[np.argsort(-logits[text.distinct], kind="stable")]
    is_kept = np.zeros(len(text), bool)
    is_kept[ranked[: text.lengths[ranked].cumsum().searchsorted(limit) + 1]] = True
    return calibrate(np.where(is_kept, logits, -np.inf), text, words) * is_kept


def calibrate(logits: Floats, text: Text, words: float) -> Floats:
    """Turn sentence logits into probabilities, shifted so that about `words` words are expected."""
    relative_lengths = text.lengths / min(words, 0.9 * len(text.word_stem))
    logits = np.maximum(logits - logits[text.body].max(), -50).clip(max=50)
    logits -= np.log(np.exp(logits) @ relative_lengths)
    for _ in range(3):  # Newton's method
        p = sigmoid(logits)
        total = float(p @ relative_lengths)
        logits -= np.log(total) / max(1 - float((p * p) @ relative_lengths) / total, 0.2)
    return sigmoid(logits)
