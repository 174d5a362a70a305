"""Thai has no full stop: a space ends a sentence, but also a clause, a name or a number.

Each space is judged by the words on either side of it and by the length of the clauses.
"""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from holsum import Pack, hookimpl, load_pack

_THAI = re.compile("[\u0e01-\u0e4e]")
_ABBREVIATION_POINT = re.compile("(?<=[\u0e01-\u0e4e])[.]")
_SHORTEST = 35
"""In characters. A sentence is no shorter, unless a particle shows where it ends."""
_CLAUSE = 20
"""A run of text shorter than this is likely a name, a date or an item of a list."""


@hookimpl
def holsum_sentence_splitter(pack: Pack) -> Callable[[str], Iterator[tuple[int, int]]]:
    return partial(_split, pack)


def _split(pack: Pack, text: str) -> Iterator[tuple[int, int]]:
    # The generic pack finds paragraphs and question marks, once abbreviations are hidden from it.
    for start, end in load_pack("und").split(_ABBREVIATION_POINT.sub("_", text)):
        for before, after in pairwise(re.compile(r"\S+").finditer(text, start, end)):
            if _evidence(pack, before[0], after[0], before.end() - start, end - after.start()) > 0:
                yield start, before.end()
                start = after.start()
        yield start, end


def _evidence(pack: Pack, before: str, after: str, length: int, remaining: int) -> float:
    """Above 0 if a sentence of `length` characters ends between two runs of text."""
    last, first = pack.tokenize(before)[-1:], pack.tokenize(after)
    if (
        not (last and first)
        or before.endswith((",", ":", "."))
        or after.startswith(("(", "ๆ", "ฯ"))
    ):
        return 0
    word = pack.fold(last[0])
    if word in pack.word_list("leading_on") or pack.opens_with("continuing", first):
        return 0
    if word in pack.word_list("final_particles"):
        return 1
    if min(length, remaining) < _SHORTEST or not _THAI.match(first[0]):
        return 0
    opens = pack.opens_with("opening", first)
    clauses = (len(before) >= _CLAUSE) + (len(after) >= _CLAUSE)
    return 1.5 * opens + 0.6 * clauses + min(length, 200) / 100 - 1.7
