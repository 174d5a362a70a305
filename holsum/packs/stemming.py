"""The stemmer that a pack's `stemmer` settings drive."""

from collections.abc import Callable, Iterable
from unicodedata import category, combining

from holsum.hookspecs import Stemmer

from .spec import Stemming

_JOINED = "Mn", "Mc", "Me", "Cf"
"""The Unicode categories of marks and joiners."""
_VIRAMA = 9
"""The combining class of the signs that stack one consonant on the next."""
_MOST_SUFFIXES = 4
_COMPOUND_EXTRA = 3
"""Characters that tell compounds with the same first part from each other."""


def make_stemmer(rules: Stemming, fold: Callable[[str], str]) -> Stemmer:
    """Return a stemmer: Snowball, then the longest prefix and suffix off, then truncation."""
    prefixes = _by_length(map(fold, rules.prefixes))
    suffixes = _by_length(map(fold, rules.suffixes))
    exceptions = frozenset(map(fold, rules.exceptions or ()))
    passes = range(_MOST_SUFFIXES if rules.repeat else 1)
    shortest, length, compound = rules.shortest, rules.length, rules.compound

    def trim(word: str) -> str:
        if word in exceptions:
            return word
        for size, affixes in prefixes:
            if word[:size] in affixes and len(word) - size >= shortest:
                word = word[size:] if grapheme_end(word, size) == size else word
                break
        for _ in passes:
            for size, affixes in suffixes:
                if word[-size:] in affixes and len(word) - size >= shortest:
                    word = word[:-size]
                    break
            else:
                break
        # Long numbers that begin alike are not forms of one word.
        if not length or len(word) <= length or word[-1].isdigit():
            return word
        end = length + _COMPOUND_EXTRA if compound and len(word) >= compound else length
        return word[: end if word.isascii() else grapheme_end(word, end)]

    def stem(words: list[str]) -> list[str]:
        if rules.snowball:
            import Stemmer as snowball  # noqa: N813

            # A Snowball stemmer can't be shared between threads, and costs a microsecond to make.
            words = snowball.Stemmer(rules.snowball, maxCacheSize=0).stemWords(words)
        return list(map(trim, words)) if prefixes or suffixes or length else words

    return stem


def grapheme_end(word: str, at: int) -> int:
    """Return the first place from `at` on that parts no letter from its marks or its conjunct."""
    while at < len(word) and (category(word[at]) in _JOINED or combining(word[at - 1]) == _VIRAMA):
        at += 1
    return at


def _by_length(affixes: Iterable[str]) -> list[tuple[int, set[str]]]:
    """Group affixes by their length, the longest first."""
    groups: dict[int, set[str]] = {}
    for affix in filter(None, affixes):
        groups.setdefault(len(affix), set()).add(affix)
    return sorted(groups.items(), reverse=True)
