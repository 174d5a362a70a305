"""SweSum as the paper's section 3.3.1 describes it: position, numbers and frequent keywords.

The description has no formulas, so these are ours, and were not fitted to any corpus.
"""

import numpy as np

from holsum import Budget, Text

_KEYWORDS = 10
_POSITION, _NUMBERS, _FREQUENT = 1.0, 0.1, 0.5
"""The weights of the three scores, each of which is between 0 and 1."""


def swesum(text: Text, budget: Budget) -> list[int]:
    """Rank sentences by a weighted sum of position, digits and keyword density."""
    counts = text.counts
    frequency = np.bincount(counts.columns, counts.values, len(text.vocabulary))
    keywords = np.argsort(-frequency, kind="stable")[:_KEYWORDS]
    weights = np.zeros(len(frequency))
    weights[keywords] = frequency[keywords] * (frequency[keywords] > 1)
    # For each word, so that a sentence does not win by its length.
    density = counts.dot(weights) / np.array([max(len(words), 1) for words in text.words])
    has_number = np.array([any(map(str.isdigit, line)) for line in text.lines])
    scores = (
        _POSITION / (1 + text.position)
        + _NUMBERS * has_number
        + _FREQUENT * density / (density[text.body].max() or 1)
    )
    ranking: list[int] = text.body[np.argsort(-scores[text.body], kind="stable")].tolist()
    return ranking
