"""Finding a better summary: the paper's sections 3.2.2, 3.5 and 3.6.

A search yields each summary that it moves to, with its height, from the start to the result.
"""

from collections.abc import Callable, Iterator
from random import Random

import numpy as np

from .search_space import Chosen, Landscape, Spot

Expired = Callable[[], bool]

_BETTER = 1e-9
"""A smaller gain is rounding."""

STARTS: dict[str, Callable[[int, Random], list[int]]] = {
    "lead": lambda n, random: list(range(n)),
    "random": lambda n, random: random.sample(range(n), n),
    "run": lambda n, random: np.roll(np.arange(n), -random.randrange(n)).tolist(),
}
"""The order in which n sentences are offered to the first summary."""

_TRANSITIONS, _BACK_OFF = 100, 10
SCHEDULES: dict[str, Callable[[int], float]] = {
    "exponential": lambda i: 0.05 ** (i / _TRANSITIONS),
    "linear": lambda i: 1 - i / _TRANSITIONS,
}
"""The chance, at transition i, of moving to a random better neighbour instead of the best."""

_LONG = 20
"""Above this many sentences a summary has too many neighbours to look at all of them."""
_PART, _MOST_PARTS, _PASSES = 8, 8, 3


def climb(
    landscape: Landscape, start: Chosen, expired: Expired, passes: int = _PASSES
) -> Iterator[Spot]:
    """Move to the best neighbour until none is better."""
    yield (here := landscape.spot(start))
    while len(here.chosen) <= _LONG:
        if here.chosen and expired():
            return
        neighbours = landscape.neighbourhood(here.chosen)
        best = neighbours[neighbours.heights.argmax()]
        if best.height <= _to_beat(here):
            return
        yield (here := best)
    for shuffle in range(passes):
        better = _climb_by_parts(landscape, here.chosen, expired, Random(shuffle))
        if better != here.chosen:
            yield (here := landscape.spot(better))


def anneal(
    landscape: Landscape, start: Chosen, expired: Expired, schedule: str, random: Random
) -> Iterator[Spot]:
    """Climb by random better neighbours too, backing off to the best one seen when that fails."""
    yield (here := landscape.spot(start))
    best, banned, fruitless = here, {start}, 0
    for transition in range(_TRANSITIONS):
        if len(here.chosen) > _LONG or expired():
            break
        neighbours = landscape.neighbourhood(here.chosen)
        heights = neighbours.heights.ravel()
        better = np.flatnonzero(heights > _to_beat(here))
        fruitless += 1
        if (top := neighbours[heights.argmax()]).height > _to_beat(best):
            best, fruitless = top, 0

        if random.random() < SCHEDULES[schedule](transition):
            order = np.roll(better, random.randrange(len(better) or 1))
        else:
            order = better[np.argsort(-heights[better], kind="stable")]
        steps = (neighbours[i] for i in order)
        step = next((s for s in steps if s.chosen == best.chosen or s.chosen not in banned), None)
        if step is not None and fruitless < _BACK_OFF:
            here = step
        elif here.chosen != best.chosen:
            here, fruitless = best, 0
        else:
            return
        banned.add(here.chosen)
        yield here
    if here.chosen != best.chosen:
        yield best


def _to_beat(spot: Spot) -> float:
    """Any summary is better than none."""
    return spot.height + _BETTER if spot.chosen else -np.inf


def _climb_by_parts(
    landscape: Landscape, chosen: Chosen, expired: Expired, random: Random
) -> Chosen:
    """Deal the sentences into parts, and climb in one at a time while the others hold still.

    Each part gets its share of the summary and of the rest. One that is still long is dealt again,
    so a pass takes time in proportion to n log n.
    """
    inside = np.zeros(len(landscape), bool)
    inside[list(chosen)] = True
    deck = np.array(STARTS["random"](len(landscape), random))
    deck = deck[inside[deck].argsort(kind="stable")]
    parts = min(len(chosen) // _PART, _MOST_PARTS)
    for part in (np.sort(deck[first::parts]) for first in range(parts)):
        if expired():
            break
        start = tuple(np.flatnonzero(inside[part]).tolist())
        inside[part] = False
        *_, result = climb(landscape.within(part, np.flatnonzero(inside)), start, expired, passes=1)
        inside[part[list(result.chosen)]] = True
    return tuple(np.flatnonzero(inside).tolist())
