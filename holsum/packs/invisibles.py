"""Hiding direction marks and other invisible characters from a sentence splitter."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from holsum._helpers.words import INVISIBLE
from holsum.contracts.document import Span
from holsum.hookspecs import Splitter


def split_ignoring_invisibles(split: Splitter, text: str) -> Iterable[Span]:
    """Split a text as if it had no invisible characters. Those that touch a sentence join it."""
    if text.isascii() or not INVISIBLE.search(text):
        return split(text)
    # Where each run would stand in the visible text, and how much is hidden before it.
    places, hidden = [], [0]
    for run in INVISIBLE.finditer(text):
        places.append(run.start() - hidden[-1])
        hidden.append(hidden[-1] + len(run[0]))
    spans, reached = [], -1
    for start, end in split(INVISIBLE.sub("", text)):
        runs_before = (bisect_right if start == reached else bisect_left)(places, start)
        spans.append((start + hidden[runs_before], end + hidden[bisect_right(places, end)]))
        reached = end
    return spans
