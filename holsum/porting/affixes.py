"""Inducing elisions and a stemming rule from a vocabulary."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import combinations

import msgspec

from holsum.packs.spec import Stemming
from holsum.packs.stemming import grapheme_end, make_stemmer

from .counts import Counts

_VOCABULARY = 30_000
_MOST_SUFFIXES, _MOST_PREFIXES, _MOST_EXCEPTIONS = 100, 100, 100
_LONGEST_SUFFIX, _LONGEST_PREFIX, _LONGEST_ELISION = 6, 4, 4
_LONGEST_WORD = 40
_ROOT = 4
"""Letters that two words must share to be evidence of an affix."""
_LEAST_PARTING = 0.3
"""The share of the words with a suffix's letters that must seem to part before them."""
_PREFIXING = 0.06
"""The share of a vocabulary that its ten commonest exchanges of prefixes must account for."""


def is_spelt(word: str) -> bool:
    """Tell whether a word is all letters and their marks."""
    return word.isalpha() or all(unicodedata.category(c)[0] in "LM" for c in word)


def is_word(token: str) -> bool:
    """Tell whether a token is spelt with letters, and is not as long as encoded data is."""
    return len(token) <= _LONGEST_WORD and is_spelt(token)


def induce_elisions(counts: Counts) -> tuple[str, ...]:
    """Find short words that an apostrophe joins to many others, which also stand alone.

    Where the apostrophe is a letter, what it joins is no word.
    """
    hosts: dict[str, list[str]] = defaultdict(list)
    for word in counts.words:
        left, apostrophe, right = word.partition("'")
        if apostrophe and is_spelt(left + right) and left and right:
            if len(left) <= _LONGEST_ELISION and len(right) > 2:
                hosts[f"{left}'"].append(right)
            if len(right) <= _LONGEST_ELISION and len(left) > 2:
                hosts[f"'{right}"].append(left)
    least = max(3, len(counts.words) / 5000)
    free = {clitic: sum(word in counts.words for word in words) for clitic, words in hosts.items()}
    found = [clitic for clitic, n in free.items() if n >= max(least, 0.4 * len(hosts[clitic]))]
    return tuple(sorted(found, key=lambda clitic: (-free[clitic], clitic)))


def induce_stemming(words: Counter[str], counts: Counts) -> Stemming:
    """Find the affixes of `words`, and the lengths to cut what they leave."""
    frequent = [word for word, _ in words.most_common(_VOCABULARY) if is_word(word)]
    vocabulary = {word for word in frequent if not counts.is_name(word)}
    is_spaced = counts.spaces > counts.words.total() / 2
    if not is_spaced or sum(map(len, vocabulary)) <= 3.5 * len(vocabulary):
        return Stemming()  # The words come from a dictionary, or are single syllables.
    rules = Stemming(
        prefixes=_prefixes(vocabulary),
        suffixes=_suffixes(vocabulary),
        repeat=True,
        length=_ROOT,
        compound=2 * _ROOT + 1,
    )
    names = [word for word in frequent if words[word] > 2 and counts.is_name(word)]
    return msgspec.structs.replace(rules, exceptions=_exceptions(names, vocabulary, rules))


def _suffixes(words: Collection[str]) -> tuple[str, ...]:
    """Rank endings by how often they leave a word, or a stem that other endings follow.

    This is Harris's successor variety.
    """
    successors = defaultdict(set)
    for word in words:
        for at in range(_ROOT, len(word) + 1):
            successors[word[:at]].add(word[at : at + 1])
    seen: Counter[str] = Counter()
    parting: dict[str, float] = defaultdict(float)
    for word in words:
        for at in range(max(_ROOT, len(word) - _LONGEST_SUFFIX), len(word)):
            if word.isascii() or grapheme_end(word, at) == at:
                after = successors[word[:at]]
                seen[word[at:]] += 1
                parting[word[at:]] += 1 if "" in after else 0.5 * (len(after) > 1)
    least = max(3, len(words) / 800)
    found = [end for end, n in parting.items() if n >= max(least, _LEAST_PARTING * seen[end])]
    return tuple(sorted(found, key=lambda end: (-parting[end], end))[:_MOST_SUFFIXES])


def _prefixes(words: Collection[str]) -> tuple[str, ...]:
    """Find the openings that are exchanged before the same stems, if the language inflects so.

    Where such exchanges are rare they make new words, as in undo, and must stay on.
    """
    openings = defaultdict(list)
    for word in sorted(words):
        for at in range(min(_LONGEST_PREFIX, len(word) - _ROOT) + 1):
            if at == 0 or word.isascii() or grapheme_end(word, at) == at:
                openings[word[at:]].append(word[:at])
    uses = Counter(opening for some in openings.values() for opening in some)
    exchanges = Counter(pair for some in openings.values() for pair in combinations(some, 2))
    distinct = [n for (one, other), n in exchanges.most_common() if one[-1:] != other[-1:]]
    if sum(distinct[:10]) < _PREFIXING * len(words):
        return ()
    least = max(4, len(words) / 800)
    regular = [
        pair
        for pair, n in exchanges.most_common()
        if n >= max(least, 0.2 * min(uses[pair[0]], uses[pair[1]]))
    ]
    # An opening is a whole prefix if some exchange of it does not keep its last letter.
    whole = {opening for pair in regular if pair[0][-1:] != pair[1][-1:] for opening in pair}
    ranked = dict.fromkeys(opening for pair in regular for opening in pair)
    found = [opening for opening in ranked if opening and opening in whole][:_MOST_PREFIXES]
    # With ig and gi there must be igi, or igihugu and gihugu would be cut at different places.
    joined = (one + other[-1] for one in found for other in found if one[1:] == other[:-1] != "")
    return tuple(dict.fromkeys([*found, *(p for p in joined if uses[p] >= least)]))


def _exceptions(names: list[str], vocabulary: set[str], rules: Stemming) -> tuple[str, ...]:
    """Return the common names that only seem to have a prefix: the rest is no word's stem."""
    strip = make_stemmer(Stemming(prefixes=rules.prefixes), str)
    stems = Counter(strip([*vocabulary, *names]))
    damaged = zip(names, strip(names), strict=True)
    found = [name for name, stem in damaged if stem != name and stems[stem] == 1]
    return tuple(found[:_MOST_EXCEPTIONS])
