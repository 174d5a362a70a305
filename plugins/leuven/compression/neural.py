"""Compression by the deletion model: keep the most valuable words that safe deletions allow."""

from collections.abc import Collection, Sequence

from holsum import Pack

from ..syntax import ROOT, Tree
from .deletion_model import DeletionModel
from .scopes import find_scopes
from .search import Reduction, between, steps, viterbi

_WEIGHT = 80.0
"""Of the model's negative log probability, against the prior."""
_FREE = 0.1
"""So much of it costs nothing, which leaves the choice among safe deletions to the prior."""


class NeuralCompressor:
    """Reduces one sentence. Any span of it may go, whether or not it is a subtree.

    Args:
        prior: a reward for keeping each word, in nats.
    """

    def __init__(
        self, tree: Tree, pack: Pack, prior: Sequence[float], model: DeletionModel
    ) -> None:
        self._tree, self._prior = tree, prior
        self._costs = _WEIGHT * (model.costs(tree.words) - _FREE).clip(min=0)
        self._scopes = find_scopes(tree, pack)

    def reduce(self, limit: int, omitted: Collection[int] = ()) -> Reduction | None:
        """Return the best reduction of at most `limit` bytes, or None if there is none."""
        words = range(len(self._tree))
        if not (best := viterbi(self._tree, words, self._step, self._scopes, limit, omitted)):
            return None
        kept, score = best
        return Reduction(kept, score, sum(self._cost(i, j) for i, j in steps(kept)))

    def _step(self, i: int, j: int) -> float | None:
        return (self._prior[j] if j != ROOT else 0.0) - self._cost(i, j)

    def _cost(self, i: int, j: int) -> float:
        deleted = between(i, j, range(len(self._tree)))
        return float(self._costs[deleted.start, deleted.stop]) if deleted else 0.0
