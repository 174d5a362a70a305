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
from .problem import Problem
from .query import Query
from .weighting import WEIGHTINGS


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
    return Cosine.of(text, TermSpace(), WEIGHTINGS["position"](text, TermSpace()))


def select(text: Text, budget: Budget, **options: Any) -> SearchResult:
    """Search for the best summary of a text that fits the budget."""
    with one_thread():
        return _search(text, budget, **options)


def _search(
    text: Text,
    budget: Budget,
    *,
    constrained: bool,
    space: Any,
    dimensions: int | None,
    window: int | None,
    search: str,
    schedule: str | None,
    start: str,
    time_limit: float | None,
    seed: int,
    query: str | None,
    position: float | None = None,
    **objective_settings: Any,
) -> SearchResult:
    """Run the search. `constrained` adds what the default method has and the paper's lacks."""
    deadline = monotonic() + (np.inf if time_limit is None else time_limit)

    def out_of_time() -> bool:
        return monotonic() > deadline

    _note_idle_options(search, schedule, space, dimensions, window)
    word_space = choose_space(space, dimensions, window, seed)
    query_match = Query.of(query, text, word_space) if query else None
    objective, cosine = build_objective(
        text, budget, word_space, query=query_match, position=position, **objective_settings
    )
    if constrained:
        problem = Problem.constrained(text, budget, objective, query_match, position)
    else:
        problem = Problem.plain(text, budget, objective)
    if not len(pool := problem.pool):
        return SearchResult([], cosine)

    search_space, random = problem.search_space, Random(seed)
    first = problem.first_summary(STARTS[start](len(pool), random))
    paths = []
    if search != "anneal-only":
        paths.append(list(hill_climb(search_space, first, out_of_time)))
    if search != "greedy":
        cooling = schedule or "exponential"
        paths.append(list(anneal(search_space, first, out_of_time, cooling, random)))
    path = paths[-1]
    if search == "anneal":
        # Annealing must not lower the similarity that is reported either, which is the cosine.
        greedy, annealed = (cosine.score(pool[list(p[-1].chosen)].tolist()) for p in paths)
        if path[-1].score < paths[0][-1].score or annealed < greedy:
            path = paths[0]
    if problem.should_truncate(path[-1]):
        return SearchResult([], cosine)
    steps = [(list(map(pool.item, c.chosen)), search_space.objective_value(c)) for c in path]
    return SearchResult(steps, cosine)


def _note_idle_options(
    search: str, schedule: str | None, space: Any, dimensions: int | None, window: int | None
) -> None:
    """Note the options that were given but can have no effect."""
    if schedule and search == "greedy":
        _note_once("--schedule has no effect without --search anneal")
    if (dimensions or window) and space == "terms":
        _note_once("--dimensions and --window have no effect with --space terms")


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
            partial(select, constrained=True),
            _options("terms", "learned"),
            "The summary expected to be closest to a person's, kept readable.",
        ),
        Method(
            "paper",
            partial(select, constrained=False),
            _options("random", "tfidf"),
            "HolSum as Hassel and Sjöbergh published it.",
        ),
    ]
