"""Candidate key phrases: short runs of words that no stop word or punctuation interrupts."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from typing import NamedTuple

from holsum.text.text import Text

_LONGEST = 3
"""The most content words in a phrase. A hyphenated compound is one."""
_LONGEST_WORD = 40
"""In characters. A longer one is a code of some kind."""
_LONGEST_LINK = 3
"""In characters: a stop word that can stand inside a phrase, as in "Bank of England"."""
_JOINERS = frozenset("-‐‑&")
_SPACES = frozenset({"", " ", "\xa0", "\u200b", "\u200c", "་", "፡"})
"""What may stand between the words of a phrase. Tibetan and Ethiopic have marks of their own."""
_ADDRESS = re.compile(r"(?:https?://|www\.)[!-~]+|(?<![!-~])[!-?A-~]+@[!-~]+")
_ABBREVIATION = re.compile(r"[a-z]{1,2}(?:\.[a-z])*")
"""Such as "al" and "e.g", which stop lists leave out."""
_KATAKANA = re.compile("[ァ-ヺー]{2}")
"""ICU's dictionary breaks a loanword that it does not know into pieces."""

Stems = tuple[int, ...]
"""Numbers in a text's vocabulary."""


class _Word(NamedTuple):
    """Holds a word or a hyphenated compound, at `line[start:end]`.

    `continues` is whether only space parts it from the word before.
    """

    start: int
    end: int
    stems: Stems
    is_content: bool
    continues: bool


@dataclass(slots=True)
class Candidate:
    """Holds what is known of all the occurrences of one sequence of stems.

    Attributes:
        words: Its length in words.
        first: How many words of its document come before its earliest occurrence.
        whole: How often it is a whole run, and neither a part of one nor two that are linked.
        capitalised: How often it begins with a capital inside a sentence, as names do.
        forms: How often it is written in each way.
    """

    words: int
    first: int
    whole: int = 0
    capitalised: int = 0
    forms: Counter[str] = field(default_factory=Counter)


def find_candidates(text: Text) -> dict[Stems, Candidate]:
    """Return the candidates of a text's body and headings, by the numbers of their stems."""
    found: dict[Stems, Candidate] = {}
    stems, is_term = iter(text.word_stem.tolist()), iter(text.word_is_term.tolist())
    for i, offset in enumerate(text.offsets(text.lengths).tolist()):
        line, sentence = text.lines[i], text.sentences[i]
        words = _words(line, zip(text.words[i], stems, is_term, strict=False), sentence.speaker)
        for start, stop, whole in _spans(words):
            key = tuple(stem for word in words[start:stop] for stem in word.stems)
            if (candidate := found.get(key)) is None:
                candidate = found[key] = Candidate(stop - start, offset + start)
            form = line[words[start].start : words[stop - 1].end]
            candidate.first = min(candidate.first, offset + start)
            candidate.whole += whole
            candidate.capitalised += start > 0 and not sentence.heading and form[0].isupper()
            candidate.forms[form] += 1
    return _without_fragments(found) or found


def _without_fragments(found: dict[Stems, Candidate]) -> dict[Stems, Candidate]:
    """Drop phrases seen once and not whole, those always inside one longer, and lone letters."""
    nested: Counter[Stems] = Counter()
    for key, candidate in found.items():
        if (occurrences := candidate.forms.total()) > 1:
            for start, stop in combinations(range(len(key) + 1), 2):
                if stop - start < len(key):
                    nested[key[start:stop]] = max(nested[key[start:stop]], occurrences)
    return {
        key: candidate
        for key, candidate in found.items()
        if (candidate.whole or candidate.forms.total() > 1)
        and nested[key] < candidate.forms.total()
        and max(map(len, candidate.forms)) > 1
    }


def _words(line: str, tokens: Iterable[tuple[str, int, bool]], speaker: str | None) -> list[_Word]:
    """Locate a line's tokens, each given with its stem and whether it is a term."""
    ignored = {at for address in _ADDRESS.finditer(line) for at in range(*address.span())}
    if speaker and line.startswith(f"{speaker}:"):
        ignored.update(range(len(speaker)))
    words: list[_Word] = []
    end, shouted = 0, line.isupper()
    for token, stem, is_term in tokens:
        if (start := line.find(token, end)) < 0:  # A pack's tokenizer has respelt it.
            continue
        gap, end = line[end:start], start + len(token)
        acronym = token.isupper() and not shouted  # WHO is no stop word.
        is_content = (is_term or acronym) and start not in ignored and _can_name_a_topic(token)
        word = _Word(start, end, (stem,), is_content, gap in _SPACES)
        if words and (gap in _JOINERS or (not gap and _KATAKANA.match(line, start - 1))):
            left = words.pop()
            is_content |= left.is_content
            stems = (*left.stems, stem)[:_LONGEST_WORD]  # With more, it is too long to be used.
            word = left._replace(end=end, stems=stems, is_content=is_content)
        words.append(word)
    return words


def _can_name_a_topic(token: str) -> bool:
    """Rule out numbers, initials and abbreviations. One Chinese character can be a word."""
    initial = len(token) == 1 and token.lower() != token.upper()
    return any(map(str.isalpha, token)) and not initial and not _ABBREVIATION.fullmatch(token)


def _spans(words: Sequence[_Word]) -> Iterator[tuple[int, int, bool]]:
    """Yield the start and stop of each candidate, and whether it is a whole run."""
    runs = [run for run in _runs(words) if run]
    for run in runs:
        for start in run:
            for stop in range(start + 1, min(start + _LONGEST, run.stop) + 1):
                yield start, stop, stop - start == len(run)
    for left, right in pairwise(runs):
        link = words[left.stop]
        adjacent = right.start == left.stop + 1 and link.continues and words[right.start].continues
        if (
            adjacent
            and link.end - link.start <= _LONGEST_LINK
            and len(left) + len(right) <= _LONGEST
        ):
            yield left.start, right.stop, False


def _runs(words: Sequence[_Word]) -> Iterator[range]:
    """Yield each longest run of content words. Some are empty."""
    start = 0
    for i, word in enumerate(words):
        usable = word.is_content and word.end - word.start <= _LONGEST_WORD
        if not (usable and word.continues):
            yield range(start, i)
            start = i + (not usable)
    yield range(start, len(words))
