"""The objective of the learned weighting."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from holsum._helpers.arrays import Bools, Floats, Indices, Ints, bincount, run_lengths


@dataclass(frozen=True)
class Overlap:
    """The grams that a summary is expected to share with a person's, per word of the two.

    That is the mean of the expected F-scores on words and on word pairs.

    Attributes:
        gram, sentence, repeat: (uses,), as in `Uses`.
        values: (uses,), the chance that a person's summary has a gram once, twice and so on.
        lengths: (sentences,), in words.
        shared: what the sentences that are held already share.
        words: their length and that of the person's summary.
    """

    gram: Ints
    sentence: Ints
    repeat: Ints
    values: Floats
    lengths: Floats
    shared: float
    words: float

    def score(self, chosen: Indices) -> float:
        shared = self.shared + self.values @ self._taken(self._inside(chosen))
        return float(shared / (self.words + sum(map(self.lengths.item, chosen))))

    def neighbours(self, chosen: Ints, kept: Floats) -> Floats:
        shared = self._alone + self.shared
        if len(chosen):
            shared = shared + self._changes(chosen, kept)
        scores: Floats = shared / (
            (self.words + kept @ self.lengths[chosen])[:, None] + self.lengths
        )
        return scores

    def within(self, part: Ints, held: Indices) -> "Overlap":
        numbers = np.full(len(self.lengths), -1)
        numbers[part] = np.arange(len(part))
        sentence = numbers[self.sentence]
        stays = (sentence >= 0).nonzero()[0]
        gram = self.gram[stays]
        starts, sizes = run_lengths(gram)
        # The part's uses of a gram get the values that come after those of the held sentences.
        first, shared, words = self._starts[gram[starts]], self.shared, self.words
        if len(held):
            inside = self._inside(held)
            first += inside[gram[starts]]
            shared += float(self.values @ self._taken(inside))
            words += float(self.lengths[held].sum())
        values = self.values[(first - starts).repeat(sizes) + np.arange(len(gram))]
        gram = np.arange(len(starts)).repeat(sizes)
        lengths = self.lengths[part]
        return Overlap(gram, sentence[stays], self.repeat[stays], values, lengths, shared, words)

    def expected(self) -> Floats:
        """(grams,): how often a person's summary is expected to have each."""
        return bincount(self.gram, self.values, 0)

    def _changes(self, chosen: Ints, kept: Floats) -> Floats:
        """(m, n): what the sentences that stay share, less what that takes from one that joins."""
        size, grams = len(self.lengths), len(self._starts)
        rows = np.full(size, len(chosen))
        rows[chosen] = np.arange(len(chosen))
        counts = np.bincount(
            rows[self.sentence] * grams + self.gram, None, (len(chosen) + 1) * grams
        )
        counts = counts.reshape(-1, grams)[:-1]
        # Only the grams of the chosen sentences change in value.
        touched = np.logical_or.reduce(counts)[self.gram]
        uses, slots = touched.nonzero()[0], (touched & self._is_slot).nonzero()[0]
        holds = np.zeros((len(slots), size))
        holds[slots.searchsorted(self._slot[uses]), self.sentence[uses]] = 1
        moved = slots + (kept @ counts[:, self.gram[slots]]).astype(np.intp)
        # A slot moves past the end only for a sentence that is in the summary already.
        changes: Floats = (self.values.take(moved, mode="clip") - self.values[slots]) @ holds
        gains = self._sums.take(moved, mode="clip") - self._sums[slots]
        changes += (gains @ (self._starts[self.gram[slots]] == slots))[:, None]
        return changes

    def _inside(self, chosen: Indices) -> Ints:
        """(grams,): how often some sentences use each."""
        inside = np.zeros(len(self.lengths), bool)
        inside[np.asarray(chosen, np.intp)] = True
        return np.bincount(self.gram[inside[self.sentence]], minlength=len(self._starts))

    def _taken(self, counts: Ints) -> Bools:
        """(uses,): the values that a summary with these counts of the grams earns."""
        return np.arange(len(self.gram)) < (self._starts + counts)[self.gram]

    @cached_property
    def _starts(self) -> Ints:
        return run_lengths(self.gram)[0]

    @cached_property
    def _slot(self) -> Ints:
        """(uses,): where in `values` each is, in a summary of its sentence alone."""
        return self._starts[self.gram] + self.repeat

    @cached_property
    def _is_slot(self) -> Bools:
        return np.bincount(self._slot, minlength=len(self.gram)) > 0

    @cached_property
    def _alone(self) -> Floats:
        return bincount(self.sentence, self.values[self._slot], len(self.lengths))

    @cached_property
    def _sums(self) -> Floats:
        return np.concatenate([[0.0], self.values.cumsum()])
