"""Chinese puts no space between words, so one between two characters parts more than words.

It is what remains of the line break after a caption or a subhead, or it stands for a full stop.
"""

import re
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial

from holsum import hookimpl

Splitter = Callable[[str], Iterable[tuple[int, int]]]

_HAN = "[\u3400-\u9fff]"
_GAP = re.compile(f"[ \t\u3000](?<={_HAN}.)[ \t\u3000]*+(?={_HAN})")
_SHORTEST_RUN = 5
"""Where gaps come more often than once in this many characters, they part words or names."""


@hookimpl(wrapper=True)
def holsum_sentence_splitter() -> Generator[None, Splitter, Splitter]:
    by_marks = yield
    return partial(_split, by_marks)


def _split(by_marks: Splitter, text: str) -> Iterator[tuple[int, int]]:
    word_spaced = _are_dense(_GAP.findall(text), len(text))
    for start, end in by_marks(text):
        gaps = [] if word_spaced else list(_GAP.finditer(text, start, end))
        if not _are_dense([gap[0] for gap in gaps], end - start):
            for gap in gaps:
                yield start, gap.start()
                start = gap.end()
        yield start, end


def _are_dense(gaps: list[str], length: int) -> bool:
    return length - sum(map(len, gaps)) < _SHORTEST_RUN * (len(gaps) + 1)
