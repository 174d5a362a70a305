"""Noisy-channel compression: the likeliest way to delete subtrees until a sentence fits.

A reduction is a path through the sentence's words. In a tree whose subtrees are unbroken, the step
from one kept word to the next settles which subtrees are deleted between them, which children
become neighbours, and which bigram is formed. So the best path of each length is found exactly.
Where the cut model overrules the tree, a step may also pass over the head of a kept word.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import exp, log

import numpy as np

from holsum import Pack

from . import channel_model
from .bigrams import Bigrams
from .channel_model import EDGE, HEAD, Counts
from .damage import Damage
from .rendering import gap, marked_size, size
from .syntax import ROOT, Tree

# The weights of the log probabilities of shape and bigrams, where a reduction's weighs 1.
_SHAPE, _BIGRAM = 0.3, 0.5


@dataclass(frozen=True)
class Reduction:
    """`damage` is the part of the score that its cuts cost."""

    kept: list[int]
    score: float
    damage: float


class Channel:
    """The scores of one sentence's reductions. `prior` is a bonus for keeping each word."""

    def __init__(
        self,
        tree: Tree,
        pack: Pack,
        counts: Counts,
        bigrams: Sequence[Bigrams],
        prior: Sequence[float],
        damage: Damage,
    ) -> None:
        self._tree, self._pack, self._counts, self._bigrams = tree, pack, counts, bigrams
        chances = [counts.deletion(channel_model.context(tree, i, pack)) for i in range(len(tree))]
        self._keep = [log(1 - p) + bonus for p, bonus in zip(chances, prior, strict=True)]
        self._damage = damage
        self._delete = [log(p) for p in chances]
        self._paths = [[i, *tree.ancestors(i)] for i in range(len(tree))]

    def reduce(self, limit: int, silent: Collection[int] = ()) -> Reduction | None:
        """The best reduction of at most `limit` bytes. `silent` words are kept but not written."""
        tree = self._tree
        found = [self._search(range(len(tree)), ROOT, limit, silent)]
        for i in channel_model.inner_clauses(tree):
            if (cost := self._damage.promotion(i)) is not None:
                chance = self._counts.deletion(channel_model.frame_context(tree, i, self._pack))
                if inner := self._search(tree.spans[i], tree.heads[i], limit, silent):
                    score = inner.score + log(chance) - cost
                    found.append(Reduction(inner.kept, score, inner.damage + cost))
        return max(filter(None, found), key=lambda reduction: reduction.score, default=None)

    def _search(
        self, span: range, top: int, limit: int, silent: Collection[int]
    ) -> Reduction | None:
        """Viterbi over (last kept word, bytes used), for the subtrees of `top` within `span`."""
        tree = self._tree
        if top != ROOT:
            # On its own, a clause needs no "that" or "and".
            start = span.start
            while tree.relations[start] in ("mark", "cc"):
                start += 1
            span = range(start, span.stop)
        whole = sum(marked_size(tree, i) + size(tree.words[i].gap) + 2 for i in span)
        width = min(limit, whole) + 1
        best = np.full((len(tree), width), -np.inf)
        came = np.full((len(tree), width), ROOT)
        spent: dict[tuple[int, int], int] = {}
        for j in span:
            for i in (ROOT, *range(span.start, j)):
                if (step := self._step(i, j, span)) is None:
                    continue
                cost = spent[i, j] = self._bytes(i, j, silent)
                if cost >= width:
                    continue
                if i == ROOT:
                    best[j, cost] = step
                    continue
                arriving = best[i, : width - cost] + step
                better = arriving > best[j, cost:]
                best[j, cost:][better], came[j, cost:][better] = arriving[better], i
        for i in span:
            step = self._step(i, ROOT, span)
            best[i] += -np.inf if step is None or i in silent else step
        last, used = map(int, np.unravel_index(best.argmax(), best.shape))
        if (score := float(best[last, used])) == -np.inf:
            return None
        kept = []
        while last != ROOT:
            kept.append(last)
            before = int(came[last, used])
            last, used = before, used - spent[before, last]
        kept.reverse()
        steps = pairwise([ROOT, *kept, ROOT])
        damage = sum(self._damage.of(i, j, _between(i, j, span)) for i, j in steps)
        return Reduction(kept, score, damage)

    def _bytes(self, i: int, j: int, silent: Collection[int]) -> int:
        """As in `render`, the gap before a silent word stands in for the one after it."""
        between = "" if i == ROOT or i in silent else gap(self._tree, i, j)
        return size(between) + (0 if j in silent else marked_size(self._tree, j))

    def _step(self, i: int, j: int, span: range) -> float | None:
        """The score of keeping `j` next after `i`; None if the words between cannot go.

        ROOT stands for the start as `i` and for the end as `j`.
        """
        between = _between(i, j, span)
        up, down = ([] if k == ROOT else [a for a in self._paths[k] if a in span] for k in (i, j))
        if any(a in between for a in (*up, *down)) and not self._damage.overrules_tree(between):
            return None
        deleted = sum(self._delete[k] for k in self._tree.tops(between))
        shape = sum(self._neighbours(*arc) for arc in self._arcs(i, j, up, down))
        kept = self._keep[j] if j != ROOT else 0.0
        likelihood = kept + deleted + _SHAPE * shape + _BIGRAM * self._bigram(i, j)
        return likelihood - self._damage.of(i, j, between)

    @staticmethod
    def _arcs(
        i: int, j: int, up: list[int], down: list[int]
    ) -> Iterator[tuple[int, int | None, int | None]]:
        """(head, child, next child) for each new pair of neighbours; None is an edge."""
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
        """The words' own bigram, backed off to their tags'."""
        tags, words = self._tree.tags, self._tree.words
        by_tag = self._counts.bigram(*(EDGE if k == ROOT else tags[k] for k in (i, j)))
        if ROOT in (i, j):
            return by_tag
        by_word = max(counts.chance(words[i].form, words[j].form) for counts in self._bigrams)
        return log((by_word + exp(by_tag)) / 2)


def _between(i: int, j: int, span: range) -> range:
    return range(span.start if i == ROOT else i + 1, span.stop if j == ROOT else j)
