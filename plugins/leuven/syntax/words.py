"""The words that a headline keeps or drops whole, with the marks around them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from holsum import Pack, count_words

QUOTES = "\"'`“”„‘’‚«»‹›「」『』"
_PARENTHESIS = re.compile(r"(?: (?![^)\]]*[)\]]\w))?[(（\[][^()（）\[\]]*[)）\]]")
_UNPRINTED = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\ufeff]")
# Up to a space, or to a mark that parts words without one. A detached 's belongs to its word.
_CHUNK = re.compile(
    r"(?:(?!--|\.\.)[^\s—…、，。；：！？፡።፣፤])+(?: ['’](?:[sdm]|ll|re|ve)\b| n't\b)?"
)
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
    """What stands between two spaces, such as `$1.2bn` or `tie-up`, less the marks around it.

    Attributes:
        form: folded, as in the pack's lists.
        terms: the stems of its parts that are not stop words.
        gap: the space and marks between it and the word before, but for quotation marks.
        opening, closing: the quotation marks before and after it.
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
    def after_pause(self) -> bool:
        """Whether a comma, a dash or the like comes before it."""
        return bool(self.gap.strip(" \xa0\u202f፡"))


def plain(line: str) -> str:
    """Composed, and less control characters, parentheses and a dateline: "OSLO, May 4 - "."""
    line = unicodedata.normalize("NFC", _UNPRINTED.sub("", line))
    shorter = line[agency.end() :] if (agency := _AGENCY.match(line)) else line
    shorter = _PARENTHESIS.sub("", _PARENTHESIS.sub("", shorter))
    if (dateline := _DATELINE.match(shorter)) and dateline[1].isupper():
        named = not any(word.islower() for word in dateline[2].split())
        shorter = shorter[dateline.end() :] if named else shorter
    return (shorter if _ALPHANUMERIC.search(shorter) else line).strip()


def split_words(line: str, pack: Pack, most: int | None = None) -> list[Word]:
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


def listed(words: Sequence[Word], at: int, entries: frozenset[str]) -> int:
    """How many words long the longest of `entries` is that begins at `at`; 0 if none does."""
    phrase, found = "", 0
    for length, word in enumerate(words[at : at + 3], 1):
        phrase += word.form
        if phrase in entries:
            found = length
        phrase += " "
    return found


def _spans(line: str, pack: Pack) -> Iterator[tuple[int, int]]:
    quoting = False
    for chunk in _CHUNK.finditer(line):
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
        elif mark == "." and _is_abbreviation(word, line[end:]):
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


def _is_abbreviation(word: str, rest: str) -> bool:
    """A full stop belongs to its word inside a sentence, and in initials at the end of one."""
    initials = "." in word[-3:] and word[-1].isalpha() and len(word) < 8
    return initials or (not rest.startswith("..") and _ALPHANUMERIC.search(rest) is not None)


@lru_cache(maxsize=1024)
def _marks(between: str) -> tuple[str, str, str]:
    """Closing quotation marks, the gap, and opening quotation marks."""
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
    """Form, stem and terms. Capitals make a name of a stop word: US, WHO."""
    parts = pack.tokenize(word)
    analysed = pack.analyse(parts)
    acronym = 1 < len(word) < 5 and word.isupper()
    terms = tuple(stem for stem, stop in analysed if acronym or not stop)
    form = pack.fold(" ".join(parts) or word)
    return form, " ".join(stem for stem, _ in analysed) or form, terms
