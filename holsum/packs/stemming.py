"""The stemmer that a pack's YAML drives."""

from collections.abc import Callable, Iterable

from holsum.hookspecs import Stemmer

from .spec import Stemming


def make_stemmer(rules: Stemming, fold: Callable[[str], str]) -> Stemmer:
    """Return a stemmer: Snowball, then the longest prefix and suffix off, then truncation."""
    prefixes, suffixes = (
        _by_length(map(fold, rules.prefixes)),
        _by_length(map(fold, rules.suffixes)),
    )

    def trim(word: str) -> str:
        for size, affixes in prefixes:
            if word[:size] in affixes and len(word) - size >= rules.shortest:
                word = word[size:]
                break
        for size, affixes in suffixes:
            if word[-size:] in affixes and len(word) - size >= rules.shortest:
                word = word[:-size]
                break
        # Long numbers that begin alike are not forms of one word.
        return word if word[-1:].isdigit() else word[: rules.length]

    def stem(words: list[str]) -> list[str]:
        if rules.snowball:
            import Stemmer as snowball  # noqa: N813

            # A Snowball stemmer can't be shared between threads, and costs a microsecond to make.
            words = snowball.Stemmer(rules.snowball, maxCacheSize=0).stemWords(words)
        return list(map(trim, words)) if prefixes or suffixes or rules.length else words

    return stem


def _by_length(affixes: Iterable[str]) -> list[tuple[int, set[str]]]:
    """Group affixes by their length, the longest first."""
    groups: dict[int, set[str]] = {}
    for affix in filter(None, affixes):
        groups.setdefault(len(affix), set()).add(affix)
    return sorted(groups.items(), reverse=True)
