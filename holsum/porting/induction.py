"""A pack's settings from raw text alone."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from math import exp

from holsum.packs import Pack
from holsum.packs.spec import Sentences, Spec, Stemming, StopWords, Words

from .counts import Counts

_MOST_STOP_WORDS = 150
_MOST_COMMON_WORDS = 20
_MOST_AFFIXES = 30
_SHORTEST_STEM = 4
_LARGEST_ALPHABET = 120


def induce(code: str, name: str, counts: Counts, generic: Pack) -> Spec:
    """Induce an alphabet, stop list, sentence rules and stemming rule from the counts."""
    stop_words = _stop_words(counts)
    by_spread = sorted(stop_words, key=lambda word: -counts.spread[word])[:_MOST_COMMON_WORDS]
    common = [word for word in by_spread if counts.spread[word] >= 0.45 * counts.passages]
    return Spec(
        code=code,
        name=name,
        words=Words(letters=_alphabet(counts)),
        sentences=_sentences(counts, set(stop_words), generic),
        stop_words=StopWords(
            common=tuple(common), add=tuple(word for word in stop_words if word not in common)
        ),
        stemmer=_stemming(counts),
    )


def _stop_words(counts: Counts) -> list[str]:
    """Frequent words that are spread as evenly as chance would spread them.

    A word that carries a topic comes in bursts, so it is in fewer passages than a Poisson
    distribution predicts (Church and Gale's residual IDF). A name is seldom in lower case.
    """
    chosen, total, covered = [], counts.words.total(), 0
    # The spread of a word that is seen only a few times tells nothing.
    least = max(total / 3000, min(8, total / 60), 2)
    for rank, (word, n) in enumerate(counts.words.most_common(3 * _MOST_STOP_WORDS)):
        if n < least or covered > 0.55 * total:
            break
        by_chance = counts.passages * (1 - exp(-n / counts.passages))
        # The commonest words are stop words nearly always, and get the benefit of the doubt.
        is_even = counts.spread[word] >= (0.7 if rank < 40 else 0.87) * by_chance
        if is_even and word[:1].isalpha() and not _is_name(word, counts):
            chosen.append(word)
            covered += n
    return chosen[:_MOST_STOP_WORDS]


def _is_name(word: str, counts: Counts) -> bool:
    return counts.written[word.capitalize()] > 5 * counts.written[word]


def _alphabet(counts: Counts) -> str:
    """The letters of words other than names, less rare ones and those of quoted scripts."""
    used: Counter[str] = Counter()
    for word, n in counts.words.items():
        if not _is_name(word, counts):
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


def _sentences(counts: Counts, stop_words: set[str], generic: Pack) -> Sentences:
    """An abbreviation is short and seldom seen without its full stop.

    What follows tells it from a word that likes to end sentences: the start of a sentence is
    a capital on a word that is otherwise written without one.
    """

    def opening(followers: list[str]) -> float:
        return _share(followers, lambda w: w[0].isupper() and counts.written[w.lower()] > 0)

    usual = opening([word for followers in counts.after_point.values() for word in followers])
    never_final, maybe_final, after_numbers = [], [], []
    for word, followers in sorted(counts.after_point.items()):
        if word.isdigit():
            after_numbers += followers if len(word) <= 2 else []
            continue
        if len(followers) < 3 or len(followers) < 0.7 * counts.words[word] or len(word) < 2:
            continue
        parts = word.split(".")
        if not all(0 < len(part) <= 5 and _is_spelt(part) for part in parts):
            continue
        if usual < 0.05:  # The script has no capitals.
            if len(parts) > 1 or (len(word) <= 2 and word not in stop_words):
                never_final.append(f"{word}.")
        elif opening(followers) < usual / 4:
            never_final.append(f"{word}.")
        elif len(parts) > 1 or _share(followers, str.islower) > 0.2:
            maybe_final.append(f"{word}.")
    return Sentences(
        marks=_new_marks(counts.characters, generic),
        abbreviations=tuple(never_final),
        final_abbreviations=tuple(maybe_final),
        ordinals=len(after_numbers) >= 10 and opening(after_numbers) < usual / 2,
    )


def _is_spelt(word: str) -> bool:
    return all(unicodedata.category(character)[0] in "LM" for character in word)


def _share(words: list[str], test: Callable[[str], bool]) -> float:
    return sum(map(test, words)) / max(1, len(words))


def _new_marks(characters: set[str], generic: Pack) -> tuple[str, ...]:
    """The corpus's marks that end a sentence by Unicode's rules, and that no pack inherits."""
    from icu4py.breakers import SentenceBreaker

    unknown = characters - {*generic.spec.sentences.marks, *generic.spec.sentences.tight_marks}
    marks = (mark for mark in sorted(unknown) if unicodedata.category(mark) == "Po")
    return tuple(mark for mark in marks if len(list(SentenceBreaker(f"Aa{mark} Bb", ""))) > 1)


def _stemming(counts: Counts) -> Stemming:
    """Affixes that often leave another word when taken off, and a cut for the endings they miss."""
    words = {word for word, _ in counts.words.most_common(30_000) if _is_spelt(word)}
    mean_length = sum(map(len, words)) / max(1, len(words))
    suffixes = _suffixes(words)
    prefixes = _suffixes({word[::-1] for word in words})
    # Where prefixes are the rarer kind they make new words, as in undo, and must stay on.
    inflect = sum(prefixes.values()) > sum(suffixes.values()) / 2
    return Stemming(
        prefixes=tuple(prefix[::-1] for prefix in prefixes if inflect),
        suffixes=tuple(suffixes),
        shortest=min(_SHORTEST_STEM, max(2, round(mean_length / 2))),
        length=max(5, round(0.8 * mean_length)) if mean_length > 5 else None,
    )


def _suffixes(words: set[str]) -> dict[str, int]:
    """The likeliest suffixes, with the number of words that each can be taken off."""

    def endings(word: str) -> Iterable[int]:
        return range(max(3, len(word) - 5), len(word))

    ending = Counter(word[at:] for word in words for at in endings(word))
    parting = Counter(word[at:] for word in words for at in endings(word) if word[:at] in words)
    least = max(3, len(words) / 300)
    found = [suffix for suffix, n in parting.items() if n >= max(least, 0.3 * ending[suffix])]
    found.sort(key=lambda suffix: (-parting[suffix], suffix))
    return {suffix: parting[suffix] for suffix in found[:_MOST_AFFIXES]}
