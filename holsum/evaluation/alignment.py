"""Finding which of a corpus's sentences an extract that is given as text consists of."""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from difflib import SequenceMatcher
from functools import cached_property, lru_cache
from itertools import accumulate, groupby

import numpy as np

from holsum._helpers.arrays import Ints
from holsum._helpers.words import find_words, has_words, unwrap
from holsum.packs import Pack

_OF_PASSAGE, _OF_SENTENCE = 0.8, 0.5
"""A passage that is not verbatim must share this much of itself, and of the sentence."""
_MOST_CANDIDATES = 20
"""Such a passage is compared word by word with the sentences that share the most words with it."""
_PREFIX = 16
"""A sentence that may stand at some place in a text is looked up by this many letters."""
_LINE = re.compile(r"[^\r\n]+")


def align(text: str, sentences: Sequence[str], pack: Pack) -> tuple[list[int], list[str]]:
    """Return the numbers of the sentences that `text` holds, and the passages that match none.

    Case, spacing and punctuation do not count. Nor does it matter where the pack's splitter or a
    line break cuts the text: verbatim pieces are put together again.
    """
    index = _index(tuple(sentences))
    pieces = list(_pieces(text, pack))
    keys = [_key(line) for _, line in pieces]
    whole, bounds = "".join(keys), [0, *accumulate(map(len, keys))]
    ends = set(bounds)

    found: set[int] = set()
    rest, reached = [], 0
    for place, piece in enumerate(pieces):
        if (start := bounds[place]) < reached:
            continue
        spelt = index.spell(whole, start, ends)
        reached = start + sum(map(len, spelt))
        written = unwrap(" ".join(line for _, line in pieces[place : bisect_left(bounds, reached)]))
        for key in spelt:
            found.add(index.choose(key, written, found))
        if not spelt:
            rest.append(piece)

    unaligned = []
    for _, lines in groupby(rest, key=lambda piece: piece[0]):
        passage = unwrap(" ".join(line for _, line in lines))
        if (similar := index.similar(passage)) is None:
            unaligned.append(passage)
        else:
            found.add(similar)
    return sorted(found), unaligned


class _Index:
    """Looks sentences up by their letters, or by their words."""

    def __init__(self, sentences: Sequence[str]) -> None:
        self._sentences = sentences
        self._numbers: dict[str, list[int]] = {}
        for number, sentence in enumerate(sentences):
            self._numbers.setdefault(_key(sentence), []).append(number)
        self._lengths: dict[str, list[int]] = {}
        for key in sorted(self._numbers, key=len):
            self._lengths.setdefault(key[:_PREFIX], []).append(len(key))

    def spell(self, whole: str, start: int, ends: Set[int]) -> list[str]:
        """Return keys that spell `whole` from `start` to one of `ends`, trying long ones first."""
        came_from, stack = {start: start}, [start]
        while stack:
            if (at := stack.pop()) != start and at in ends:
                keys = []
                while at != start:
                    keys.append(whole[came_from[at] : at])
                    at = came_from[at]
                return keys[::-1]
            prefixes = (whole[at : at + size] for size in range(1, _PREFIX + 1))
            for end in (at + size for p in prefixes for size in self._lengths.get(p, ())):
                if end <= len(whole) and end not in came_from and whole[at:end] in self._numbers:
                    came_from[end] = at
                    stack.append(end)
        return []

    def choose(self, key: str, written: str, taken: Set[int]) -> int:
        """Of the sentences with a key, choose one not taken, and the longest that is as written."""

        def rank(number: int) -> tuple[bool, int]:
            line = unwrap(self._sentences[number])
            return number in taken, -len(line) * (line in written)

        return min(self._numbers[key], key=rank)

    def similar(self, passage: str) -> int | None:
        """Return the sentence that a passage is a cut or lightly edited copy of, if any."""
        words, at_most = _words(passage), np.zeros(len(self._sentences), int)
        for word, count in Counter(words).items():
            if word in self._postings:
                numbers, counts = self._postings[word]
                at_most[numbers] += np.minimum(counts, count)
        sizes = self._sizes
        needed = np.maximum(max(_OF_PASSAGE * len(words), 1), _OF_SENTENCE * sizes)
        possible = np.flatnonzero(at_most >= needed)
        likeliest = possible[np.lexsort((sizes[possible], -at_most[possible]))][:_MOST_CANDIDATES]

        matcher, scored = SequenceMatcher(b=words, autojunk=False), []
        for number in likeliest.tolist():
            matcher.set_seq1(self._words[number])
            shared = sum(block.size for block in matcher.get_matching_blocks())
            if shared >= needed[number]:
                scored.append((-shared, sizes[number], number))
        return min(scored)[-1] if scored else None

    @cached_property
    def _words(self) -> list[list[str]]:
        return list(map(_words, self._sentences))

    @cached_property
    def _sizes(self) -> Ints:
        return np.array(list(map(len, self._words)), int)

    @cached_property
    def _postings(self) -> dict[str, Ints]:
        """Return, for each word, the sentences that have it and how often, as (2, sentences)."""
        postings: dict[str, list[tuple[int, int]]] = {}
        for number, words in enumerate(self._words):
            for word, count in Counter(words).items():
                postings.setdefault(word, []).append((number, count))
        return {word: np.array(pairs).T for word, pairs in postings.items()}


_index = lru_cache(maxsize=1)(_Index)
"""The index of the last task, whose extracts and summaries are aligned one after another."""


def _pieces(text: str, pack: Pack) -> Iterator[tuple[int, str]]:
    """Yield each line of each sentence, after where its sentence starts."""
    for start, end in pack.split(text):
        yield from ((start, line) for line in _LINE.findall(text, start, end) if has_words(line))


def _words(text: str) -> list[str]:
    return [_key(word) for word in find_words(text)]


def _key(text: str) -> str:
    """Return a text's letters, their marks and its digits, folded."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(c for c in folded if c.isalnum() or unicodedata.category(c).startswith("M"))
