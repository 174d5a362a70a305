"""Decides when a space between two Chinese characters ends a sentence.

Most such spaces are strays. One ends a sentence in a line that has no sentence marks, and where
line breaks have been turned into spaces, as after a caption or a subhead.
"""

import re
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial

from holsum import hookimpl

Splitter = Callable[[str], Iterable[tuple[int, int]]]

_HAN = "[\u3400-\u9fff]"
_GAP = re.compile(f"[ \t\u3000](?<={_HAN}.)[ \t\u3000]*+(?={_HAN})")
_MARK = re.compile("[。！？.!?]")
_LOST_LINE_BREAK = re.compile("[。！？][”」]?[ \t\u3000]++(?!\\s|$)")
_SHORTEST_RUN = 5
"""Where gaps come more often than once in this many characters, they part words or names."""


@hookimpl(wrapper=True)
def holsum_sentence_splitter() -> Generator[None, Splitter, Splitter]:
    by_marks = yield
    return partial(_split, by_marks)


def _split(by_marks: Splitter, text: str) -> Iterator[tuple[int, int]]:
    every_gap = _GAP.findall(text)
    if _are_dense(every_gap, len(text)):
        yield from by_marks(text)
        return
    # Where line breaks were lost, a space follows many a full stop, and few breaks remain.
    lost = len(_LOST_LINE_BREAK.findall(text))
    flattened = 2 * lost >= len(every_gap) and lost > 2 * text.strip().count("\n")
    for start, end in by_marks(text):
        set_off = start == 0 or text[start - 1].isspace()
        if set_off and (flattened or not _MARK.search(text, start, end)):
            gaps = list(_GAP.finditer(text, start, end))
            if not _are_dense([gap[0] for gap in gaps], end - start):
                for gap in gaps:
                    yield start, gap.start()
                    start = gap.end()
        yield start, end


def _are_dense(gaps: list[str], length: int) -> bool:
    return length - sum(map(len, gaps)) < _SHORTEST_RUN * (len(gaps) + 1)
