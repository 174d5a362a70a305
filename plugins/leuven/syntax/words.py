"""The words that a headline keeps or drops whole, with the marks around them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice

from holsum import Pack, count_words

QUOTES = "\"'`“”„‘’‚«»‹›「」『』"
_IN_BRACKETS = r"[(（\[][^()（）\[\]]*[)）\]]"
# The space before it goes too, unless it is needed to part two words.
_PARENTHESIS = re.compile(rf" {_IN_BRACKETS}(?!(?<=[)\]])\w)|{_IN_BRACKETS}")
_UNPRINTED = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\ufeff]")
_CHUNK = r"(?:(?!--|\.\.)[^\s—…、，。；：！？፡።፣፤])+"
"""Up to a space, or to a mark that parts words without one."""
_DATELINE = re.compile(
    r"([^\W\d_]{3,})((?:[ ,.]+\w+){0,5}?\.?) ?(?:--|[—–_]| -) ?(?=\S)(?!.*(?:[—–]| - ))"
)
_AGENCY = re.compile(
    r"(?:[A-Z][\w.]*,? ){0,4}\([A-Z]\w+\)(?: ?(?:--?|[—–]) ?(?=[A-Z\"“])|(?=[A-Z]))"
)
_SIGNS = "%‰&#@"
_ALPHANUMERIC = re.compile(r"[^\W_]")


@dataclass(frozen=True, slots=True)
class Word:
    """Holds what stands between two spaces, such as `$1.2bn`, less the marks around it.

    Attributes:
        form: The word folded, as in the pack's lists.
        terms: The stems of its parts that are not stop words.
        gap: The space and marks between it and the word before, but for quotation marks.
        opening: The quotation marks before it.
        closing: The quotation marks after it.
    """

    text: str
    start: int
    form: str
    stem: str
    terms: tuple[str, ...]
    gap: str
    opening: str
    closing: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def after_punctuation(self) -> bool:
        """Tells whether a comma, a dash or the like comes before it."""
        return bool(self.gap.strip(" \xa0\u202f፡"))


def clean_sentence(line: str) -> str:
    """Compose a line, and remove control characters, parentheses and a dateline ("OSLO - ")."""
    line = unicodedata.normalize("NFC", _UNPRINTED.sub("", line))
    shorter = line[agency.end() :] if (agency := _AGENCY.match(line)) else line
    shorter = _PARENTHESIS.sub("", _PARENTHESIS.sub("", shorter))
    if (dateline := _DATELINE.match(shorter)) and dateline[1].isupper():
        named = not any(word.islower() for word in dateline[2].split())
        shorter = shorter[dateline.end() :] if named else shorter
    return (shorter if _ALPHANUMERIC.search(shorter) else line).strip()


def split_words(line: str, pack: Pack, most: int | None = None) -> list[Word]:
    """Split a line into its words, or into the first `most` of them."""
    spans = list(islice(_spans(line, pack), most))
    edges = [0, *(edge for span in spans for edge in span), len(line)]
    between = [line[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    marks = [
        ("", "", "".join(mark for mark in between[0] if mark in QUOTES)),
        *map(_marks, between[1:-1]),
        ("".join(mark for mark in between[-1][:4] if mark in QUOTES), "", ""),
    ]
    return [
        Word(line[a:b], a, *_analyse(line[a:b], pack), gap, opening, marks[i + 1][0])
        for i, ((a, b), (_, gap, opening)) in enumerate(zip(spans, marks, strict=False))
    ]


def phrase_at(words: Sequence[Word], at: int, name: str, pack: Pack) -> int:
    """Count the words of the longest entry of the pack's list `name` that begins at `at`."""
    return pack.phrase_length(name, [word.form for word in words[at : at + 3]])


def terms_of(words: Iterable[Word]) -> set[str]:
    """Return the distinct terms of some words."""
    return {term for word in words for term in word.terms}


@cache
def _chunk_pattern(pack: Pack) -> re.Pattern[str]:
    """Compile the pattern of a word. In tokenized text, it takes in the clitic of "Berg 's"."""
    clitics = "|".join(map(re.escape, pack.spec.lists.get("clitics", ()))).replace("'", "['’]")
    return re.compile(rf"{_CHUNK}(?: (?:{clitics})\b)?" if clitics else _CHUNK)


def _spans(line: str, pack: Pack) -> Iterator[tuple[int, int]]:
    quoting = False
    for chunk in _chunk_pattern(pack).finditer(line):
        start, end = chunk.span()
        if chunk[0].isascii() and chunk[0].isalnum():
            yield start, end
            continue
        while start < end and _is_mark(line[start]):
            if line[start] in "-−." and line[start + 1 : start + 2].isdigit():
                break
            quoting |= line[start] in "'‘’`"
            start += 1
        while start < end and _is_mark(line[end - 1]):
            end -= 1
        word, mark = line[start:end], line[end : end + 1]
        if not word:
            continue
        if mark in ("'", "’"):
            end += not quoting
            quoting = False
        elif mark == "." and _is_abbreviation(word, line, end):
            end += 1
        if count_words(word) == 1 or " " in word:
            yield start, end
            continue
        for piece in pack.tokenize(word):
            if (found := line.find(piece, start, end)) >= 0:
                yield found, (start := found + len(piece))


def _is_mark(character: str) -> bool:
    return character in "`|" or (
        unicodedata.category(character)[0] == "P" and character not in _SIGNS
    )


def _is_abbreviation(word: str, line: str, end: int) -> bool:
    """Tell whether the full stop at `end` is the word's: inside a sentence, or after initials."""
    initials = "." in word[-3:] and word[-1].isalpha() and len(word) < 8
    return initials or (not line.startswith("..", end) and bool(_ALPHANUMERIC.search(line, end)))


@lru_cache(maxsize=1024)
def _marks(between: str) -> tuple[str, str, str]:
    """Divide what is between two words into closing quotation marks, gap and opening ones."""
    closing = opening = gap = ""
    for mark in between:
        if mark not in QUOTES:
            gap += mark
        elif (mark in "`“„‘«「『" and (" " in gap or " " not in between)) or (
            " " in gap and not between.endswith(" ")
        ):
            opening += mark
        else:
            closing += mark
    return closing, re.sub(" +", " ", gap), opening


@lru_cache(maxsize=1 << 16)
def _analyse(word: str, pack: Pack) -> tuple[str, str, tuple[str, ...]]:
    """Return a word's form, stem and terms. Capitals make a term of a stop word: US, WHO."""
    parts = pack.tokenize(word)
    analysed = pack.analyse(parts)
    acronym = 1 < len(word) < 5 and word.isupper()
    terms = tuple(stem for stem, stop in analysed if acronym or not stop)
    form = pack.fold(" ".join(parts) or word)
    return form, " ".join(stem for stem, _ in analysed) or form, terms
