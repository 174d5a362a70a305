"""The greedy oracle: how well an extract can score when the references are known."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from holsum import Budget, Text

from .selection import Floats, greedy


class _Rouge:
    """Tracks a growing summary's ROUGE-N F1, with the references pooled."""

    def __init__(
        self, sentences: Sequence[Sequence[str]], references: Sequence[Sequence[str]], n: int
    ) -> None:
        def ngrams(words: Sequence[str]) -> Counter[tuple[str, ...]]:
            return Counter(zip(*(words[i:] for i in range(n)), strict=False))

        wanted = list(map(ngrams, references))
        column_of = {gram: i for i, gram in enumerate(sum(wanted, Counter()))}
        entries = [
            (row, column_of[gram], count)
            for row, words in enumerate(sentences)
            for gram, count in ngrams(words).items()
            if gram in column_of
        ]
        self._rows, self._columns, self._counts = np.array(entries, np.intp).reshape(-1, 3).T
        self._wanted = np.array([[grams[gram] for gram in column_of] for grams in wanted])
        self._sizes = len(references) * np.array([len(words) for words in sentences])
        self._empty_size = self._wanted.sum() - len(references) * (n - 1)
        self.clear()

    def clear(self) -> None:
        """Begin again from an empty summary."""
        self._unmatched, self._hits, self._size = self._wanted.copy(), 0, self._empty_size

    def with_each(self) -> Floats:
        """Return the score that the summary would have with each sentence added."""
        new = np.minimum(self._unmatched[:, self._columns], self._counts).sum(axis=0)
        hits = self._hits + np.bincount(self._rows, new, len(self._sizes))
        return np.asarray(2 * hits / np.maximum(self._size + self._sizes, 1))

    def add(self, row: int) -> None:
        columns, counts = self._columns[self._rows == row], self._counts[self._rows == row]
        hits = np.minimum(self._unmatched[:, columns], counts)
        self._unmatched[:, columns] -= hits
        self._hits += hits.sum()
        self._size += self._sizes[row]


def oracle(text: Text, budget: Budget, references: Sequence[str]) -> list[int]:
    """Add the sentence that most raises ROUGE-1 F1 plus ROUGE-2 F1, until none does.

    Under a budget of words, one long sentence can crowd out better short ones. So the search also
    runs by gain for each word, and the better summary is kept.
    """
    pack = text.pack
    sentences = [pack.stem(pack.tokenize(text.lines[i])) for i in text.body]
    wanted = [pack.stem(pack.tokenize(reference)) for reference in references]
    measures = [_Rouge(sentences, wanted, n) for n in (1, 2)]
    runs = (_search(text, budget, measures, costs) for costs in (1, budget.costs[text.body]))
    return max(runs, key=lambda run: run[0])[1]


def _search(
    text: Text, budget: Budget, measures: Sequence[_Rouge], costs: Any
) -> tuple[float, list[int]]:
    """Return the score and sentences of a greedy search by gain divided by `costs`."""
    for measure in measures:
        measure.clear()
    chosen: list[int] = []
    score, after = 0.0, np.sum([measure.with_each() for measure in measures], axis=0)

    def gains(_: Any) -> Floats:
        return np.asarray((after - score) / costs)

    for row in greedy(text, budget, gains):
        if chosen and after[row] <= score and budget.size(chosen) >= budget.minimum:
            break
        chosen.append(int(text.body[row]))
        for measure in measures:
            measure.add(row)
        score, after = after[row], np.sum([measure.with_each() for measure in measures], axis=0)
    return score, chosen
