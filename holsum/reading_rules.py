"""What a reader expects of a summary, whatever its score: no scraps, repeats or loose ends."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

import numpy as np

from .budget import Budget
from .objectives import PairSum
from .text import Text
from .vectors import Floats, Indices, Ints, add_up

_REPEAT = 0.75
"""Two sentences repeat each other when they share this much of the smaller one's terms."""
_FORBIDDEN = -1e12
_DANGLING = 0.06
"""The score that a summary would lose if all of it were sentences that dangle."""

Ties = Callable[[int], tuple[Ints, Floats]]
"""For a sentence: the others that it matters to have beside it, and by how much."""


def candidates(text: Text) -> Ints:
    """The sentences fit for a summary: no heading, no scrap, and each wording once.

    A scrap has under three words, or under six with fewer than two terms, or no term at all.
    Scraps are let in only when a text has nothing else.
    """
    first: dict[str, int] = {}
    for i in text.body.tolist():
        first.setdefault(" ".join(text.words[i]).casefold(), i)
    distinct = np.array(list(first.values()), np.intp)
    words = np.bincount(text.word_sentence, minlength=len(text))[distinct]
    terms = np.diff(text.counts.bounds)[distinct]
    whole = (words >= 3) & (terms >= np.where(words < 6, 2, 1))
    return distinct[whole] if whole.any() else distinct


class ReadingRules:
    """An objective to add to another.

    It forbids two sentences that repeat each other, and charges for one that opens on a word such
    as "He" or "However" unless the sentence before it is in the summary too.
    """

    def __init__(self, own: Floats, ties: Ties, sentences: Ints, base: float = 0.0) -> None:
        self._own, self._ties, self._sentences, self._base = own, ties, sentences, base
        self._sum = PairSum(base, own[sentences], lambda i: self._pull([i])[sentences])

    @classmethod
    def of(cls, text: Text, budget: Budget) -> "ReadingRules":
        dangles = np.array([text.pack.opens_with("dangling", words) for words in text.words])
        share = budget.costs / max(min(budget.limit, int(budget.costs.sum())), 1)
        charge = _DANGLING * share * (dangles & (text.position > 0))
        refund = np.append(charge, 0.0)
        holders = text.counts.transposed()
        sizes = np.diff(text.counts.bounds)

        @cache
        def ties(i: int) -> tuple[Ints, Floats]:
            lists = [holders.row(term) for term in text.counts.row(i).tolist()]
            shared = np.bincount(np.concatenate([np.array([i]), *lists]))
            shared[i] = 0
            near = np.flatnonzero(shared >= _REPEAT * min(max(sizes[i], 1), 4))
            # Two or three shared terms make a repeat only if neither sentence has many more.
            smaller, larger = np.minimum(sizes[near], sizes[i]), np.maximum(sizes[near], sizes[i])
            repeats = near[shared[near] >= _REPEAT * np.maximum(smaller, np.minimum(larger, 4))]
            others = np.concatenate([repeats, [max(i - 1, 0), min(i + 1, len(text) - 1)]])
            return others, np.concatenate([np.full(len(repeats), _FORBIDDEN), refund[i : i + 2]])

        return cls(-charge, ties, np.arange(len(text)))

    def without_repeats(self, order: Iterable[int]) -> Iterator[int]:
        """The sentences of `order` that repeat none before them."""
        barred: set[int] = set()
        for i in order:
            if (sentence := int(self._sentences[i])) not in barred:
                yield i
                others, amounts = self._ties(sentence)
                barred.update(others[amounts < 0].tolist())

    def score(self, chosen: Sequence[int]) -> float:
        return self._base + self._gain(self._sentences[list(chosen)], self._pull(chosen))

    def neighbours(self, chosen: Sequence[int], kept: Floats) -> Floats:
        return self._sum.neighbours(chosen, kept)

    def within(self, part: Ints, held: Indices) -> "ReadingRules":
        pull = self._pull(held)
        base = self._base + self._gain(self._sentences[np.asarray(held, np.intp)], pull)
        return ReadingRules(self._own + pull, self._ties, self._sentences[part], base)

    def _gain(self, sentences: Ints, pull: Floats) -> float:
        return float((self._own[sentences] + pull[sentences] / 2).sum())

    def _pull(self, chosen: Indices) -> Floats:
        """What having `chosen` in the summary adds to each sentence of the whole text."""
        if not len(chosen):
            return np.zeros(len(self._own))
        others, amounts = zip(*(self._ties(int(self._sentences[i])) for i in chosen), strict=True)
        return add_up(np.concatenate(others), np.concatenate(amounts), len(self._own))
