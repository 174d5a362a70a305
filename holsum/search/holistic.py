"""The methods that judge whole summaries: `paper` and `holsum`."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from random import Random
from time import monotonic
from typing import Any

import numpy as np

from holsum._helpers.threads import one_thread
from holsum.contracts.method import Method
from holsum.contracts.options import Option, number_range
from holsum.hookspecs import hookimpl
from holsum.spaces import TermSpace
from holsum.spaces.options import choose_space, space_options
from holsum.text import Text

from .budget import Budget
from .local_search import SCHEDULES, STARTS, anneal, climb
from .objective_options import aim_at, aim_options
from .objectives import Cosine
from .readability import ReadingRules, candidates
from .search_space import Landscape, shortlist
from .weighting import position


@dataclass(frozen=True)
class Found:
    """A search's way to its result, as (sentences, score). It iterates as the result."""

    path: list[tuple[list[int], float]]
    cosine: Cosine

    def __iter__(self) -> Iterator[int]:
        return iter(self.path[-1][0] if self.path else ())


def default_cosine(text: Text) -> Cosine:
    """The measure of similarity for methods that have none of their own."""
    return Cosine.of(text, TermSpace(), position(text, TermSpace()))


def select(text: Text, budget: Budget, **options: Any) -> Found:
    with one_thread():
        return _search(text, budget, **options)


def _search(
    text: Text,
    budget: Budget,
    *,
    for_readers: bool,
    space: Any,
    dimensions: int,
    window: int,
    search: str,
    schedule: str,
    start: str,
    time_limit: float | None,
    seed: int,
    **aim: Any,
) -> Found:
    deadline = monotonic() + (np.inf if time_limit is None else time_limit)
    objective, cosine = aim_at(text, budget, choose_space(space, dimensions, window, seed), **aim)

    pool = candidates(text) if for_readers else text.body
    pool = pool[budget.costs[pool] <= budget.limit]
    if not len(pool):
        return Found([], cosine)
    objectives = [objective]
    if for_readers:
        pool = shortlist(pool, objective, budget)
        objectives.append(ReadingRules.of(text, budget))
    landscape = Landscape(objectives, budget).within(pool)

    random = Random(seed)
    order: Any = STARTS[start](len(pool), random)
    if isinstance(rules := landscape.objectives[-1], ReadingRules):
        order = rules.without_repeats(order)
    first = tuple(sorted(landscape.budget.prefix(order)))

    path = list(climb(landscape, first, lambda: monotonic() > deadline))
    if search == "anneal":
        other = list(anneal(landscape, first, lambda: monotonic() > deadline, schedule, random))
        ends = other[-1], path[-1]
        cosines = [cosine.score(pool[list(end.chosen)].tolist()) for end in ends]
        if ends[0].height >= ends[1].height and cosines[0] >= cosines[1]:
            path = other
    steps = [(list(map(pool.item, spot.chosen)), landscape.score(spot)) for spot in path]
    return Found(steps, cosine)


def _options(space: str, weighting: str) -> list[Option]:
    return [
        *space_options(space),
        *aim_options(weighting),
        Option("search", "greedy", "How to look for a better summary.", str, ["greedy", "anneal"]),
        Option("schedule", "exponential", "How annealing cools.", choices=list(SCHEDULES)),
        Option("start", "lead", "Where the search begins.", choices=list(STARTS)),
        Option(
            "time_limit",
            None,
            "Seconds of search, then the best so far.",
            number_range(0, kind=float),
        ),
        Option("seed", 0, "For all that is random.", int),
    ]


@hookimpl
def holsum_methods() -> list[Method]:
    return [
        Method(
            "holsum",
            partial(select, for_readers=True),
            _options("terms", "learned"),
            "The best whole summary measured, kept readable.",
        ),
        Method(
            "paper",
            partial(select, for_readers=False),
            _options("random", "tfidf"),
            "HolSum as Hassel and Sjöbergh published it.",
        ),
    ]
