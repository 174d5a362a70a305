"""Inducing a pack's settings from raw text alone."""

import unicodedata
from collections import Counter

import msgspec

from holsum.packs import Pack
from holsum.packs.folding import make_fold
from holsum.packs.spec import Spec, StopWords, Words

from .affixes import induce_elisions, induce_stemming
from .counts import Counts
from .punctuation import induce_sentences, unlisted_separators
from .stop_lists import commonest, induce_stop_words

_LARGEST_ALPHABET = 120


def induce(code: str, name: str, counts: Counts, generic: Pack) -> Spec:
    """Induce an alphabet, elisions, sentence rules, a stop list and a stemming rule."""
    words = Words(
        letters=_alphabet(counts),
        elisions=induce_elisions(counts),
        separators=unlisted_separators(counts, generic) or msgspec.UNSET,
    )
    fold = make_fold(words)
    without_elisions: Counter[str] = Counter()
    for word, n in counts.words.items():
        without_elisions[fold(word)] += n
    stemmer = induce_stemming(without_elisions, counts)
    stop_words = [word for word in induce_stop_words(counts, stemmer) if fold(word) == word]
    common = commonest(stop_words, counts)
    return Spec(
        code=code,
        name=name,
        words=words,
        sentences=induce_sentences(counts, set(stop_words), generic),
        stop_words=StopWords(common=common, add=tuple(w for w in stop_words if w not in common)),
        stemmer=stemmer,
    )


def _alphabet(counts: Counts) -> str:
    """Return the letters of words other than names, less rare ones and those of quoted scripts."""
    used: Counter[str] = Counter()
    for word, n in counts.words.items():
        if not counts.is_name(word):
            used.update(dict.fromkeys(filter(str.isalpha, word), n))
    total = used.total()
    scripts: dict[str, list[str]] = {}
    for letter in sorted(letter for letter, n in used.items() if n >= total / 50_000):
        scripts.setdefault(_script(letter), []).append(letter)
    return "".join(
        "".join(letters) if len(letters) <= _LARGEST_ALPHABET else f"{letters[0]}-{letters[-1]}"
        for letters in scripts.values()
        if sum(used[letter] for letter in letters) >= 0.03 * total
    )


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]
