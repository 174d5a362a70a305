"""Setting up a search: which sentences it may take, and all that a summary is scored on."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from holsum._helpers.arrays import Floats, Ints
from holsum.text import Text

from .budget import Budget
from .objectives import LinearObjective, Objective
from .own_summary import own_summary
from .query import Query
from .readability import ReadabilityConstraints, substantial_sentences
from .repeats import without_repeats
from .search_space import Candidate, Chosen, SearchSpace, shortlist, single_scores
from .shares import budget_in_words, budget_shares

_OWN_SUMMARY_BONUS = 0.1
"""The score that a summary would gain if all of it came from the document's own summary."""
_BEST_MATCH_BONUS = 2.0
"""For the sentence that clearly matches a query best. It outweighs every penalty."""
_HEADLINE_WORDS = 15
_CUT_MARGIN, _TIGHT_CUT_MARGIN = 4.0, 1.5
"""A sentence that is too long is cut if it scores this many times the best whole summary.

The lower margin holds at a headline's length, and when whole sentences fill under half the budget.
"""


@dataclass(frozen=True)
class Problem:
    """Holds a search space, and what is needed to start a search in it and to judge the result.

    Attributes:
        text: The text.
        pool: The numbers in the text of the sentences to choose from, ascending.
        search_space: The summaries of those sentences, which it numbers from 0.
        allows_repeats: Whether two sentences that say the same may both be chosen.
        required: A sentence, by its number in the text, that the summary is to have.
        too_long_score: The best score of a sentence that does not fit.
        is_headline: Whether the budget is no more than a headline's.
    """

    text: Text
    pool: Ints
    search_space: SearchSpace
    allows_repeats: bool = True
    required: int | None = None
    too_long_score: float = -np.inf
    is_headline: bool = False

    @classmethod
    def plain(cls, text: Text, budget: Budget, objective: Objective) -> "Problem":
        """Set up the paper's search, on one objective over every sentence that fits."""
        pool = text.body[budget.costs[text.body] <= budget.limit]
        return cls(text, pool, SearchSpace([objective], budget).restrict(pool))

    @classmethod
    def constrained(
        cls,
        text: Text,
        budget: Budget,
        objective: Objective,
        query: Query | None,
        position: float | None,
    ) -> "Problem":
        """Set up the default's search, with the readability constraints and the bonuses."""
        shares = budget_shares(text, budget)
        is_allowed, bonuses = substantial_sentences(text), np.zeros(len(text))
        if (required := query.best if query else None) is not None:
            is_allowed[required], bonuses[required] = True, _BEST_MATCH_BONUS
        elif query is None and position != 0:
            bonuses = _own_summary_bonuses(text, objective) * shares

        fits = budget.costs <= budget.limit
        pool, too_long = (is_allowed & fits).nonzero()[0], (is_allowed & ~fits).nonzero()[0]
        pool = pool[shortlist(pool, objective, budget) | (bonuses[pool] > 0)]
        constraints = ReadabilityConstraints.of(text, np.append(pool, too_long), shares)
        objectives = [objective, constraints]
        if bonuses.any():
            objectives.append(LinearObjective(bonuses))
        too_long_score = -np.inf
        if len(too_long):
            scores = sum(single_scores(each.restrict(too_long, ())) for each in objectives)
            too_long_score = float(np.max(scores))
        search_space = SearchSpace(objectives, budget).restrict(pool)
        is_headline = budget_in_words(text, budget) <= _HEADLINE_WORDS + 0.5
        return cls(text, pool, search_space, False, required, too_long_score, is_headline)

    def first_summary(self, order: Iterable[int]) -> Chosen:
        """Take sentences of the search space in turn, up to the first that does not fit."""
        sentences: Iterable[int] = map(self.pool.item, order)
        if self.required is not None and self.required in self.pool:
            sentences = dict.fromkeys([self.required, *sentences])
        if not self.allows_repeats:
            sentences = without_repeats(self.text, sentences)
        numbers = map(self.pool.searchsorted, sentences)
        return tuple(sorted(self.search_space.budget.prefix(map(int, numbers))))

    def should_truncate(self, result: Candidate) -> bool:
        """Tell whether part of a sentence that is too long would serve better than a result."""
        if self.required is not None:
            return self.required not in self.pool
        budget = self.search_space.budget
        is_tight = self.is_headline or 2 * budget.size(result.chosen) < budget.limit
        margin = _TIGHT_CUT_MARGIN if is_tight else _CUT_MARGIN
        return self.too_long_score > margin * self.search_space.objective_value(result)


def _own_summary_bonuses(text: Text, objective: Objective) -> Floats:
    """Favour the documents' own summaries, though less a sentence that says little of the text."""
    bonuses = _OWN_SUMMARY_BONUS * own_summary(text)
    if bonuses.any():
        scores = single_scores(objective)
        median = np.sort(scores[text.body])[len(text.body) // 2]  # np.median is slow to import.
        bonuses *= (scores / (median + 1e-9)).clip(0, 1) ** 2
    return bonuses
