"""Readability constraints: no fragments, no repeats, and no sentence without one that it needs."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from holsum._helpers.arrays import Bools, Floats, Indices, Ints
from holsum.text import Text

from .dependencies import Kind, dependencies
from .objectives import PairwiseSum
from .repeats import repeats_of
from .speech import count_fillers, is_conversation, speakers

# Each penalty is the score that a summary would lose if all of it were such sentences.
_PENALTIES = {Kind.DANGLING: 0.06, Kind.LEAD_IN: 0.5, Kind.HALF_QUOTATION: 0.5}
_DANGLING_OPENING_PENALTY = 0.3
_FORBIDDEN = -1e12
_NO_STATEMENT_PENALTY = 0.06
_FILLER_PENALTY = 0.02
"""For each filler in a spoken sentence."""
_QUESTION_MARKS = "?？؟፧"
_BREAKS = ",-–—…"


def substantial_sentences(text: Text) -> Bools:
    """Mark the sentences fit for a summary: no heading, no fragment, and each wording once.

    A fragment has under three words, or under six with fewer than two terms, or no term at all.
    A speaker's name does not count. Fragments are let in only when a text has nothing else.
    """
    words, terms = text.lengths.copy(), text.counts.row_sizes.copy()
    for name, said in speakers(text).items():
        labelled = [i for i in said if text.lines[i].startswith((f"{name}:", f"{name}："))]
        words[labelled] -= len(text.pack.tokenize(name))
        terms[labelled] -= len(set(text.terms(name)))
    whole = text.distinct[((words >= 3) & (terms > (words < 6)))[text.distinct]]
    is_substantial = np.zeros(len(text), bool)
    is_substantial[whole if len(whole) else text.distinct] = True
    return is_substantial


def _non_statement_penalties(text: Text, pool: list[int]) -> Floats:
    """Penalize questions, sentences that lack their beginning or end, and fillers in speech."""
    lines = [text.lines[i] for i in pool]
    signs = np.array([line[-1] in _QUESTION_MARKS + _BREAKS for line in lines], int)
    for lacking in ([line[0].islower() for line in lines], [line[-1].isalnum() for line in lines]):
        # Some texts and languages do without capitals or full stops.
        if 2 * sum(lacking) < len(lines):
            signs += lacking
    penalties: Floats = _NO_STATEMENT_PENALTY * signs
    if is_conversation(text):
        penalties += _FILLER_PENALTY * np.array([count_fillers(text, i) for i in pool])
    return penalties


class _PairScores(dict[int, dict[int, float]]):
    """Maps sentences i and j to what a summary gains by having both; computed on first use.

    A repeat is forbidden. A sentence gets its penalty back beside the one that it needs. Other
    pairs score 0 and are left out.
    """

    def __init__(self, text: Text) -> None:
        self._text = text
        self._refunds: dict[int, dict[int, float]] = defaultdict(dict)

    def add_refund(self, first: int, second: int, amount: float) -> None:
        amount += self._refunds[first].get(second, 0)
        self._refunds[first][second] = self._refunds[second][first] = amount

    def __missing__(self, i: int) -> dict[int, float]:
        self[i] = self._refunds[i] | dict.fromkeys(repeats_of(self._text, i), _FORBIDDEN)
        return self[i]


@dataclass(frozen=True)
class ReadabilityConstraints:
    """Scores how well a summary reads, as an `Objective` to add to another.

    It forbids two sentences that repeat each other, and penalizes a sentence that is no whole
    statement or lacks one that it depends on. A dangling sentence costs more as the opening.

    Attributes:
        pairs: The scores of pairs, by the sentences' numbers in the text.
        opening: The score of each of the text's sentences as a summary's first, and 0 for none.
        sentences: The numbers in the text of the n sentences to choose from, ascending.
        unary: (n,), each one's own score.
        constant: The score of the sentences that are in every summary.
        first_fixed: The first of those, or the text's length if there is none.
    """

    pairs: _PairScores
    opening: Floats
    sentences: Ints
    unary: Floats
    constant: float
    first_fixed: int

    @classmethod
    def of(cls, text: Text, pool: Ints, shares: Floats) -> "ReadabilityConstraints":
        """Build the constraints for the sentences `pool`, given each one's share of the budget."""
        pairs, unary, opening = _PairScores(text), np.zeros(len(text)), np.zeros(len(text) + 1)
        unary[pool] = -_non_statement_penalties(text, pool.tolist()) * shares[pool]
        for sentence, needs, kind in dependencies(text, pool.tolist()):
            share = shares.item(sentence)
            unary[sentence] -= _PENALTIES[kind] * share
            if needs is not None:
                pairs.add_refund(sentence, needs, _PENALTIES[kind] * share)
            if kind is Kind.DANGLING:
                opening[sentence] = -_DANGLING_OPENING_PENALTY * share
        return cls(pairs, opening, np.arange(len(text)), unary, 0.0, len(text))

    def score(self, chosen: Sequence[int]) -> float:
        opening = self.opening.item(self._first(chosen))
        return self.constant + self._total(chosen, self._pair_scores(chosen)) + opening

    def neighbour_scores(self, chosen: Ints, kept: Floats) -> Floats:
        scores = self._sum.neighbour_scores(chosen, kept, lambda i: self._pair_scores([i]))
        numbers = np.where(kept, self.sentences[chosen], self.first_fixed)
        first_kept = numbers.min(axis=1, initial=self.first_fixed, keepdims=True)
        scores += self.opening[np.minimum(first_kept, self.sentences)]
        return scores

    def restrict(self, subset: Ints, fixed: Indices) -> "ReadabilityConstraints":
        pair_scores = self._pair_scores(fixed)
        return replace(
            self,
            sentences=self.sentences[subset],
            unary=(self.unary + pair_scores)[subset],
            constant=self.constant + self._total(fixed, pair_scores),
            first_fixed=self._first(fixed),
        )

    def _first(self, chosen: Indices) -> int:
        """Return the number in the text of the sentence that opens a summary."""
        return min([self.first_fixed, *map(self.sentences.item, chosen)])

    def _total(self, chosen: Indices, pair_scores: Floats) -> float:
        """Add up the scores of some sentences and of the pairs among them."""
        return float(sum(self.unary.item(i) + pair_scores.item(i) / 2 for i in chosen))

    def _pair_scores(self, chosen: Indices) -> Floats:
        """Return for each sentence the sum of its pair scores with the sentences `chosen`."""
        sums = np.zeros(len(self.unary))
        for i in chosen:
            for other, score in self.pairs[self.sentences.item(i)].items():
                if other in self._renumbered:
                    sums[self._renumbered[other]] += score
        return sums

    @cached_property
    def _renumbered(self) -> dict[int, int]:
        return dict(zip(self.sentences.tolist(), range(len(self.sentences)), strict=True))

    @cached_property
    def _sum(self) -> PairwiseSum:
        return PairwiseSum(self.constant, self.unary)
