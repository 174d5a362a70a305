"""Finds sentences in Tibetan script, where the shad also ends clauses and is often left out.

A shad after a connecting particle ends no sentence. A space ends one if the syllable before it
lacks its tsheg: the shad is not written after ག, and writers of Dzongkha drop it anywhere.
"""

import re
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial

from holsum import Pack, hookimpl

Splitter = Callable[[str], Iterable[tuple[int, int]]]

_LETTER = "[\u0f40-\u0fbc]"
_UNMARKED_END = re.compile(f'(?<={_LETTER})([”"]?)[ \xa0]++(?=[“"]?[\u0f40-\u0f6cA-Z])')
_LAST_SYLLABLE = re.compile(f"({_LETTER}+)[་༌]?[།\\s]*$")
_LONGEST_SYLLABLE = 12


@hookimpl(wrapper=True)
def holsum_sentence_splitter(pack: Pack) -> Generator[None, Splitter, Splitter]:
    by_marks = yield
    return partial(_split, by_marks, pack.word_list("continuing"))


def _split(by_marks: Splitter, continuing: frozenset[str], text: str) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    for start, end in _clauses(by_marks, text):
        if spans and "\n" not in text[spans[-1][1] : start]:
            last = _LAST_SYLLABLE.search(text, max(0, spans[-1][1] - _LONGEST_SYLLABLE), start)
            if last and last[1] in continuing:
                start = spans.pop()[0]
        spans.append((start, end))
    return spans


def _clauses(by_marks: Splitter, text: str) -> Iterator[tuple[int, int]]:
    for start, end in by_marks(text):
        for gap in _UNMARKED_END.finditer(text, start, end):
            yield start, gap.end(1)
            start = gap.end()
        yield start, end
