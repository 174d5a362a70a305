"""Finding a better summary: the paper's sections 3.2.2, 3.5 and 3.6.

A search yields each summary that it moves to, from the start on, and the result last.
"""

from collections.abc import Callable, Iterator
from random import Random

import numpy as np

from .landscape import Chosen, Landscape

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
    landscape: Landscape, chosen: Chosen, expired: Expired, passes: int = _PASSES
) -> Iterator[Chosen]:
    """Move to the best neighbour until none is better."""
    yield chosen
    height = landscape.height(chosen) if chosen else -np.inf
    while len(chosen) <= _LONG:
        if chosen and expired():
            return
        neighbours = landscape.neighbourhood(chosen)
        best = int(neighbours.scores.argmax())
        if neighbours.scores.flat[best] <= height + _BETTER:
            return
        chosen, height = neighbours[best], float(neighbours.scores.flat[best])
        yield chosen
    for shuffle in range(passes):
        if (better := _climb_by_parts(landscape, chosen, expired, Random(shuffle))) != chosen:
            yield (chosen := better)


def anneal(
    landscape: Landscape, chosen: Chosen, expired: Expired, schedule: str, random: Random
) -> Iterator[Chosen]:
    """Climb by random better neighbours too, backing off to the best one seen when that fails."""
    yield chosen
    height = landscape.height(chosen) if chosen else -np.inf
    best, best_height = chosen, height
    banned, fruitless = {chosen}, 0
    for transition in range(_TRANSITIONS):
        if len(chosen) > _LONG or expired():
            break
        neighbours = landscape.neighbourhood(chosen)
        heights = neighbours.scores.ravel()
        better = np.flatnonzero(heights > height + _BETTER)
        top = int(heights.argmax())
        fruitless += 1
        if len(better) and heights[top] > best_height + _BETTER:
            best, best_height, fruitless = neighbours[top], heights[top], 0

        if random.random() < SCHEDULES[schedule](transition):
            order = np.roll(better, random.randrange(len(better) or 1))
        else:
            order = better[np.argsort(-heights[better], kind="stable")]
        step = next(
            (i for i in order if neighbours[i] == best or neighbours[i] not in banned), None
        )
        if step is not None and fruitless < _BACK_OFF:
            chosen, height = neighbours[step], heights[step]
        elif chosen != best:
            chosen, height, fruitless = best, best_height, 0
        else:
            return
        banned.add(chosen)
        yield chosen
    if chosen != best:
        yield best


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
        inside[part[list(result)]] = True
    return tuple(np.flatnonzero(inside).tolist())
