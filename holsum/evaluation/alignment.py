"""Which of a corpus's sentences an extract that is given as text consists of."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from ..packs import Pack
from ..words import find_words, has_words, unwrap

_OF_PASSAGE, _OF_SENTENCE = 0.8, 0.5
"""A passage that is not verbatim must share this much of itself, and of the sentence."""
_LINE = re.compile(r"[^\r\n]+")


def align(text: str, sentences: Sequence[str], pack: Pack) -> tuple[list[int], list[str]]:
    """The numbers of the sentences that `text` holds, and the passages that match none.

    Case, spacing and punctuation do not count. Nor does it matter where the pack's splitter or a
    line break cuts a sentence: verbatim pieces are put together again.
    """
    keys = [_key(sentence) for sentence in sentences]
    numbers: dict[str, list[int]] = {}
    for number, key in enumerate(keys):
        numbers.setdefault(key, []).append(number)
    longest = max(map(len, keys), default=0)
    pieces = list(_pieces(text, pack))

    found: set[int] = set()
    rest: list[tuple[int, str]] = []
    start = 0
    while start < len(pieces):
        run, match = "", None
        for end in range(start, len(pieces)):
            run += pieces[end][2]
            if len(run) > longest:
                break
            if run in numbers:
                match = end, numbers[run]
        if match:
            start, twins = match
            found.add(next((number for number in twins if number not in found), twins[0]))
        else:
            rest.append(pieces[start][:2])
        start += 1

    strays = []
    for _, lines in groupby(rest, key=lambda piece: piece[0]):
        passage = unwrap(" ".join(line for _, line in lines))
        if matches := _held(_key(passage), keys) or _similar(passage, sentences):
            found.update(matches)
        else:
            strays.append(passage)
    return sorted(found), strays


def _pieces(text: str, pack: Pack) -> Iterator[tuple[int, str, str]]:
    """Each line of each sentence: where the sentence starts, the line, and its key."""
    for start, end in pack.split(text):
        lines = filter(has_words, _LINE.findall(text, start, end))
        yield from ((start, line, _key(line)) for line in lines)


def _held(passage: str, keys: Sequence[str]) -> list[int]:
    """The sentences that a passage is made of, where the pack finds no break between them."""
    held, rest = [], passage
    for number in sorted(range(len(keys)), key=lambda number: -len(keys[number])):
        if keys[number] and keys[number] in rest:
            held.append(number)
            rest = rest.replace(keys[number], " ", 1)
    return held if len(rest.replace(" ", "")) <= (1 - _OF_PASSAGE) * len(passage) else []


def _similar(passage: str, sentences: Sequence[str]) -> list[int]:
    """The sentence that a passage is a cut or lightly edited copy of, if there is one."""
    words = _words(passage)
    matcher = SequenceMatcher(b=words, autojunk=False)
    scored = []
    for number, sentence in enumerate(map(_words, sentences)):
        matcher.set_seq1(sentence)
        shared = sum(block.size for block in matcher.get_matching_blocks())
        if shared >= max(_OF_PASSAGE * len(words), _OF_SENTENCE * len(sentence), 1):
            scored.append((-shared, len(sentence), number))
    return [min(scored)[-1]] if scored else []


def _words(text: str) -> list[str]:
    return [_key(word) for word in find_words(text)]


def _key(text: str) -> str:
    """Letters, their marks and digits."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(c for c in folded if c.isalnum() or unicodedata.category(c).startswith("M"))
