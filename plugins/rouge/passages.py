"""From a text to the words that ROUGE compares."""

import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from holsum import Pack, count_words

from .irregular import BASES

Words = tuple[str, ...]


@dataclass(frozen=True)
class Passage:
    words: Words
    sentences: tuple[Words, ...]


@lru_cache(maxsize=256)
def by_pack(pack: Pack, text: str, stem: bool, words: int | None, size: int | None) -> Passage:
    """Read a text's first `words` words or `size` bytes by the pack's sentences and stems."""
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").strip()
    if words and count_words(text) > words:
        text = text[
            : bisect_right(range(len(text)), words, key=lambda i: count_words(text[: i + 1]))
        ]
    if size:
        text = text.encode(errors="replace")[:size].decode(errors="ignore")
    written = [pack.tokenize(text[start:end]) for start, end in pack.split(text)]
    sentences = tuple(tuple(pack.stem(s) if stem else map(pack.fold, s)) for s in written)
    return Passage(tuple(chain.from_iterable(sentences)), sentences)


@lru_cache(maxsize=256)
def as_perl(text: str, stem: bool, words: int | None, size: int | None) -> Passage:
    """Read a text as the script reads UTF-8 with one sentence a line: only a-z and 0-9 count."""
    text = unicodedata.normalize("NFC", text)
    lines = whole = [line for line in text.encode(errors="replace").lower().splitlines() if line]
    if words:
        lines = whole = _first_words(lines, words)
    elif size:
        whole = _first_bytes(lines, size)
        # For L and W the script does not add lengths up: it stops only at a line over the limit.
        last = next((i for i, line in enumerate(lines) if len(line) >= size), len(lines))
        lines = [line[:size] for line in lines[: last + 1]]
    return Passage(_tokens(b" ".join(whole), stem), tuple(_tokens(line, stem) for line in lines))


def _first_words(lines: list[bytes], room: int) -> list[bytes]:
    kept = []
    for line in lines:
        # Perl's split counts an empty word before leading space.
        words = [b""] * (line[:1].isspace() and not line.isspace()) + line.split()
        kept.append(b" ".join(words[:room]))
        room = max(room - len(words), 0)
    return kept


def _first_bytes(lines: list[bytes], room: int) -> list[bytes]:
    """Cut lines to `room` bytes in all. Line breaks cost nothing."""
    kept = []
    for line in lines:
        kept.append(line[:room])
        room -= len(kept[-1])
    return kept


def _tokens(line: bytes, stem: bool) -> Words:
    words = re.findall("[a-z0-9]+", line.decode("latin-1"))
    return tuple(map(_porter, words) if stem else words)


@lru_cache(maxsize=1 << 16)
def _porter(word: str) -> str:
    import Stemmer

    if len(word) <= 3:
        return word
    return BASES.get(word) or str(Stemmer.Stemmer("porter", maxCacheSize=0).stemWord(word))
