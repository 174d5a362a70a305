"""Summary space: the summaries that a budget allows, their scores, and who is whose neighbour."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import SupportsInt

import numpy as np

from .budget import Budget
from .objectives import Objective
from .vectors import Floats, Indices, Ints

Chosen = tuple[int, ...]
"""A summary: the numbers of its sentences, rising."""

_PER_UNIT_SHORT = 4.0
"""More than any two scores differ, so that reaching the minimum length comes first."""
_ROUNDS, _ROUND = 5, 80


@dataclass(frozen=True)
class Neighbourhood:
    """Every summary made by taking none, one or two sentences out of `chosen` and adding one."""

    chosen: Chosen
    kept: Floats
    scores: Floats
    """(ways to take out, sentences to add); -inf where that is not allowed."""

    def __getitem__(self, flat: SupportsInt) -> Chosen:
        way, added = divmod(int(flat), self.scores.shape[1])
        staying = (i for i, keep in zip(self.chosen, self.kept[way], strict=True) if keep)
        return tuple(sorted((*staying, added)))


@dataclass(frozen=True)
class Landscape:
    """A summary's height is the sum of the objectives, less a charge for being too short."""

    objectives: Sequence[Objective]
    budget: Budget

    def __len__(self) -> int:
        return len(self.budget.costs)

    def score(self, chosen: Chosen) -> float:
        return sum(objective.score(chosen) for objective in self.objectives)

    def height(self, chosen: Chosen) -> float:
        short = max(self.budget.minimum - self.budget.size(chosen), 0)
        return self.score(chosen) - _PER_UNIT_SHORT * short

    def neighbourhood(self, chosen: Chosen) -> Neighbourhood:
        kept, costs, at = _ways_to_keep(len(chosen)), self.budget.costs, list(chosen)
        scores = self.objectives[0].neighbours(chosen, kept)
        for objective in self.objectives[1:]:
            scores += objective.neighbours(chosen, kept)
        sizes = (kept @ costs[at])[:, None] + costs
        if self.budget.minimum > 0:
            scores -= _PER_UNIT_SHORT * np.maximum(self.budget.minimum - sizes, 0)
        scores[sizes > self.budget.limit] = -np.inf
        scores[:, at] = -np.inf
        return Neighbourhood(chosen, kept, scores)

    def within(self, part: Ints, held: Indices = ()) -> "Landscape":
        """The landscape of the sentences `part`, renumbered, when `held` stay in the summary."""
        budget, spent = self.budget, self.budget.size(held)
        return Landscape(
            [objective.within(part, held) for objective in self.objectives],
            Budget(budget.costs[part], budget.limit - spent, budget.minimum - spent),
        )


def shortlist(pool: Ints, objective: Objective, budget: Budget) -> Ints:
    """Of a long text's sentences, the few hundred (or ten summaries' worth) that merit a search.

    They are taken in rounds, each by what a sentence adds to the best of the earlier rounds, so
    that they are not all on the text's main topic.
    """
    if len(pool) <= _ROUNDS * _ROUND or budget.costs[pool].sum() <= 10 * budget.limit:
        return pool
    rest, held = pool, pool[:0]
    for _ in range(_ROUNDS):
        heights = objective.within(rest, held).neighbours((), np.ones((1, 0)))[0]
        ranked = rest[np.argsort(-heights, kind="stable")]
        shares = budget.costs[ranked].cumsum() / budget.limit * _ROUNDS
        held = np.append(held, ranked[: max(shares.searchsorted(1), 1)])
        rest = np.sort(ranked[max(shares.searchsorted(10), _ROUND) :])
        if not len(rest):
            break
    return np.setdiff1d(pool, rest, assume_unique=True)


@cache
def _ways_to_keep(size: int) -> Floats:
    """(ways, size): 1 for each sentence that stays when none, one or two are taken out."""
    removals = [removed for count in range(3) for removed in combinations(range(size), count)]
    kept = np.ones((len(removals), size))
    for way, removed in enumerate(removals):
        kept[way, list(removed)] = 0
    return kept
