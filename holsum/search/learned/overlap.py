"""The objective of the learned weighting: the expected n-gram overlap with a reference summary."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from holsum._helpers.arrays import Bools, Floats, Indices, Ints, bincount, run_lengths


@dataclass(frozen=True)
class ExpectedOverlap:
    """Scores a summary by the n-grams it is expected to share with a reference, per word of both.

    That is the mean of the expected ROUGE-1 and ROUGE-2 F-scores. A summary that has an n-gram c
    times earns the first c of that n-gram's `probabilities`. An occurrence's *slot* is the
    index of the probability that it earns when its sentence is the whole summary.

    Attributes:
        ngram, sentence, repeat: (occurrences,), as in `NgramOccurrences`.
        probabilities: (occurrences,), that the reference has the n-gram once, twice and so on.
        lengths: (sentences,), in words.
        fixed_words: The length of the reference and of any sentences that are in every summary.
        fixed_overlap: What those sentences earn.
    """

    ngram: Ints
    sentence: Ints
    repeat: Ints
    probabilities: Floats
    lengths: Floats
    fixed_words: float
    fixed_overlap: float = 0

    def score(self, chosen: Indices) -> float:
        overlap = self.fixed_overlap + self.probabilities @ self._earned(self._counts(chosen))
        return float(overlap / (self.fixed_words + sum(map(self.lengths.item, chosen))))

    def neighbour_scores(self, chosen: Ints, kept: Floats) -> Floats:
        overlap = self._overlap_alone + self.fixed_overlap
        if len(chosen):
            overlap = overlap + self._effect_of_kept(chosen, kept)
        kept_words = self.fixed_words + kept @ self.lengths[chosen]
        scores: Floats = overlap / (kept_words[:, None] + self.lengths)
        return scores

    def restrict(self, subset: Ints, fixed: Indices) -> "ExpectedOverlap":
        renumbered = np.full(len(self.lengths), -1)
        renumbered[subset] = np.arange(len(subset))
        sentence = renumbered[self.sentence]
        stays = (sentence >= 0).nonzero()[0]
        ngram = self.ngram[stays]
        starts, sizes = run_lengths(ngram)
        # The subset gets the probabilities that come after those that the fixed sentences earn.
        first, overlap, words = self._starts[ngram[starts]], self.fixed_overlap, self.fixed_words
        if len(fixed):
            counts = self._counts(fixed)
            first += counts[ngram[starts]]
            overlap += float(self.probabilities @ self._earned(counts))
            words += float(self.lengths[fixed].sum())
        return ExpectedOverlap(
            np.arange(len(starts)).repeat(sizes),
            sentence[stays],
            self.repeat[stays],
            self.probabilities[(first - starts).repeat(sizes) + np.arange(len(ngram))],
            self.lengths[subset],
            words,
            overlap,
        )

    def expected_counts(self, size: int) -> Floats:
        """Return how often the reference is expected to have the first `size` n-grams."""
        return bincount(self.ngram, self.probabilities, size)[:size]

    def _effect_of_kept(self, chosen: Ints, kept: Floats) -> Floats:
        """Return what the kept sentences earn, minus what that takes from an added one: (m, n)."""
        size, ngrams = len(self.lengths), len(self._starts)
        rows = np.full(size, len(chosen))
        rows[chosen] = np.arange(len(chosen))
        counts = np.bincount(
            rows[self.sentence] * ngrams + self.ngram, None, (len(chosen) + 1) * ngrams
        )
        counts = counts.reshape(-1, ngrams)[:-1]
        # Only the n-grams of the chosen sentences change in value.
        affected = np.logical_or.reduce(counts)[self.ngram]
        occurrences, slots = affected.nonzero()[0], (affected & self._is_slot).nonzero()[0]
        has_slot = np.zeros((len(slots), size))
        has_slot[slots.searchsorted(self._slot[occurrences]), self.sentence[occurrences]] = 1
        # Each time that the kept sentences have an n-gram, its slots move on by one. They move
        # past the end only for a sentence that is in the summary already.
        moved = slots + (kept @ counts[:, self.ngram[slots]]).astype(np.intp)
        losses = self.probabilities.take(moved, mode="clip") - self.probabilities[slots]
        effect: Floats = losses @ has_slot
        gains = self._cumulative.take(moved, mode="clip") - self._cumulative[slots]
        effect += (gains @ (self._starts[self.ngram[slots]] == slots))[:, None]
        return effect

    def _counts(self, chosen: Indices) -> Ints:
        """Count each n-gram in some sentences."""
        is_chosen = np.zeros(len(self.lengths), bool)
        is_chosen[np.asarray(chosen, np.intp)] = True
        return np.bincount(self.ngram[is_chosen[self.sentence]], minlength=len(self._starts))

    def _earned(self, counts: Ints) -> Bools:
        """Mark the probabilities that a summary with these counts of the n-grams earns."""
        return np.arange(len(self.ngram)) < (self._starts + counts)[self.ngram]

    @cached_property
    def _starts(self) -> Ints:
        """Find where each n-gram's occurrences begin."""
        sizes = np.bincount(self.ngram)
        starts: Ints = sizes.cumsum() - sizes
        return starts

    @cached_property
    def _slot(self) -> Ints:
        """Find each occurrence's slot."""
        return self._starts[self.ngram] + self.repeat

    @cached_property
    def _is_slot(self) -> Bools:
        return np.bincount(self._slot, minlength=len(self.ngram)) > 0

    @cached_property
    def _overlap_alone(self) -> Floats:
        """Compute what each sentence earns as a summary of its own."""
        return bincount(self.sentence, self.probabilities[self._slot], len(self.lengths))

    @cached_property
    def _cumulative(self) -> Floats:
        return np.concatenate([[0.0], self.probabilities.cumsum()])
