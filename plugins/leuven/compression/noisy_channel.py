"""Noisy-channel compression, after Knight and Marcu: the likeliest way to delete subtrees.

In a projective tree, the step from one kept word to the next settles which subtrees are deleted
between them, which children become neighbours, and which bigram is formed. So each of the
channel's three probabilities is a product over steps.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import exp, log

from holsum import Pack

from ..syntax import ROOT, Tree
from . import channel_model
from .bigrams import Bigrams
from .boundary_rules import BoundaryRules
from .channel_model import EDGE, HEAD, Counts
from .scopes import find_scopes
from .search import Reduction, between, steps, viterbi
from .subtree_rules import SubtreeRules

# The weights of the log probabilities of shape and bigrams, where a reduction's weighs 1.
_SHAPE, _BIGRAM = 0.3, 0.5


class NoisyChannel:
    """Reduces one sentence by the channel's probabilities and the rules' costs.

    Args:
        prior: a reward for keeping each word, in nats.
        bigrams: counts of words, of which the one that favours a pair most is used.
        short_names: the stems of surnames that the text also uses alone.
    """

    def __init__(
        self,
        tree: Tree,
        pack: Pack,
        prior: Sequence[float],
        counts: Counts,
        bigrams: Sequence[Bigrams],
        short_names: Collection[str] = (),
    ) -> None:
        self._tree, self._pack, self._counts, self._bigrams = tree, pack, counts, bigrams
        words = range(len(tree))
        deletions = [counts.deletion(channel_model.context(tree, i, pack)) for i in words]
        self._keep = [log(1 - p) + reward for p, reward in zip(deletions, prior, strict=True)]
        self._delete = [log(p) for p in deletions]
        self._paths = [[i, *tree.ancestors(i)] for i in words]
        self._subtree_rules = SubtreeRules(tree, pack, short_names)
        self._subtree_costs = [self._subtree_rules.deletion(i) for i in words]
        self._boundary_rules = BoundaryRules(tree, pack)
        self._scopes = find_scopes(tree, pack)

    def reduce(self, limit: int, omitted: Collection[int] = ()) -> Reduction | None:
        """Return the best reduction of the sentence, or of a clause that can stand for it."""
        tree = self._tree
        found = [self._search(range(len(tree)), limit, omitted)]
        for i in channel_model.inner_clauses(tree):
            if (cost := self._subtree_rules.promotion(i)) is None:
                continue
            if inner := self._search(self._clause_alone(i), limit, omitted):
                likelihood = self._counts.deletion(channel_model.frame_context(tree, i, self._pack))
                score = inner.score + log(likelihood) - cost
                found.append(Reduction(inner.kept, score, inner.cost + cost))
        return max(filter(None, found), key=lambda reduction: reduction.score, default=None)

    def _clause_alone(self, head: int) -> range:
        """Return a clause's words, less the "that" or "and" that tied it to the sentence."""
        start, stop = self._tree.spans[head].start, self._tree.spans[head].stop
        while self._tree.relations[start] in ("mark", "cc"):
            start += 1
        return range(start, stop)

    def _search(self, span: range, limit: int, omitted: Collection[int]) -> Reduction | None:
        step = partial(self._step, span=span)
        if not (best := viterbi(self._tree, span, step, self._scopes, limit, omitted)):
            return None
        kept, score = best
        roots = self._tree.subtree_roots
        cost = sum(self._cost(i, j, roots(between(i, j, span))) for i, j in steps(kept))
        return Reduction(kept, score, cost)

    def _step(self, i: int, j: int, span: range) -> float | None:
        """Score keeping `j` next after `i`; None if the words between are not whole subtrees."""
        deleted = between(i, j, span)
        up, down = ([] if k == ROOT else [a for a in self._paths[k] if a in span] for k in (i, j))
        if any(a in deleted for a in (*up, *down)):
            return None
        roots = self._tree.subtree_roots(deleted)
        reduction = sum(self._delete[k] for k in roots) + (self._keep[j] if j != ROOT else 0.0)
        shape = sum(self._neighbours(*arc) for arc in self._arcs(i, j, up, down))
        return reduction + _SHAPE * shape + _BIGRAM * self._bigram(i, j) - self._cost(i, j, roots)

    def _cost(self, i: int, j: int, roots: Sequence[int]) -> float:
        """Return the rules' cost of deleting the subtrees of `roots` from between `i` and `j`."""
        return sum(self._subtree_costs[k] for k in roots) + self._boundary_rules.cost(i, j, roots)

    @staticmethod
    def _arcs(
        i: int, j: int, up: list[int], down: list[int]
    ) -> Iterator[tuple[int, int | None, int | None]]:
        """Yield (head, child, next child) for each new pair of neighbours. None is an edge."""
        shared = next((a for a in up if a in down), None)
        left = right = None
        for below, head in pairwise([i, *up]):
            if head == shared:
                left = below
                break
            yield head, below, None
        for below, head in pairwise([j, *down]):
            if head == shared:
                right = below
                break
            yield head, None, below
        if shared is not None:
            yield shared, left, right

    def _neighbours(self, head: int, left: int | None, right: int | None) -> float:
        tree = self._tree
        first, second = (
            EDGE if k is None else HEAD if k == head else tree.relations[k] for k in (left, right)
        )
        return self._counts.shape(tree.tags[head], first, second)

    def _bigram(self, i: int, j: int) -> float:
        """Return log P(word j | word i), interpolated with that of their tags."""
        tags, words = self._tree.tags, self._tree.words
        by_tag = self._counts.bigram(*(EDGE if k == ROOT else tags[k] for k in (i, j)))
        if ROOT in (i, j):
            return by_tag
        by_word = max(counts.probability(words[i].form, words[j].form) for counts in self._bigrams)
        return log((by_word + exp(by_tag)) / 2)
