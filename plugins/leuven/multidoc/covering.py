"""The method `covering`: the medoids of each document's most topical sentences."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt
from typing import Any

import numpy as np

from holsum import Budget, Text, UsageError

from ..syntax import Tree, parse_sentences, terms_of
from ..topic_tree import term_weights
from .clustering import Similarities, cover

_FEATURES = frozenset({"NOUN", "PROPN", "VERB", "ADJ"})
_OFFERED = 1.5
"""How many budgets' worth of sentences the documents offer together."""
_BATCH = 400
"""The most sentences that are clustered at once. Their similarities take the square of it."""
_SHORTEST = 4
"""In words."""


def select(text: Text, budget: Budget, no_parse: bool, **thresholds: Any) -> list[int]:
    """Choose sentences that cover what the documents say, one for each cluster."""
    sweep = threshold_sweep(**thresholds)
    trees = parse_sentences(text, text.body, no_parse)
    return medoids(trees, _candidates(text, budget, trees), budget, sweep)


def threshold_sweep(min_similarity: float, max_similarity: float, thresholds: int) -> list[float]:
    """Return the similarity thresholds to try, evenly spaced."""
    if min_similarity > max_similarity:
        raise UsageError(
            f"min_similarity {min_similarity} is above max_similarity {max_similarity}; swap them"
        )
    return [float(value) for value in np.linspace(min_similarity, max_similarity, thresholds)]


def medoids(
    trees: Mapping[int, Tree], sentences: Sequence[int], budget: Budget, sweep: Sequence[float]
) -> list[int]:
    """Return medoids that fit the budget. `sentences` come best first, which settles ties."""
    chosen: list[int] = []
    for start in range(0, len(sentences), _BATCH):
        batch, room = sentences[start : start + _BATCH], budget.limit - budget.size(chosen)
        if start + _BATCH < len(sentences):
            room = min(room, round(budget.size(batch) / _OFFERED))
        fitting = [i for i in batch if budget.costs[i] <= room]
        chosen += _best_fit(trees, fitting, Budget(budget.costs, room), sweep)
    return chosen


def _best_fit(
    trees: Mapping[int, Tree], sentences: Sequence[int], budget: Budget, sweep: Sequence[float]
) -> list[int]:
    """Return the clustering that fills the budget best. A long one loses its small clusters."""
    similarity = _cosines([trees[i] for i in sentences])

    def solution(threshold: float) -> list[int]:
        clusters = sorted(cover(similarity, threshold), key=lambda c: (-len(c.members), c.medoid))
        return budget.fill(sentences[cluster.medoid] for cluster in clusters)

    return max(map(solution, sweep), key=budget.size)


def _candidates(text: Text, budget: Budget, trees: Mapping[int, Tree]) -> list[int]:
    """Collect sentences, the documents taking turns to offer their most topical one."""
    weights = term_weights(text, trees)

    def topicality(i: int) -> float:
        """Sum the topic terms, so that no sentence wins by its length alone."""
        total = sum(weights.get(term, 0.0) for term in sorted(terms_of(trees[i].words)))
        earliness = (1 + int(text.position[i])) ** -0.1
        return float(total * earliness / sqrt(len(trees[i])) * (len(trees[i]) >= _SHORTEST))

    ranked: dict[int, list[int]] = defaultdict(list)
    for i in sorted(trees, key=topicality, reverse=True):
        if budget.costs[i] <= budget.limit:
            ranked[text.sentences[i].document].append(i)
    offered: list[int] = []
    wordings: dict[tuple[str, ...], int] = {}
    size = 0
    for turn, i in sorted((turn, i) for own in ranked.values() for turn, i in enumerate(own)):
        if turn > 0 and size >= _OFFERED * budget.limit:
            break
        offered.append(i)
        # A copy makes its cluster larger, but adds nothing to fill the budget with.
        if wordings.setdefault(tuple(word.form for word in trees[i].words), i) == i:
            size += int(budget.costs[i])
    return offered


def _cosines(sentences: Sequence[Tree]) -> Similarities:
    """Return the cosines between term vectors: with a parser, of nouns, verbs and adjectives."""
    holders: dict[str, list[tuple[int, float]]] = defaultdict(list)
    for at, tree in enumerate(sentences):
        tagged = zip(tree.words, tree.tags, strict=True)
        words = [word for word, tag in tagged if tag in _FEATURES or not tree.parsed]
        counts = Counter(term for word in words for term in word.terms)
        counts = counts or Counter(word.stem for word in tree.words)
        length = sum(count**2 for count in counts.values()) ** 0.5
        for term, count in counts.items():
            holders[term].append((at, count / length))
    similarity = np.zeros((len(sentences), len(sentences)))
    for entries in holders.values():
        if len(entries) > 1:
            rows, values = zip(*entries, strict=True)
            similarity[np.ix_(rows, rows)] += np.outer(values, values)
    np.fill_diagonal(similarity, 1.0)
    return similarity.round(9)
