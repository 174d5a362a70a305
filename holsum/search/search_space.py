"""The search space: the summaries that fit a budget, their scores and their neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, compress
from typing import NamedTuple, SupportsInt

import numpy as np

from holsum._helpers.arrays import Bools, Floats, Indices, Ints

from .budget import Budget
from .objectives import Objective

Chosen = tuple[int, ...]
"""A summary, as the numbers of its sentences in ascending order."""

_PENALTY_PER_UNIT_SHORT = 4.0
"""Larger than any difference between two scores, so that reaching the minimum comes first."""
_SHORTLIST_ROUNDS, _SENTENCES_PER_ROUND = 5, 80


class Candidate(NamedTuple):
    """Holds a summary that the search considers, and its score."""

    chosen: Chosen
    score: float


@dataclass(frozen=True)
class Neighbourhood:
    """Holds every summary made by removing up to two sentences from `chosen` and adding one.

    Attributes:
        chosen: The summary whose neighbours these are.
        kept: (removals, chosen), 1 for each sentence that a removal leaves in.
        scores: (removals, sentences to add), -inf where the result is not allowed.
    """

    chosen: Chosen
    kept: Floats
    scores: Floats

    def __getitem__(self, flat_index: SupportsInt) -> Candidate:
        removal, added = divmod(int(flat_index), self.scores.shape[1])
        staying = compress(self.chosen, self.kept[removal].tolist())
        return Candidate(tuple(sorted((*staying, added))), self.scores.item(removal, added))


@dataclass(frozen=True)
class SearchSpace:
    """Scores summaries by the sum of the objectives, minus a penalty for being too short."""

    objectives: Sequence[Objective]
    budget: Budget

    def __len__(self) -> int:
        return len(self.budget.costs)

    def candidate(self, chosen: Chosen) -> Candidate:
        """Score one summary."""
        score = sum(objective.score(chosen) for objective in self.objectives)
        return Candidate(chosen, score - self._length_penalty(chosen))

    def objective_value(self, candidate: Candidate) -> float:
        """Return a candidate's score without the penalty for being too short."""
        return candidate.score + self._length_penalty(candidate.chosen)

    def neighbourhood(self, chosen: Chosen) -> Neighbourhood:
        """Score all the neighbours of a summary at once."""
        kept, numbers = _removals(len(chosen)), np.array(chosen, np.intp)
        scores = self.objectives[0].neighbour_scores(numbers, kept)
        for objective in self.objectives[1:]:
            scores += objective.neighbour_scores(numbers, kept)
        costs = self.budget.costs.astype(float)
        kept_cost = (kept @ costs[numbers])[:, None]
        if self.budget.minimum > 0:
            shortfall = np.maximum(self.budget.minimum - kept_cost - costs, 0)
            scores -= _PENALTY_PER_UNIT_SHORT * shortfall
        costs[numbers] = np.inf  # A sentence can't be added twice.
        scores[costs > self.budget.limit - kept_cost] = -np.inf
        return Neighbourhood(chosen, kept, scores)

    def restrict(self, subset: Ints, fixed: Indices = ()) -> "SearchSpace":
        """Return the space of the sentences `subset`, renumbered, with `fixed` in every summary."""
        budget, spent = self.budget, self.budget.size(fixed)
        return SearchSpace(
            [objective.restrict(subset, fixed) for objective in self.objectives],
            Budget(budget.costs[subset], budget.limit - spent, budget.minimum - spent),
        )

    def _length_penalty(self, chosen: Chosen) -> float:
        return _PENALTY_PER_UNIT_SHORT * max(self.budget.minimum - self.budget.size(chosen), 0)


def shortlist(pool: Ints, objective: Objective, budget: Budget) -> Bools:
    """Mark the best few hundred sentences of a large pool, or ten summaries' worth.

    They are taken in rounds. Each round ranks sentences by what they add to the best of the
    earlier rounds, so that the shortlist is not all on the text's main topic.
    """
    is_short = len(pool) <= _SHORTLIST_ROUNDS * _SENTENCES_PER_ROUND
    if is_short or budget.costs[pool].sum() <= 10 * budget.limit:
        return np.ones(len(pool), bool)
    rest, best = pool, pool[:0]
    for _ in range(_SHORTLIST_ROUNDS):
        scores = single_scores(objective.restrict(rest, best))
        ranked = rest[np.argsort(-scores, kind="stable")]
        # In units of one round's share of the budget.
        running_cost = budget.costs[ranked].cumsum() / budget.limit * _SHORTLIST_ROUNDS
        best = np.append(best, ranked[: max(running_cost.searchsorted(1), 1)])
        rest = np.sort(ranked[max(running_cost.searchsorted(10), _SENTENCES_PER_ROUND) :])
        if not len(rest):
            break
    is_listed = np.ones(len(pool), bool)
    is_listed[pool.searchsorted(rest)] = False
    return is_listed


def single_scores(objective: Objective) -> Floats:
    """Score each sentence as a summary of its own."""
    scores: Floats = objective.neighbour_scores(np.zeros(0, np.intp), _removals(0))[0]
    return scores


@cache
def _removals(size: int) -> Floats:
    """List the ways to remove up to two of `size` sentences, as rows with 1 for those kept."""
    removals = [removed for count in range(3) for removed in combinations(range(size), count)]
    kept = np.ones((len(removals), size))
    for row, removed in enumerate(removals):
        kept[row, list(removed)] = 0
    return kept
