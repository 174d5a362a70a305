"""Words, by Unicode's rules and ICU's dictionaries: finding them and counting them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise

Span = tuple[int, int]
"""A start and an end in code points, as in a slice."""
ChunkWords = tuple[list[str], list[int]]
"""The words of some chunks of text, end to end, and how many each chunk has."""

# Scripts written without spaces: Thai, Lao, Myanmar, Khmer, kana and Han, with Han's punctuation.
_UNSPACED = (
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff"
    "\uff01-\uff9f\U00020000-\U0003ffff]"
)
_ZAWGYI = (
    "[\u1060-\u1074\u108f-\u1097]|\u1039(?![\u1000-\u1021])|(?<![\u1000-\u103f])[\u1031\u103b]"
)
"""Sequences that Burmese has only in the Zawgyi encoding, which ICU's dictionary can't read."""
_WIDE = "[\u3001-\u30ff\u3400-\u9fff\uac00-\ud7a3\uff01-\uff60]"
_SEPARATORS = "\u1361\u0f0b\u0f0c"
"""The Ethiopic word space and the Tibetan tsheg stand where other scripts have a space."""
_INVISIBLES = "\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
INVISIBLE = re.compile(f"[{_INVISIBLES}]+")
"""Direction marks, and hints on where a line may break."""
_MISCOUNTED_BY_SPACES = f"{_UNSPACED[:-1]}{_SEPARATORS}{_INVISIBLES}]"
_BEYOND_EUROPE = re.compile("[^\0-\u052f\u2010-\u2027€]")
_SURROGATE = "[\ud800-\udfff]"
_SPACE = re.compile(r"[^\S\xa0\u202f]+")
_CHUNK = re.compile(rf"[^\s{_SEPARATORS}]+(?:[{_SEPARATORS}]+[^\w\s]*+(?!\S))?")
ALPHANUMERIC = re.compile(r"[^\W_]")
LINE_BREAK = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
_HAN_OR_KANA = "\u3001-\u9fff\uff01-\uff9f"
_WRAP_WITHOUT_SPACE = rf"(?<=[{_HAN_OR_KANA}“”])(?:\r\n?|\n) *(?=[{_HAN_OR_KANA}“”])"
_LONGEST_CACHED = 40
_AFTER_CYRILLIC = "\u0530"
"""In Latin, Greek and Cyrillic, a run of letters is one word."""


def has_words(text: str) -> bool:
    """Tell whether a text holds a letter or a digit."""
    return ALPHANUMERIC.search(text) is not None


def find_words(text: str) -> list[str]:
    """Return the words that ICU finds. Most text between spaces recurs, so they are cached."""
    chunks = text.split()
    if max(map(len, chunks), default=0) > _LONGEST_CACHED:
        return words_between_spaces(chunks)[0]
    return list(chain.from_iterable(map(_cached_words, chunks)))


def count_words(text: str) -> int:
    """Count the words of a text, as budgets count them.

    Args:
        text: Any text.

    Returns:
        What `wc -w` gives, except that scripts without spaces are counted in dictionary words,
        Tibetan in syllables, and Ethiopic word spaces are spaces.

    Example:
        >>> holsum.count_words("The tide mill turns twice a day.")
        7
    """
    if _is_european(text) or not re.search(_MISCOUNTED_BY_SPACES, text):
        return len(text.split())
    return sum(1 for _ in word_spans(text))


def word_spans(text: str) -> Iterator[Span]:
    """Yield the span of each word that `count_words` counts."""
    by_dictionary = _is_unspaced(text) and not re.search(_ZAWGYI, text)
    for chunk in _CHUNK.finditer(text):
        if not (by_dictionary and _is_unspaced(chunk[0]) and has_words(chunk[0])):
            if not INVISIBLE.fullmatch(chunk[0]):
                yield chunk.span()
            continue
        start = chunk.start()
        for piece in _icu_segments(chunk[0]):
            if has_words(piece):
                yield start, start + len(piece)
            start += len(piece)


def unwrap(text: str) -> str:
    """Put a text on one line, with single spaces. No space is left between Han or kana."""
    if text.isprintable() and "  " not in text:
        return text.strip()
    if _is_european(text) and "\xa0" not in text:
        return " ".join(text.split())
    if ("\n" in text or "\r" in text) and _is_unspaced(text):
        text = re.sub(_WRAP_WITHOUT_SPACE, "", text)
    return _SPACE.sub(" ", text).strip()


def is_wide(text: str) -> bool:
    """Tell whether a text holds Han, kana or Hangul, whose characters take two columns."""
    return not _is_european(text) and re.search(_WIDE, text) is not None


def _is_european(text: str) -> bool:
    """Tell whether a text is all Latin, Greek or Cyrillic. It spares compiling the large sets."""
    return text.isascii() or not _BEYOND_EUROPE.search(text)


def _is_unspaced(text: str) -> bool:
    return not _is_european(text) and re.search(_UNSPACED, text) is not None


def words_between_spaces(chunks: Sequence[str]) -> ChunkWords:
    """Find the words of some chunks between spaces. ICU is asked once, about the hard ones."""
    bare, sizes = [chunk.strip('.,;:!?"“”()') for chunk in chunks], [1] * len(chunks)
    hard = [
        i
        for i, word in enumerate(bare)
        if not (word.isalpha() and (word.isascii() or max(word) < _AFTER_CYRILLIC))
    ]
    if not hard:
        return bare, sizes
    pieces = iter(_icu_segments("\n".join([chunks[i] for i in hard]) + "\n"))
    words: list[str] = []
    for last, i in pairwise([-1, *hard]):
        found = list(filter(ALPHANUMERIC.search, iter(pieces.__next__, "\n")))
        words += bare[last + 1 : i] + found
        sizes[i] = len(found)
    return words + bare[hard[-1] + 1 :], sizes


@lru_cache(maxsize=1 << 18)
def _cached_words(chunk: str) -> tuple[str, ...]:
    return tuple(words_between_spaces([chunk])[0])


def _icu_segments(text: str) -> list[str]:
    """Split a text into words and what is between them. ICU refuses lone surrogates."""
    from icu4py.breakers import WordBreaker

    return list(WordBreaker(text if text.isascii() else re.sub(_SURROGATE, "\ufffd", text), ""))
