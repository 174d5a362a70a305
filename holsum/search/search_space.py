"""Summary space: the summaries that a budget allows, their scores, and who is whose neighbour."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, compress
from typing import NamedTuple, SupportsInt

import numpy as np

from holsum._helpers.arrays import Floats, Indices, Ints

from .budget import Budget
from .objectives import Objective

Chosen = tuple[int, ...]
"""A summary: the numbers of its sentences, rising."""

_PER_UNIT_SHORT = 4.0
"""More than any two scores differ, so that reaching the minimum length comes first."""
_ROUNDS, _ROUND = 5, 80


class Spot(NamedTuple):
    chosen: Chosen
    height: float


@dataclass(frozen=True)
class Neighbourhood:
    """Every summary made by taking none, one or two sentences out of `chosen` and adding one."""

    chosen: Chosen
    kept: Floats
    heights: Floats
    """(ways to take out, sentences to add); -inf where that is not allowed."""

    def __getitem__(self, flat: SupportsInt) -> Spot:
        way, added = divmod(int(flat), self.heights.shape[1])
        staying = compress(self.chosen, self.kept[way].tolist())
        return Spot(tuple(sorted((*staying, added))), self.heights.item(way, added))


@dataclass(frozen=True)
class Landscape:
    """A summary's height is the sum of the objectives, less a charge for being too short."""

    objectives: Sequence[Objective]
    budget: Budget

    def __len__(self) -> int:
        return len(self.budget.costs)

    def spot(self, chosen: Chosen) -> Spot:
        score = sum(objective.score(chosen) for objective in self.objectives)
        return Spot(chosen, score - self._charge(chosen))

    def score(self, spot: Spot) -> float:
        return spot.height + self._charge(spot.chosen)

    def neighbourhood(self, chosen: Chosen) -> Neighbourhood:
        kept, at = _ways_to_keep(len(chosen)), np.array(chosen, np.intp)
        heights = self.objectives[0].neighbours(at, kept)
        for objective in self.objectives[1:]:
            heights += objective.neighbours(at, kept)
        costs = self.budget.costs.astype(float)
        staying = (kept @ costs[at])[:, None]
        if self.budget.minimum > 0:
            heights -= _PER_UNIT_SHORT * np.maximum(self.budget.minimum - staying - costs, 0)
        costs[at] = np.inf
        heights[costs > self.budget.limit - staying] = -np.inf
        return Neighbourhood(chosen, kept, heights)

    def within(self, part: Ints, held: Indices = ()) -> "Landscape":
        """The landscape of the sentences `part`, renumbered, when `held` stay in the summary."""
        budget, spent = self.budget, self.budget.size(held)
        return Landscape(
            [objective.within(part, held) for objective in self.objectives],
            Budget(budget.costs[part], budget.limit - spent, budget.minimum - spent),
        )

    def _charge(self, chosen: Chosen) -> float:
        return _PER_UNIT_SHORT * max(self.budget.minimum - self.budget.size(chosen), 0)


def shortlist(pool: Ints, objective: Objective, budget: Budget) -> Ints:
    """Of a long text's sentences, the few hundred (or ten summaries' worth) that merit a search.

    They are taken in rounds, each by what a sentence adds to the best of the earlier rounds, so
    that they are not all on the text's main topic.
    """
    if len(pool) <= _ROUNDS * _ROUND or budget.costs[pool].sum() <= 10 * budget.limit:
        return pool
    rest, held = pool, pool[:0]
    for _ in range(_ROUNDS):
        heights = objective.within(rest, held).neighbours(pool[:0], np.ones((1, 0)))[0]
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
