"""What a reader expects of a summary, whatever its score: no scraps, repeats or loose ends."""

import re
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from holsum._helpers.arrays import Floats, Indices, Ints
from holsum.text import Text

from .budget import Budget
from .objectives import PairSum

_REPEAT = 0.75
"""Two sentences repeat each other when they share this much of the smaller one's terms."""
_FORBIDDEN = -1e12
_DANGLING = 0.06
"""The score that a summary would lose if all of it were sentences that dangle."""
_QUOTES = '"“”„«»「」『』'
_LABEL = re.compile(r"[^\s:：]+(?: [^\s:：]+){0,2}(?=: |：)")
_TURNS = 3
"""A label that opens this many sentences is a speaker's name."""


def candidates(text: Text) -> Ints:
    """The sentences fit for a summary: no heading, no scrap, and each wording once.

    A scrap has under three words, or under six with fewer than two terms, or no term at all.
    A speaker's name does not count. Scraps are let in only when a text has nothing else.
    """
    words, terms = text.lengths.copy(), text.counts.row_sizes.copy()
    for speaker, turns in _speakers(text).items():
        words[turns] -= len(text.pack.tokenize(speaker))
        terms[turns] -= len(set(text.terms(speaker)))
    whole = text.distinct[((words >= 3) & (terms > (words < 6)))[text.distinct]]
    return whole if len(whole) else text.distinct


def _speakers(text: Text) -> dict[str, list[int]]:
    """In a transcript, the sentences that open with each "Name: "."""
    turns: dict[str, list[int]] = {}
    for i, line in enumerate(text.lines):
        if (":" in line or "：" in line) and (label := _LABEL.match(line)):
            turns.setdefault(label[0], []).append(i)
    return {name: some for name, some in turns.items() if len(some) >= _TURNS}


def _only_closes(line: str) -> bool:
    """Whether it ends a quotation that it did not open. Inside it, ’ may be an apostrophe."""
    if line[-1] == "’":
        return "‘" not in line
    return line[-1] in _QUOTES and sum(map(line.count, _QUOTES)) % 2 == 1


class _Ties(dict[int, dict[int, float]]):
    """For each sentence asked about: the others that matter beside it, and by how much."""

    def __init__(self, text: Text, charges: Floats) -> None:
        counts = self._counts = text.counts
        self._text, self._charges = text, charges
        self._holders = counts.rows[counts.columns.argsort()]
        self._ends = counts.column_sizes.cumsum()

    def __missing__(self, i: int) -> dict[int, float]:
        ties = self[i] = {}
        for first in range(max(i - 1, 0), min(i + 1, len(self._charges) - 1)):
            if refund := self._charges.item(first + 1):
                ties[first + 1 if first == i else first] = refund
        ties.update(dict.fromkeys(self._repeats(i), _FORBIDDEN))
        return ties

    def _repeats(self, i: int) -> Iterator[int]:
        counts, terms = self._counts, self._counts.row(i)
        if not len(terms):
            return
        spans = zip(self._ends[terms].tolist(), counts.column_sizes[terms].tolist(), strict=True)
        shared = np.bincount(np.concatenate([self._holders[end - n : end] for end, n in spans]))
        for other in (shared >= _REPEAT * min(len(terms), 4)).nonzero()[0].tolist():
            smaller, larger = sorted((len(terms), counts.row_sizes.item(other)))
            # Two or three shared terms make a repeat only if neither sentence has many more.
            alike = other != i and shared.item(other) >= _REPEAT * max(smaller, min(larger, 4))
            if alike and not self._name_different_things(i, other):
                yield other

    def _name_different_things(self, *pair: int) -> bool:
        """A writer who says the same of Acme and of Zenith does not repeat.

        Each must have a capital that the other lacks, and one of those must not be an opening.
        """
        text = self._text
        if len({text.sentences[i].document for i in pair}) > 1:
            return False
        first, second = (text.pack.tokenize(text.lines[i]) for i in pair)
        names = _own_names(first, second, text), _own_names(second, first, text)
        return all(names) and max(map(max, names)) > 0


def _own_names(words: list[str], others: list[str], text: Text) -> list[int]:
    """The places of the terms with a capital that are not among `others`."""
    theirs = {stem for stem, _ in text.analyse(others)}
    own = (i for i, (stem, stop) in enumerate(text.analyse(words)) if not (stop or stem in theirs))
    return [i for i in own if words[i][:1].isupper()]


class ReadingRules:
    """An objective to add to another.

    It forbids two sentences that repeat each other, and charges for one that opens on a word such
    as "He" or "However", or closes a quotation that it did not open, unless the sentence before it
    is in the summary too.
    """

    def __init__(self, ties: _Ties, sentences: Ints, own: Floats, base: float = 0.0) -> None:
        self._ties, self._sentences, self._own, self._base = ties, sentences, own, base
        self._places = dict(zip(sentences.tolist(), range(len(own)), strict=True))
        self._sum = PairSum(base, own)

    @classmethod
    def of(cls, text: Text, budget: Budget) -> "ReadingRules":
        ends_a_quotation = (i for i, line in enumerate(text.lines) if _only_closes(line))
        leaning = (*text.opening_with("dangling"), *ends_a_quotation)
        dangling = np.array([i for i in leaning if text.position.item(i)], np.intp)
        charges = np.zeros(len(text))
        room = max(min(budget.limit, int(budget.costs.sum())), 1)
        charges[dangling] = _DANGLING / room * budget.costs[dangling]
        return cls(_Ties(text, charges), np.arange(len(text)), -charges)

    def without_repeats(self, order: Iterable[int]) -> Iterator[int]:
        """The sentences of `order` that repeat none before them."""
        barred: set[int] = set()
        for i in order:
            if (sentence := self._sentences.item(i)) not in barred:
                yield i
                barred.update(other for other, tie in self._ties[sentence].items() if tie < 0)

    def score(self, chosen: Sequence[int]) -> float:
        return self._base + self._gain(chosen, self._pull(chosen))

    def neighbours(self, chosen: Ints, kept: Floats) -> Floats:
        return self._sum.neighbours(chosen, kept, lambda i: self._pull([i]))

    def within(self, part: Ints, held: Indices) -> "ReadingRules":
        pull = self._pull(held)
        own, base = (self._own + pull)[part], self._base + self._gain(held, pull)
        return ReadingRules(self._ties, self._sentences[part], own, base)

    def _gain(self, chosen: Indices, pull: Floats) -> float:
        return float(sum(self._own.item(i) + pull.item(i) / 2 for i in chosen))

    def _pull(self, chosen: Indices) -> Floats:
        """What having `chosen` in the summary adds to each sentence."""
        pull = np.zeros(len(self._own))
        for i in chosen:
            for other, tie in self._ties[self._sentences.item(i)].items():
                if other in self._places:
                    pull[self._places[other]] += tie
        return pull
