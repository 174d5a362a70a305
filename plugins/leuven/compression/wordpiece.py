"""WordPiece tokenization, for the deletion model."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from ..syntax import Word

_PART = re.compile(r"[^\W_]+|\S")
_ACCENT = re.compile("[\u0300-\u036f]")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")
_LONGEST = 30
"""So many characters are read of a word, or of the marks before it."""
_PLACES = 512
"""The most pieces that the encoder takes. The words and the marks between them share these."""


@dataclass
class WordPieces:
    """Holds a sentence as the encoder reads it.

    Attributes:
        ids: Each piece's number in the vocabulary.
        capitals: 1 for a piece that begins with a capital, since the vocabulary has none.
        firsts: The place of each word's first piece, between those of the sentence's two ends.
    """

    ids: list[int]
    capitals: list[int]
    firsts: list[int]

    @classmethod
    def of(cls, words: Sequence[Word], vocabulary: Mapping[str, int]) -> "WordPieces":
        found, firsts = [(vocabulary["[CLS]"], 0)], [0]
        most = (_PLACES - 3) // (2 * len(words))
        for word in words:
            found += islice(_pieces(word.gap + word.opening, vocabulary), most)
            firsts.append(len(found))
            found += islice(_pieces(word.text + word.closing, vocabulary), most)
        found += [(vocabulary["."], 0), (vocabulary["[SEP]"], 0)]
        ids, capitals = map(list, zip(*found, strict=True))
        return cls(ids, capitals, [*firsts, len(found) - 1])


def _pieces(text: str, vocabulary: Mapping[str, int]) -> Iterator[tuple[int, int]]:
    """Yield the number and capital flag of each piece, taking the longest match first."""
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", text[:_LONGEST].translate(_STRAIGHT)))
    for part in _PART.findall(bare):
        prefix = ""
        while part:
            starts = (part[:n] for n in range(len(part), 0, -1))
            piece = next((s for s in starts if prefix + s.lower() in vocabulary), part)
            number = vocabulary.get(prefix + piece.lower(), vocabulary["[UNK]"])
            yield number, int(piece[0].isupper())
            prefix, part = "##", part[len(piece) :]
