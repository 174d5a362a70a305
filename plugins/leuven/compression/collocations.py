"""Collocations: pairs of words of which the first is not kept without the second."""

from collections.abc import Iterator, Sequence
from functools import cache

from holsum import Pack

from ..syntax import Word

_REACH = 12
"""In words."""


def collocations(words: Sequence[Word], pack: Pack) -> Iterator[tuple[int, int]]:
    """Yield the two ends of each short quotation, and the pack's `partners`: "allow ... to"."""
    partners = _partners(pack)
    for first, word in enumerate(words):
        ahead = range(first + 1, min(first + _REACH, len(words)))
        if word.opening and not word.closing:
            yield from [(first, k) for k in ahead if words[k].closing][:1]
        wanted = partners.get(word.stem, ())
        for k in ahead if wanted else ():
            if words[k].after_punctuation:
                break
            if words[k].form in wanted:
                yield first, k
                break


@cache
def _partners(pack: Pack) -> dict[str, set[str]]:
    """Return the second words of the pack's `partners`, by the first word's stem."""
    partners: dict[str, set[str]] = {}
    for first, *second in map(str.split, pack.word_list("partners")):
        partners.setdefault(pack.stem([first])[0], set()).update(second)
    return partners
