"""What a search maximizes: a score for a whole summary, and for all its neighbours at once."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Protocol

import numpy as np

from holsum._helpers.arrays import Floats, Indices, Ints, Vectors, cosine
from holsum.spaces import Space, TermSpace
from holsum.text import Text

from .weighting import Weights

_TINY = 1e-12


class Objective(Protocol):
    """Scores sets of n sentences."""

    def score(self, chosen: Sequence[int]) -> float: ...

    def neighbours(self, chosen: Ints, kept: Floats) -> Floats:
        """(m, n): the score if row i of `kept` (m, chosen; 1 or 0) stays and sentence j joins."""

    def within(self, part: Ints, held: Indices) -> "Objective":
        """The same scores for the sentences `part` alone, renumbered, with `held` always in."""


class PairSum:
    """base + Σ own[i] + Σ pair(i)[j] over the sentences i < j of a summary.

    Only the rows `pair(i)` of sentences that get chosen are ever computed, and each just once.
    """

    def __init__(self, base: float, own: Floats) -> None:
        self._base, self._own = base, own
        self._rows: dict[int, Floats] = {}

    def neighbours(self, chosen: Ints, kept: Floats, pair: Callable[[int], Floats]) -> Floats:
        for i in chosen.tolist():
            if i not in self._rows:
                self._rows[i] = pair(i)
                self._rows[i][i] = 0
        rows = np.array([self._rows[i] for i in chosen.tolist()])
        pairs = kept @ rows.reshape(len(chosen), len(self._own))
        joining = pairs + self._own
        # Each pair among those that stay is counted from both its ends.
        staying = np.vecdot(self._own[chosen] + pairs.take(chosen, 1) / 2, kept)
        joining += (self._base + staying)[:, None]
        return joining


class Cosine:
    """The cosine between the sum of a summary's sentence vectors and the text's vector."""

    def __init__(self, vectors: Vectors, target: Floats, held: Floats | None = None) -> None:
        self._vectors = vectors
        self._target = target / max(float(target @ target) ** 0.5, _TINY)
        self._held = np.zeros(len(target)) if held is None else held

    @classmethod
    def of(cls, text: Text, space: Space, weights: Weights) -> "Cosine":
        sentences = text.counts.scaled(weights.occurrence)
        context = None
        if not isinstance(space, TermSpace):  # Spelling the vocabulary out takes time.
            context = space.context_vectors(text.vocabulary, text)
        if context is None:
            return cls(sentences, weights.target)
        return cls(sentences.times(context), weights.target @ context)

    def score(self, chosen: Sequence[int]) -> float:
        return cosine(self._held + self._vectors.total(chosen), self._target)

    def neighbours(self, chosen: Ints, kept: Floats) -> Floats:
        held, along, square = self._parts
        vectors = self._vectors
        squares = square.neighbours(chosen, kept, lambda i: 2 * vectors.dot(vectors.total([i])))
        lengths = np.sqrt(np.maximum(squares, _TINY))
        cosines: Floats = ((held + kept @ along[chosen])[:, None] + along) / lengths
        return cosines

    def within(self, part: Ints, held: Indices) -> "Cosine":
        total = self._held + self._vectors.total(held) if len(held) else self._held
        return Cosine(self._vectors.take(part), self._target, total)

    @cached_property
    def _parts(self) -> tuple[float, Floats, PairSum]:
        """How far what is held and each sentence reach along the target, and a sum's square."""
        vectors, held = self._vectors, self._held
        square = float(held @ held)
        own = vectors.squares() + 2 * vectors.dot(held) if square else vectors.squares()
        return float(held @ self._target), vectors.dot(self._target), PairSum(square, own)
