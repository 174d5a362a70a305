"""What a search maximizes: a score for a whole summary, and for all its neighbours at once."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Protocol

import numpy as np

from .spaces import Space
from .text import Text
from .vectors import Floats, Indices, Ints, Vectors, cosine
from .weighting import Weights

_TINY = 1e-12


class Objective(Protocol):
    """Scores sets of n sentences."""

    def score(self, chosen: Sequence[int]) -> float: ...

    def neighbours(self, chosen: Sequence[int], kept: Floats) -> Floats:
        """(m, n): the score if row i of `kept` (m, chosen; 1 or 0) stays and sentence j joins."""

    def within(self, part: Ints, held: Indices) -> "Objective":
        """The same scores for the sentences `part` alone, renumbered, with `held` always in."""


class PairSum:
    """base + Σ own[i] + Σ pair(i)[j] over the sentences i < j of a summary.

    Only the rows `pair(i)` of sentences that get chosen are ever computed.
    """

    def __init__(self, base: float, own: Floats, pair: Callable[[int], Floats]) -> None:
        self._base, self._own, self._pair = base, own, cache(pair)

    def score(self, chosen: Sequence[int]) -> float:
        return float(self._parts(chosen, np.ones((1, len(chosen))))[0][0])

    def neighbours(self, chosen: Sequence[int], kept: Floats) -> Floats:
        staying, joining = self._parts(chosen, kept)
        joining += self._own
        joining += staying[:, None]
        return joining

    def _parts(self, chosen: Sequence[int], kept: Floats) -> tuple[Floats, Floats]:
        """The sum over what stays, (m,), and each sentence's pairs with what stays, (m, n)."""
        at = np.array(chosen, np.intp)
        rows = np.array([self._pair(i) for i in chosen]).reshape(len(at), len(self._own))
        rows[np.arange(len(at)), at] = 0
        joining = kept @ rows
        return self._base + (kept * (self._own[at] + joining[:, at] / 2)).sum(axis=1), joining


class Cosine:
    """The cosine between the sum of a summary's sentence vectors and the text's vector."""

    def __init__(self, vectors: Vectors, target: Floats, held: Floats | None = None) -> None:
        self._vectors = vectors
        self._target = target / max(float(target @ target) ** 0.5, _TINY)
        self._held = np.zeros_like(target) if held is None else held
        self._along = vectors.dot(self._target)
        self._held_along = self._held @ self._target
        own = vectors.squares() if held is None else vectors.squares() + 2 * vectors.dot(held)
        self._square = PairSum(
            float(self._held @ self._held), own, lambda i: 2 * vectors.dot(vectors.total([i]))
        )

    @classmethod
    def of(cls, text: Text, space: Space, weights: Weights) -> "Cosine":
        sentences = text.counts.scaled(weights.occurrence)
        context = space.context_vectors(text.vocabulary, text)
        if context is None:
            return cls(sentences, weights.target)
        return cls(sentences.times(context), weights.target @ context)

    def score(self, chosen: Sequence[int]) -> float:
        return cosine(self._held + self._vectors.total(chosen), self._target)

    def neighbours(self, chosen: Sequence[int], kept: Floats) -> Floats:
        along = (self._held_along + kept @ self._along[list(chosen)])[:, None] + self._along
        square = self._square.neighbours(chosen, kept)
        cosines: Floats = along / np.sqrt(np.maximum(square, _TINY))
        return cosines

    def within(self, part: Ints, held: Indices) -> "Cosine":
        total = self._held + self._vectors.total(held) if len(held) else self._held
        return Cosine(self._vectors.take(part), self._target, total)
