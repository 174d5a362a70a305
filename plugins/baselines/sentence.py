"""Selecting sentences, not summaries: the preliminary experiment of the paper's section 3.1."""

from typing import Any

import numpy as np

from holsum import Budget, Text, choose_space


def closest_sentences(text: Text, budget: Budget, **space_settings: Any) -> list[int]:
    """Take the sentence closest to the text, strike its terms from the others, and repeat."""
    space, counts = choose_space(**space_settings), text.counts
    context = space.context_vectors(text.vocabulary, text)
    weights = np.log(space.idf(text))
    frequency = np.bincount(counts.columns, counts.values, len(weights))
    if not (frequency * weights).any():  # Nothing tells the terms apart.
        weights = np.ones(len(weights))
    target = frequency * weights if context is None else (frequency * weights) @ context

    def closeness(sentence: int) -> float:
        """Return the cosine, but for the target's length, which is the same for all."""
        entries = slice(*counts.bounds[sentence : sentence + 2])
        terms = counts.columns[entries]
        amounts = counts.values[entries] * weights[terms]
        vector = amounts if context is None else amounts @ context[terms]
        length = np.linalg.norm(vector)
        along = vector @ (target[terms] if context is None else target)
        return float(along / length) if length else -2 * float(np.linalg.norm(target))

    scores = np.full(len(text), -np.inf)
    scores[text.body] = [closeness(sentence) for sentence in text.body]
    chosen: list[int] = []
    room = budget.limit
    while True:
        scores[budget.costs > room] = -np.inf
        best = int(scores.argmax())
        if scores[best] == -np.inf:
            return chosen
        chosen.append(best)
        room -= int(budget.costs[best])
        scores[best] = -np.inf
        struck = np.zeros(len(weights))
        struck[counts.row(best)] = weights[counts.row(best)]
        weights = weights - struck
        for sentence in np.flatnonzero((counts.dot(struck) > 0) & (scores > -np.inf)).tolist():
            scores[sentence] = closeness(sentence)
