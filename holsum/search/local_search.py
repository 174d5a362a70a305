"""Hill climbing and simulated annealing over summaries (the paper's sections 3.2.2, 3.5, 3.6).

A search yields each candidate that it moves to, from the start to the result.
"""

from collections.abc import Callable, Iterator
from random import Random

import numpy as np

from .search_space import Candidate, Chosen, SearchSpace

OutOfTime = Callable[[], bool]

_MIN_GAIN = 1e-9
"""A smaller gain is a rounding error."""

STARTS: dict[str, Callable[[int, Random], list[int]]] = {
    "lead": lambda n, random: list(range(n)),
    "random": lambda n, random: random.sample(range(n), n),
    "run": lambda n, random: np.roll(np.arange(n), -random.randrange(n)).tolist(),
}
"""The order in which n sentences are offered to the first summary."""

_TRANSITIONS, _BACK_OFF_AFTER = 100, 10
SCHEDULES: dict[str, Callable[[int], float]] = {
    "exponential": lambda i: 0.05 ** (i / _TRANSITIONS),
    "linear": lambda i: 1 - i / _TRANSITIONS,
}
"""The probability, at transition i, of moving to a random better neighbour, not the best one."""

_MAX_EXACT_SENTENCES = 20
"""A summary with more sentences has too many neighbours to score them all."""
_SENTENCES_PER_PART, _MAX_PARTS, _PASSES = 8, 8, 3


def hill_climb(
    search_space: SearchSpace, start: Chosen, out_of_time: OutOfTime, passes: int = _PASSES
) -> Iterator[Candidate]:
    """Move to the best neighbour until none is better.

    A long summary is improved part by part instead, in `passes` passes, which is approximate.
    """
    yield (current := search_space.candidate(start))
    while len(current.chosen) <= _MAX_EXACT_SENTENCES:
        if current.chosen and out_of_time():
            return
        neighbours = search_space.neighbourhood(current.chosen)
        best = neighbours[neighbours.scores.argmax()]
        if not best.score > _score_to_beat(current):  # A NaN ends the search too.
            return
        yield (current := best)
    for seed in range(passes):
        better = _climb_by_parts(search_space, current.chosen, out_of_time, Random(seed))
        if better != current.chosen:
            yield (current := search_space.candidate(better))


def anneal(
    search_space: SearchSpace, start: Chosen, out_of_time: OutOfTime, schedule: str, random: Random
) -> Iterator[Candidate]:
    """Climb by random better neighbours too, backing off to the best one seen when that fails."""
    yield (current := search_space.candidate(start))
    best, visited, since_best = current, {start}, 0
    for transition in range(_TRANSITIONS):
        if len(current.chosen) > _MAX_EXACT_SENTENCES or out_of_time():
            break
        neighbours = search_space.neighbourhood(current.chosen)
        scores = neighbours.scores.ravel()
        better = np.flatnonzero(scores > _score_to_beat(current))
        since_best += 1
        if (top := neighbours[scores.argmax()]).score > _score_to_beat(best):
            best, since_best = top, 0

        if random.random() < SCHEDULES[schedule](transition):
            order = np.roll(better, random.randrange(len(better) or 1))
        else:
            order = better[np.argsort(-scores[better], kind="stable")]
        steps = (neighbours[i] for i in order)
        step = next((s for s in steps if s.chosen == best.chosen or s.chosen not in visited), None)
        if step is not None and since_best < _BACK_OFF_AFTER:
            current = step
        elif current.chosen != best.chosen:
            current, since_best = best, 0
        else:
            return
        visited.add(current.chosen)
        yield current
    if current.chosen != best.chosen:
        yield best


def _score_to_beat(candidate: Candidate) -> float:
    """Return the score above which a neighbour counts as better."""
    # Any summary is better than an empty one.
    return candidate.score + _MIN_GAIN if candidate.chosen else -np.inf


def _climb_by_parts(
    search_space: SearchSpace, chosen: Chosen, out_of_time: OutOfTime, random: Random
) -> Chosen:
    """Partition the sentences at random, and climb in one part at a time with the others fixed.

    This is block coordinate ascent. Each part gets its share of the summary and of the other
    sentences. A part that is still long is partitioned again, so a pass takes n log n time.
    """
    in_summary = np.zeros(len(search_space), bool)
    in_summary[list(chosen)] = True
    shuffled = np.array(STARTS["random"](len(search_space), random))
    shuffled = shuffled[in_summary[shuffled].argsort(kind="stable")]
    parts = min(len(chosen) // _SENTENCES_PER_PART, _MAX_PARTS)
    for part in (np.sort(shuffled[first::parts]) for first in range(parts)):
        if out_of_time():
            break
        start = tuple(np.flatnonzero(in_summary[part]).tolist())
        in_summary[part] = False
        subspace = search_space.restrict(part, np.flatnonzero(in_summary))
        *_, result = hill_climb(subspace, start, out_of_time, passes=1)
        in_summary[part[list(result.chosen)]] = True
    return tuple(np.flatnonzero(in_summary).tolist())
