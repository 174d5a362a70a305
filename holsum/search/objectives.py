"""What a search maximizes: a score for a whole summary, and for all its neighbours at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from holsum._helpers.arrays import Floats, Indices, Ints, Vectors, cosine
from holsum.spaces import Space, TermSpace
from holsum.text import Text

from .weighting import TermWeights

_EPSILON = 1e-12


class Objective(Protocol):
    """Scores summaries, which are subsets of n sentences."""

    def score(self, chosen: Sequence[int]) -> float:
        """Return the score of the summary that has the sentences `chosen`."""

    def neighbour_scores(self, chosen: Ints, kept: Floats) -> Floats:
        """Score every way to keep some of the chosen sentences and add one more.

        Args:
            chosen: The sentences of the current summary.
            kept: (m, chosen), each row with 1 for the sentences that stay and 0 for the others.

        Returns:
            (m, n), the score when row i of `kept` stays and sentence j is added.
        """

    def restrict(self, subset: Ints, fixed: Indices) -> "Objective":
        """Return the objective over `subset` alone, renumbered, with `fixed` in every summary."""


@dataclass(frozen=True)
class LinearObjective:
    """Scores a summary by a constant plus the sum of its sentences' `scores`."""

    scores: Floats
    constant: float = 0.0

    def score(self, chosen: Indices) -> float:
        return self.constant + float(sum(map(self.scores.item, chosen)))

    def neighbour_scores(self, chosen: Ints, kept: Floats) -> Floats:
        scores: Floats = (self.constant + kept @ self.scores[chosen])[:, None] + self.scores
        return scores

    def restrict(self, subset: Ints, fixed: Indices) -> "LinearObjective":
        return LinearObjective(self.scores[subset], self.score(fixed))


class PairwiseSum:
    """Computes constant + Σ unary[i] + Σ pairwise(i)[j] over the sentences i < j of a summary.

    Only the rows `pairwise(i)` of sentences that get chosen are ever computed, and each just once.
    """

    def __init__(self, constant: float, unary: Floats) -> None:
        self._constant, self._unary = constant, unary
        self._rows: dict[int, Floats] = {}

    def neighbour_scores(
        self, chosen: Ints, kept: Floats, pairwise: Callable[[int], Floats]
    ) -> Floats:
        """Return the sum for each neighbour, shaped as in `Objective.neighbour_scores`."""
        for i in chosen.tolist():
            if i not in self._rows:
                self._rows[i] = pairwise(i)
                self._rows[i][i] = 0
        rows = np.array([self._rows[i] for i in chosen.tolist()])
        pairs = kept @ rows.reshape(len(chosen), len(self._unary))
        scores = pairs + self._unary
        # Each pair among the kept sentences is counted from both its ends.
        of_kept = np.vecdot(self._unary[chosen] + pairs.take(chosen, 1) / 2, kept)
        scores += (self._constant + of_kept)[:, None]
        return scores


class Cosine:
    """Scores a summary by the cosine between the sum of its sentence vectors and the text's vector.

    `fixed_sum` is the vector of any sentences that are in every summary.
    """

    def __init__(self, vectors: Vectors, target: Floats, fixed_sum: Floats | None = None) -> None:
        self._vectors = vectors
        self._target = target / max(float(target @ target) ** 0.5, _EPSILON)
        self._fixed_sum = np.zeros(len(target)) if fixed_sum is None else fixed_sum

    @classmethod
    def of(cls, text: Text, space: Space, weights: TermWeights) -> "Cosine":
        """Build the objective for a text, with its terms weighted and placed in a word space."""
        sentences = text.counts.scaled(weights.occurrence)
        context = None
        if not isinstance(space, TermSpace):  # Spelling the vocabulary out takes time.
            context = space.context_vectors(text.vocabulary, text)
        if context is None:
            return cls(sentences, weights.target)
        return cls(sentences.times(context), weights.target @ context)

    def score(self, chosen: Sequence[int]) -> float:
        return cosine(self._fixed_sum + self._vectors.total(chosen), self._target)

    def neighbour_scores(self, chosen: Ints, kept: Floats) -> Floats:
        vectors, dots = self._vectors, self._dots_with_target
        squared_norms = self._squared_norm.neighbour_scores(
            chosen, kept, lambda i: 2 * vectors.dot(vectors.total([i]))
        )
        of_kept = float(self._fixed_sum @ self._target) + kept @ dots[chosen]
        cosines: Floats = (of_kept[:, None] + dots) / np.sqrt(np.maximum(squared_norms, _EPSILON))
        return cosines

    def restrict(self, subset: Ints, fixed: Indices) -> "Cosine":
        total = self._fixed_sum + self._vectors.total(fixed) if len(fixed) else self._fixed_sum
        return Cosine(self._vectors.take(subset), self._target, total)

    @cached_property
    def _dots_with_target(self) -> Floats:
        return self._vectors.dot(self._target)

    @cached_property
    def _squared_norm(self) -> PairwiseSum:
        """Expand a summary's squared norm as |Σ v|² = Σ |v|² + 2 Σ v·w."""
        vectors, fixed = self._vectors, self._fixed_sum
        constant = float(fixed @ fixed)
        unary = vectors.squares() + 2 * vectors.dot(fixed) if constant else vectors.squares()
        return PairwiseSum(constant, unary)
