"""Which of a corpus's sentences an extract that is given as text consists of."""

import re
import unicodedata
from collections.abc import Iterator, Sequence, Set
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import accumulate, groupby

from holsum._helpers.words import find_words, has_words, unwrap
from holsum.packs import Pack

_OF_PASSAGE, _OF_SENTENCE = 0.8, 0.5
"""A passage that is not verbatim must share this much of itself, and of the sentence."""
_LINE = re.compile(r"[^\r\n]+")


def align(text: str, sentences: Sequence[str], pack: Pack) -> tuple[list[int], list[str]]:
    """The numbers of the sentences that `text` holds, and the passages that match none.

    Case, spacing and punctuation do not count. Nor does it matter where the pack's splitter or a
    line break cuts the text: verbatim pieces are put together again.
    """
    numbers: dict[str, list[int]] = {}
    # Of sentences that differ only in punctuation, the longest that is there as written is first.
    written = unwrap(text)
    exact = [len(line) if line in written else 0 for line in map(unwrap, sentences)]
    for number in sorted(range(len(sentences)), key=lambda number: -exact[number]):
        numbers.setdefault(_key(sentences[number]), []).append(number)
    keys = sorted(filter(None, numbers), key=len)
    pieces = list(_pieces(text, pack))
    piece_keys = [_key(line) for _, line in pieces]
    whole, bounds = "".join(piece_keys), [0, *accumulate(map(len, piece_keys))]
    ends = set(bounds)

    found: set[int] = set()
    rest, reached = [], 0
    for piece, start in zip(pieces, bounds, strict=False):
        if start >= reached:
            tiles = _tiles(whole, start, ends, keys)
            reached = start + sum(map(len, tiles))
            for twins in map(numbers.__getitem__, tiles):
                found.add(next((number for number in twins if number not in found), twins[0]))
            if not tiles:
                rest.append(piece)

    strays = []
    for _, lines in groupby(rest, key=lambda piece: piece[0]):
        passage = unwrap(" ".join(line for _, line in lines))
        if (similar := _similar(passage, sentences)) is None:
            strays.append(passage)
        else:
            found.add(similar)
    return sorted(found), strays


def _pieces(text: str, pack: Pack) -> Iterator[tuple[int, str]]:
    """Each line of each sentence, after where its sentence starts."""
    for start, end in pack.split(text):
        yield from ((start, line) for line in _LINE.findall(text, start, end) if has_words(line))


def _tiles(whole: str, start: int, ends: Set[int], keys: Sequence[str]) -> list[str]:
    """Keys that spell `whole` from `start` to one of `ends`. The last keys are tried first."""
    paths: list[tuple[int, list[str]]] = [(start, [])]
    seen = set()
    while paths:
        at, path = paths.pop()
        if path and at in ends:
            return path
        if at not in seen:
            seen.add(at)
            paths += [(at + len(key), [*path, key]) for key in keys if whole.startswith(key, at)]
    return []


def _similar(passage: str, sentences: Sequence[str]) -> int | None:
    """The sentence that a passage is a cut or lightly edited copy of, if there is one."""
    words = _words(passage)
    matcher = SequenceMatcher(b=words, autojunk=False)
    scored = []
    for number, sentence in enumerate(map(_words, sentences)):
        matcher.set_seq1(sentence)
        shared = sum(block.size for block in matcher.get_matching_blocks())
        if shared >= max(_OF_PASSAGE * len(words), _OF_SENTENCE * len(sentence), 1):
            scored.append((-shared, len(sentence), number))
    return min(scored)[-1] if scored else None


@lru_cache(maxsize=1 << 12)
def _words(text: str) -> list[str]:
    return [_key(word) for word in find_words(text)]


def _key(text: str) -> str:
    """Letters, their marks and digits."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(c for c in folded if c.isalnum() or unicodedata.category(c).startswith("M"))
