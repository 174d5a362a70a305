"""The Viterbi search for the best reduction of a sentence that fits a number of bytes.

A reduction is a path through the sentence's words. Its score is a sum over the steps from one kept
word to the next, so the best path of each length is found exactly.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Protocol

import numpy as np

from ..syntax import ROOT, Tree
from .rendering import byte_length, gap, quoted_length
from .scopes import Scope

Step = Callable[[int, int], float | None]
"""The score of keeping word j next after word i, or None if that is not allowed.

ROOT stands for the start of the line as i, and for its end as j.
"""


@dataclass(frozen=True)
class Reduction:
    """Holds a sentence with some words deleted.

    Attributes:
        kept: the numbers of the words that stay.
        score: what the search maximizes.
        cost: the part of the score, in nats, that is lost to unsafe deletions.
    """

    kept: list[int]
    score: float
    cost: float


class Compressor(Protocol):
    """Reduces one sentence."""

    def reduce(self, limit: int, omitted: Collection[int] = ()) -> Reduction | None:
        """Return the best reduction of at most `limit` bytes, or None if there is none.

        The `omitted` words, such as articles, can be kept but are not written.
        """


def viterbi(
    tree: Tree,
    span: range,
    step: Step,
    scopes: Sequence[Scope],
    limit: int,
    omitted: Collection[int],
) -> tuple[list[int], float] | None:
    """Return the kept words and the score of the best path through `span` that fits `limit`.

    A state is the last kept word and the bytes used. No step breaks one of the `scopes`.
    """

    def score(i: int, j: int) -> float | None:
        deleted = between(i, j, range(len(tree)))
        return None if any(scope.is_broken_by(deleted) for scope in scopes) else step(i, j)

    whole = sum(quoted_length(tree, i) + byte_length(tree.words[i].gap) + 2 for i in span)
    width = min(limit, whole) + 1
    best = np.full((len(tree), width), -np.inf)
    backpointers = np.full((len(tree), width), ROOT)
    for j in span:
        for i in (ROOT, *range(span.start, j)):
            if (gain := score(i, j)) is None or (added := _bytes(tree, i, j, omitted)) >= width:
                continue
            if i == ROOT:
                best[j, added] = gain
                continue
            arriving = best[i, : width - added] + gain
            better = arriving > best[j, added:]
            best[j, added:][better], backpointers[j, added:][better] = arriving[better], i
    for i in span:
        gain = score(i, ROOT)
        best[i] += -np.inf if gain is None or i in omitted else gain
    last, used = map(int, np.unravel_index(best.argmax(), best.shape))
    if (total := float(best[last, used])) == -np.inf:
        return None
    kept = []
    while last != ROOT:
        kept.append(last)
        before = int(backpointers[last, used])
        last, used = before, used - _bytes(tree, before, last, omitted)
    return kept[::-1], total


def between(i: int, j: int, span: range) -> range:
    """Return the words of `span` that a step from `i` to `j` deletes."""
    return range(span.start if i == ROOT else i + 1, span.stop if j == ROOT else j)


def steps(kept: Sequence[int]) -> list[tuple[int, int]]:
    """Return the steps of a reduction's path, from the start of the line to its end."""
    return list(pairwise([ROOT, *kept, ROOT]))


def _bytes(tree: Tree, i: int, j: int, omitted: Collection[int]) -> int:
    """Count the bytes that a step adds to the line.

    As in `render`, the gap before an omitted word stands in for the one after it.
    """
    separator = "" if i == ROOT or i in omitted else gap(tree, i, j)
    return byte_length(separator) + (0 if j in omitted else quoted_length(tree, j))
