"""The methods that score whole summaries and search for the best: `holsum` and `paper`."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from random import Random
from time import monotonic
from typing import Any

import numpy as np

from holsum._helpers.notes import note
from holsum._helpers.threads import one_thread
from holsum.contracts.method import Method
from holsum.contracts.options import Option, number_range
from holsum.hookspecs import hookimpl
from holsum.spaces import TermSpace
from holsum.spaces.options import choose_space, space_options
from holsum.text import Text

from .budget import Budget
from .local_search import SCHEDULES, STARTS, anneal, hill_climb
from .objective_options import build_objective, objective_options
from .objectives import Cosine
from .readability import ReadabilityConstraints, eligible_sentences
from .search_space import SearchSpace, shortlist
from .weighting import position


@dataclass(frozen=True)
class SearchResult:
    """Holds the outcome of a search. Iterating over it gives the sentences of the final summary.

    Attributes:
        path: The (sentences, score) of each summary that the search moved to.
        cosine: The measure that gives `Summary.similarity`.
    """

    path: list[tuple[list[int], float]]
    cosine: Cosine

    def __iter__(self) -> Iterator[int]:
        return iter(self.path[-1][0] if self.path else ())


def default_cosine(text: Text) -> Cosine:
    """Return the measure of similarity for methods that have none of their own."""
    return Cosine.of(text, TermSpace(), position(text, TermSpace()))


def select(text: Text, budget: Budget, **options: Any) -> SearchResult:
    """Search for the best summary of a text that fits the budget."""
    with one_thread():
        return _search(text, budget, **options)


def _search(
    text: Text,
    budget: Budget,
    *,
    readable: bool,
    space: Any,
    dimensions: int | None,
    window: int | None,
    search: str,
    schedule: str | None,
    start: str,
    time_limit: float | None,
    seed: int,
    **objective_settings: Any,
) -> SearchResult:
    """Run the search. `readable` adds the readability constraints and the shortlist."""
    deadline = monotonic() + (np.inf if time_limit is None else time_limit)

    def out_of_time() -> bool:
        return monotonic() > deadline

    if schedule and search == "greedy":
        _note_once("--schedule has no effect without --search anneal")
    if (dimensions or window) and space == "terms":
        _note_once("--dimensions and --window have no effect with --space terms")
    word_space = choose_space(space, dimensions, window, seed)
    objective, cosine = build_objective(text, budget, word_space, **objective_settings)

    pool = eligible_sentences(text) if readable else text.body
    pool = pool[budget.costs[pool] <= budget.limit]
    if not len(pool):
        return SearchResult([], cosine)
    objectives = [objective]
    if readable:
        pool = shortlist(pool, objective, budget)
        objectives.append(ReadabilityConstraints.of(text, budget))
    search_space = SearchSpace(objectives, budget).restrict(pool)

    random = Random(seed)
    order: Any = STARTS[start](len(pool), random)
    if isinstance(constraints := search_space.objectives[-1], ReadabilityConstraints):
        order = constraints.without_repeats(order)
    first = tuple(sorted(search_space.budget.prefix(order)))

    annealing = anneal(search_space, first, out_of_time, schedule or "exponential", random)
    climbing = hill_climb(search_space, first, out_of_time)
    path = list(annealing if search == "anneal-only" else climbing)
    if search == "anneal":
        annealed = list(annealing)
        cosines = [cosine.score(pool[list(p[-1].chosen)].tolist()) for p in (annealed, path)]
        if annealed[-1].score >= path[-1].score and cosines[0] >= cosines[1]:
            path = annealed
    steps = [(list(map(pool.item, c.chosen)), search_space.objective_value(c)) for c in path]
    return SearchResult(steps, cosine)


@cache
def _note_once(message: str) -> None:
    """Log a note about the options, which would otherwise come again with every text."""
    note(message)


def _options(space: str, weighting: str) -> list[Option]:
    """List a method's options, given its default space and weighting."""
    return [
        *space_options(space),
        *objective_options(weighting),
        Option(
            "search",
            "greedy",
            "How to look for a better summary. anneal keeps the greedy result if that is better.",
            choices=["greedy", "anneal", "anneal-only"],
        ),
        Option(
            "schedule", None, "How annealing cools. Default: exponential.", choices=list(SCHEDULES)
        ),
        Option("start", "lead", "Where the search begins.", choices=list(STARTS)),
        Option(
            "time_limit",
            None,
            "Stop searching after this many seconds, with the best summary so far.",
            number_range(0, kind=float),
        ),
        Option("seed", 0, "The seed of every random choice.", int),
    ]


@hookimpl
def holsum_methods() -> list[Method]:
    """Offer the default method and the paper's."""
    return [
        Method(
            "holsum",
            partial(select, readable=True),
            _options("terms", "learned"),
            "The summary expected to be closest to a person's, kept readable.",
        ),
        Method(
            "paper",
            partial(select, readable=False),
            _options("random", "tfidf"),
            "HolSum as Hassel and Sjöbergh published it.",
        ),
    ]
