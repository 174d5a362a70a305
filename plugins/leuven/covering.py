"""Summaries of the medoids of each document's most topical sentences."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from holsum import Budget, Text, UsageError

from .clustering import Similarities, cover
from .story import terms_of
from .syntax import Tree, trees
from .topic_tree import topics_by_document

_FEATURES = frozenset({"NOUN", "PROPN", "VERB", "ADJ"})
_OFFERED = 3.0
"""How many budgets' worth of sentences the documents offer together."""
_MOST_OFFERED = 300
"""In sentences, unless the budget holds more. The similarities take its square."""
_SHORTEST = 4
"""In words."""
_P, _L = 0.5, 0.5


def select(
    text: Text,
    budget: Budget,
    min_similarity: float,
    max_similarity: float,
    thresholds: int,
    no_parse: bool,
) -> list[int]:
    sweep = sweep_of(min_similarity, max_similarity, thresholds)
    read = trees(text, text.body, no_parse)
    return medoids(read, _offered(text, budget, read), budget, sweep)


def sweep_of(lowest: float, highest: float, count: int) -> list[float]:
    if lowest > highest:
        raise UsageError(f"min_similarity {lowest} is above max_similarity {highest}; swap them")
    return [float(threshold) for threshold in np.linspace(lowest, highest, count)]


def medoids(
    read: Mapping[int, Tree], sentences: Sequence[int], budget: Budget, sweep: Sequence[float]
) -> list[int]:
    """The medoids under the threshold that best fits the budget, the largest cluster's first.

    `sentences` come best first, which settles ties.
    """
    sentences = [i for i in sentences if budget.costs[i] <= budget.limit]
    similarity = _cosines([read[i] for i in sentences])
    best: list[int] = []
    for threshold in sweep:
        clusters = sorted(cover(similarity, threshold), key=lambda c: (-len(c.members), c.medoid))
        solution = [sentences[cluster.medoid] for cluster in clusters]
        fitting = budget.fill(solution)
        if budget.size(fitting) > budget.size(best):
            best = fitting
        if len(fitting) < len(solution):
            break  # A higher threshold only makes more clusters.
    return best


def _offered(text: Text, budget: Budget, read: Mapping[int, Tree]) -> list[int]:
    """Each document's sentences with the most topic terms, the best of each first."""
    topics = topics_by_document(text, read)
    weights = {document: own.weights() for document, own in topics.items()}
    ranked: dict[int, list[int]] = defaultdict(list)

    def topicality(i: int) -> float:
        own = weights[text.sentences[i].document]
        total = sum(own.get(term, 0.0) ** _P for term in sorted(terms_of(read[i].words)))
        return float(total / len(read[i]) ** _L * (len(read[i]) >= _SHORTEST))

    for i in sorted(read, key=topicality, reverse=True):
        if budget.costs[i] <= budget.limit:
            ranked[text.sentences[i].document].append(i)
    turns = sorted((rank, i) for own in ranked.values() for rank, i in enumerate(own))
    offered: list[int] = []
    size = 0
    for rank, i in turns:
        enough = size >= _OFFERED * budget.limit and rank > 0
        if enough or (len(offered) >= _MOST_OFFERED and size >= 1.5 * budget.limit):
            break
        offered.append(i)
        size += int(budget.costs[i])
    return offered


def _cosines(sentences: Sequence[Tree]) -> Similarities:
    """Between term vectors: of nouns, verbs and adjectives if a parser has told them apart."""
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
