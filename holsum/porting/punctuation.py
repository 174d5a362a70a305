"""Inducing sentence marks, word separators and abbreviations from raw text."""

import unicodedata
from collections.abc import Callable

from holsum._helpers.words import count_words
from holsum.packs import Pack
from holsum.packs.spec import Sentences

from .affixes import is_spelt
from .counts import Counts

_PAUSES = "COMMA", "SEMICOLON", "LITTLE SECTION", "LEADER", "QUOTATION", "APOSTROPHE"
"""Parts of the Unicode names of marks that end no sentence."""
_ENOUGH_PARAGRAPHS = 10


def unlisted_marks(counts: Counts, pack: Pack) -> tuple[str, ...]:
    """Find the marks that end sentences in the corpus, and that `pack` does not list.

    A full stop ends paragraphs about as often as its frequency predicts, and a comma does not.
    """
    ends = counts.paragraph_ends
    rate = max(
        (
            ends[mark] / n
            for mark, n in counts.punctuation.items()
            if ends[mark] >= ends.total() / 5
        ),
        default=0,
    )

    def ends_sentences(mark: str) -> bool:
        if ends.total() < _ENOUGH_PARAGRAPHS:
            return _is_terminal(mark)
        expected = rate * counts.punctuation[mark]
        if _is_terminal(mark):
            return expected < 5 or ends[mark] > expected / 4
        return ends[mark] >= max(0.15 * ends.total(), expected / 4)

    candidates = (mark for mark in counts.punctuation if may_be_mark(mark))
    found = [mark for mark in candidates if not pack.is_finished(mark) and ends_sentences(mark)]
    return tuple(sorted(mark for mark in found if len(mark) == 1 or mark[0] not in found))


def may_be_mark(mark: str) -> bool:
    """Tell whether a mark is punctuation, and no comma or quotation mark."""
    name = unicodedata.name(mark[0], "")
    is_punctuation = unicodedata.category(mark[0]) == "Po" or mark[0] == "|"
    return is_punctuation and not any(pause in name for pause in _PAUSES)


def _is_terminal(mark: str) -> bool:
    """Tell whether a mark ends a sentence by Unicode's rules."""
    from icu4py.breakers import SentenceBreaker

    return len(list(SentenceBreaker(f"Aa{mark} Bb", ""))) > 1


def unlisted_separators(counts: Counts, pack: Pack) -> str:
    """Find the punctuation that stands between words more often than spaces do."""
    return "".join(
        mark
        for mark, n in counts.between_letters.most_common(3)
        if n > max(counts.spaces, counts.words.total() / 4)
        and may_be_mark(mark)
        and count_words(pack.with_spaces(f"a{mark}b")) == 1
    )


def lacks_capitals(counts: Counts) -> bool:
    """Tell whether paragraphs begin in lower case, as Georgian ones do."""
    starts = counts.paragraph_starts
    return sum(n for letter, n in starts.items() if letter.islower()) > 0.6 * starts.total()


def induce_sentences(counts: Counts, stop_words: set[str], generic: Pack) -> Sentences:
    """Find the marks, the abbreviations, and whether a number with a full stop is an ordinal.

    An abbreviation is short and seldom seen without its full stop. What follows tells it from a
    word that likes to end sentences: the start of a sentence is a capital on a word that is
    otherwise written without one.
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
        if not all(0 < len(part) <= 5 and is_spelt(part) for part in parts):
            continue
        if usual < 0.05:  # The script has no capitals.
            if len(parts) > 1 or (len(word) <= 2 and word not in stop_words):
                never_final.append(f"{word}.")
        elif opening(followers) < usual / 4:
            never_final.append(f"{word}.")
        elif len(parts) > 1 or _share(followers, str.islower) > 0.2:
            maybe_final.append(f"{word}.")
    return Sentences(
        marks=unlisted_marks(counts, generic),
        capitals=not lacks_capitals(counts),
        abbreviations=tuple(never_final),
        final_abbreviations=tuple(maybe_final),
        ordinals=len(after_numbers) >= 10 and opening(after_numbers) < usual / 2,
    )


def _share(words: list[str], test: Callable[[str], bool]) -> float:
    return sum(map(test, words)) / max(1, len(words))
