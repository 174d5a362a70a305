"""Detection by stop lists and alphabets, for the packs that have no n-gram profile."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import exp, fsum, log, sqrt
from unicodedata import normalize

from holsum._helpers.words import find_words

from .pack import Pack

_MOST_MISSPELT = 0.015
"""The share of words, names apart, that may mix the pack's letters with others."""
_LEAST_COMMON = 0.6
"""A text must hold this share of the common words that are expected at its length."""
_SHORT_LIST = 400
"""A shorter stop list counts as this long, or it would win the words it shares with a relative."""
_LEAST_LISTED = 0.15
"""For a pack that names no common words: the share of the text that its stop list must cover."""
_OWN_PACK = 0.9
"""A user's pack needs only this share of its rival's evidence, since it was made to be used."""


def vote(text: str, candidates: Sequence[Pack], rival: Pack) -> Pack:
    """Return the candidate whose stop list fits a text best, or `rival` if none does better."""
    words = Counter(word for word in find_words(text) if not word[0].isdigit())
    best, to_beat = rival, _evidence(rival, _folded(rival, words))
    # In a tie, a pack goes before those that extend it.
    for pack in sorted(candidates, key=lambda pack: len(pack.lineage)):
        counts = _folded(pack, words)
        evidence = _evidence(pack, counts)
        favoured = best is rival and rival.code not in (parent.code for parent in pack.lineage)
        wins = evidence > to_beat * (_OWN_PACK if favoured else 1)
        if wins and _is_spelt_right(pack, words) and _is_convincing(pack, counts):
            best, to_beat = pack, evidence
    return best


def _folded(pack: Pack, words: Counter[str]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for form, count in zip(pack.fold_all(words), words.values(), strict=True):
        counts[form] += count
    return counts


def _evidence(pack: Pack, counts: Counter[str]) -> float:
    """Sum log P(word | language) - log P(word | chance) over the text's stop words.

    A long list says less for each of its words, and a short word is on many lists by chance.
    """
    listed, common = pack.stop_words, _common(pack)
    if_common, if_listed = log(0.015) + 6, log(0.2 / max(len(listed), _SHORT_LIST)) + 6
    return fsum(
        sqrt(counts[word])
        * max(1, (if_common if word in common else if_listed) + min(len(word), 5))
        for word in listed.intersection(counts)
    )


def _is_spelt_right(pack: Pack, words: Counter[str]) -> bool:
    """Tell whether a text fits the pack's alphabet. Words in another script may be quoted."""
    if not pack.spec.words.letters:
        return True
    forms, ranges = pack.fold_all(words), _ranges(pack.spec.words.letters)
    letters = set(filter(str.isalpha, "".join(forms)))
    own = {letter for letter in letters if any(first <= letter <= last for first, last in ranges)}
    foreign, native, misspelt = letters - own, 0, 0
    for (word, count), form in zip(words.items(), forms, strict=True):
        if not own.isdisjoint(form):
            native += count
            misspelt += not (foreign.isdisjoint(form) or word[0].isupper())
    return misspelt <= 1 + _MOST_MISSPELT * len(words) and 2 * native >= words.total()


def _is_convincing(pack: Pack, counts: Counter[str]) -> bool:
    """Tell whether a text is in the pack's language, not merely nearest to it."""
    common, total = _common(pack), counts.total()
    listed = sum(counts[word] for word in pack.stop_words.intersection(counts))
    if not common:
        return listed >= _LEAST_LISTED * total
    # A common word is taken to come once in 250 words. A log or a form repeats itself, and its
    # repeats bring no new words.
    expected = len(common) * (1 - exp(-min(total, 4 * len(counts)) / 250))
    return listed > 1 and len(common.intersection(counts)) >= int(_LEAST_COMMON * expected)


@cache
def _common(pack: Pack) -> frozenset[str]:
    return frozenset(pack.fold_all(pack.spec.stop_words.common))


@cache
def _ranges(alphabet: str) -> list[tuple[str, str]]:
    """Return an alphabet such as a-zé as the first and last letter of each range."""
    found = re.findall("(.)(?:-(.))?", normalize("NFC", alphabet))
    return [(first, last or first) for first, last in found]
