"""Readability constraints: no fragments, no repeats, and no sentence without its antecedent."""

import re
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from holsum._helpers.arrays import Floats, Indices, Ints
from holsum.text import Text

from .budget import Budget
from .objectives import PairwiseSum

_REPEAT_OVERLAP = 0.75
"""Two sentences repeat each other when they share this much of the smaller one's terms."""
_FORBIDDEN = -1e12
_DANGLING_PENALTY = 0.06
"""The score that a summary would lose if each of its sentences lacked its antecedent."""
_QUOTES = '"“”„«»「」『』'
_LABEL = re.compile(r"[^\s:：]+(?: [^\s:：]+){0,2}(?=: |：)")
_MIN_TURNS = 3
"""A label that opens this many sentences is a speaker's name."""


def eligible_sentences(text: Text) -> Ints:
    """Return the sentences fit for a summary: no heading, no fragment, and each wording once.

    A fragment has under three words, or under six with fewer than two terms, or no term at all.
    A speaker's name does not count. Fragments are let in only when a text has nothing else.
    """
    words, terms = text.lengths.copy(), text.counts.row_sizes.copy()
    for speaker, turns in _speakers(text).items():
        words[turns] -= len(text.pack.tokenize(speaker))
        terms[turns] -= len(set(text.terms(speaker)))
    whole = text.distinct[((words >= 3) & (terms > (words < 6)))[text.distinct]]
    return whole if len(whole) else text.distinct


def _speakers(text: Text) -> dict[str, list[int]]:
    """Map each speaker of a transcript to the sentences that open with "Name: "."""
    turns: dict[str, list[int]] = {}
    for i, line in enumerate(text.lines):
        if (":" in line or "：" in line) and (label := _LABEL.match(line)):
            turns.setdefault(label[0], []).append(i)
    return {name: some for name, some in turns.items() if len(some) >= _MIN_TURNS}


def _only_closes_quotation(line: str) -> bool:
    """Tell whether a sentence ends a quotation that it did not open."""
    if line[-1] == "’":  # Anywhere else it may be an apostrophe.
        return "‘" not in line
    return line[-1] in _QUOTES and sum(map(line.count, _QUOTES)) % 2 == 1


class _PairScores(dict[int, dict[int, float]]):
    """Maps sentences i and j to what a summary gains by having both; computed on first use.

    A repeat is forbidden. A dangling sentence gets its penalty back beside the one before it.
    Other pairs score 0 and are left out.
    """

    def __init__(self, text: Text, penalties: Floats) -> None:
        counts = self._counts = text.counts
        self._text, self._penalties = text, penalties
        # An inverted index: the sentences that have each term, and where each term's list ends.
        self._postings = counts.rows[counts.columns.argsort()]
        self._ends = counts.column_sizes.cumsum()

    def __missing__(self, i: int) -> dict[int, float]:
        scores = self[i] = {}
        for first in range(max(i - 1, 0), min(i + 1, len(self._penalties) - 1)):
            if refund := self._penalties.item(first + 1):
                scores[first + 1 if first == i else first] = refund
        scores.update(dict.fromkeys(self._repeats(i), _FORBIDDEN))
        return scores

    def _repeats(self, i: int) -> Iterator[int]:
        """Yield the sentences that say what sentence i says."""
        counts, terms = self._counts, self._counts.row(i)
        if not len(terms):
            return
        spans = zip(self._ends[terms].tolist(), counts.column_sizes[terms].tolist(), strict=True)
        shared = np.bincount(np.concatenate([self._postings[end - n : end] for end, n in spans]))
        for other in (shared >= _REPEAT_OVERLAP * min(len(terms), 4)).nonzero()[0].tolist():
            smaller, larger = sorted((len(terms), counts.row_sizes.item(other)))
            # Two or three shared terms make a repeat only if neither sentence has many more.
            alike = shared.item(other) >= _REPEAT_OVERLAP * max(smaller, min(larger, 4))
            if alike and other != i and not self._name_different_things(i, other):
                yield other

    def _name_different_things(self, *pair: int) -> bool:
        """Tell whether two sentences say the same of different names, such as Acme and Zenith.

        Each must have a capital that the other lacks, and one of those must not be an opening.
        """
        text = self._text
        if len({text.sentences[i].document for i in pair}) > 1:
            return False
        first, second = (text.pack.tokenize(text.lines[i]) for i in pair)
        names = _own_names(first, second, text), _own_names(second, first, text)
        return all(names) and max(map(max, names)) > 0


def _own_names(words: list[str], others: list[str], text: Text) -> list[int]:
    """Return the places of the capitalized terms that are not among `others`."""
    theirs = {stem for stem, _ in text.analyse(others)}
    own = (i for i, (stem, stop) in enumerate(text.analyse(words)) if not (stop or stem in theirs))
    return [i for i in own if words[i][:1].isupper()]


class ReadabilityConstraints:
    """Scores how well a summary reads, as an `Objective` to add to another.

    It forbids two sentences that repeat each other. It penalizes a dangling sentence, one that
    opens on a word such as "He" or "However" or closes a quotation that it did not open, unless the
    sentence before it is in the summary too.
    """

    def __init__(
        self, pairs: _PairScores, sentences: Ints, unary: Floats, constant: float = 0.0
    ) -> None:
        self._pairs, self._sentences = pairs, sentences
        self._unary, self._constant = unary, constant
        self._renumbered = dict(zip(sentences.tolist(), range(len(unary)), strict=True))
        self._sum = PairwiseSum(constant, unary)

    @classmethod
    def of(cls, text: Text, budget: Budget) -> "ReadabilityConstraints":
        """Build the constraints for all the sentences of a text."""
        closing = (i for i, line in enumerate(text.lines) if _only_closes_quotation(line))
        dependent = (*text.opening_with("dangling"), *closing)
        dangling = np.array([i for i in dependent if text.position.item(i)], np.intp)
        penalties = np.zeros(len(text))
        room = max(min(budget.limit, int(budget.costs[~text.is_set_aside].sum())), 1)
        penalties[dangling] = _DANGLING_PENALTY / room * budget.costs[dangling]
        return cls(_PairScores(text, penalties), np.arange(len(text)), -penalties)

    def without_repeats(self, order: Iterable[int]) -> Iterator[int]:
        """Yield the sentences of `order` that repeat none before them."""
        barred: set[int] = set()
        for i in order:
            if (sentence := self._sentences.item(i)) not in barred:
                yield i
                barred.update(j for j, score in self._pairs[sentence].items() if score < 0)

    def score(self, chosen: Sequence[int]) -> float:
        return self._constant + self._total(chosen, self._pair_scores(chosen))

    def neighbour_scores(self, chosen: Ints, kept: Floats) -> Floats:
        return self._sum.neighbour_scores(chosen, kept, lambda i: self._pair_scores([i]))

    def restrict(self, subset: Ints, fixed: Indices) -> "ReadabilityConstraints":
        pair_scores = self._pair_scores(fixed)
        unary = (self._unary + pair_scores)[subset]
        constant = self._constant + self._total(fixed, pair_scores)
        return ReadabilityConstraints(self._pairs, self._sentences[subset], unary, constant)

    def _total(self, chosen: Indices, pair_scores: Floats) -> float:
        """Add up the scores of some sentences and of the pairs among them."""
        return float(sum(self._unary.item(i) + pair_scores.item(i) / 2 for i in chosen))

    def _pair_scores(self, chosen: Indices) -> Floats:
        """Return for each sentence the sum of its pair scores with the sentences `chosen`."""
        sums = np.zeros(len(self._unary))
        for i in chosen:
            for other, score in self._pairs[self._sentences.item(i)].items():
                if other in self._renumbered:
                    sums[self._renumbered[other]] += score
        return sums
