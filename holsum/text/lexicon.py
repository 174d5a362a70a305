"""Words as numbers, with no Python run for each running word."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import chain, filterfalse, islice
from struct import Struct
from typing import NamedTuple

import numpy as np

from holsum._helpers.arrays import Bools, Ints, factorize
from holsum._helpers.words import find_words, words_between_spaces
from holsum.packs import Pack

_CODE = Struct("q")
_SIZE = _CODE.size
_CACHED_CHARACTERS = 3_000_000
_CHUNK = 20_000
"""In texts."""


class Lexicon:
    """Gives each word a code of eight bytes: its stem's hash, with the last bit set for a term.

    Most of what stands between two spaces recurs, so the codes of such a piece are cached.
    Hashes differ from one process to the next: codes are for telling stems apart, not for order.
    """

    def __init__(self, pack: Pack, raw: bool) -> None:
        self._pack, self._raw = pack, raw
        self._pieces, self._words = two_steps(pack)
        self._known: dict[str, bytes] = {}
        self._characters = 0
        self._lists: dict[str, dict[bytes, tuple[bytes, ...]]] = {}

    def analyse(self, words: Sequence[str]) -> list[tuple[str, bool]]:
        """Return `Pack.analyse`, or for raw text each word folded and none a stop word."""
        if self._raw:
            return [(self._pack.fold(word), False) for word in words]
        return self._pack.analyse(words)

    def encode(self, texts: Iterable[str]) -> list[bytes]:
        """Return the codes of each text's words, end to end."""
        encoded: list[bytes] = []
        texts = iter(texts)
        while batch := list(map(self._pieces, islice(texts, 1000))):
            codes = self._cache_codes(chain.from_iterable(batch)).__getitem__
            encoded += [b"".join(map(codes, pieces)) for pieces in batch]
        return encoded

    def opening_like(self, name: str, encoded: Iterable[bytes]) -> list[int]:
        """Find the texts that begin with the codes of an entry of the pack's list `name`."""
        if name not in self._lists:
            by_first: dict[bytes, tuple[bytes, ...]] = {}
            for entry in self.encode(self._pack.word_list(name)):
                by_first[entry[:_SIZE]] = (*by_first.get(entry[:_SIZE], ()), entry)
            self._lists[name] = by_first
        entries = self._lists[name].get
        return [
            i for i, codes in enumerate(encoded) if codes.startswith(entries(codes[:_SIZE], ()))
        ]

    def _cache_codes(self, pieces: Iterable[str]) -> dict[str, bytes]:
        """Return the cache of codes by piece, after adding the pieces that it lacks."""
        if self._characters > _CACHED_CHARACTERS:
            self._known, self._characters = {}, 0
        known = self._known
        if new := list(set(filterfalse(known.__contains__, pieces))):
            words = self._words(new)
            analysed = self.analyse(list(chain.from_iterable(words)))
            codes = iter([_CODE.pack((hash(stem) | 1) - stop) for stem, stop in analysed])
            for piece, some in zip(new, words, strict=True):
                known[piece] = next(codes) if len(some) == 1 else b"".join(islice(codes, len(some)))
            self._characters += sum(map(len, new))
        return known


def two_steps(
    pack: Pack,
) -> tuple[Callable[[str], list[str]], Callable[[Sequence[str]], list[list[str]]]]:
    """Return the pack's tokenizer as two functions: text to pieces, and pieces to their words.

    A piece is what stands between spaces, and need be tokenized only once however often it recurs.
    A plugin's tokenizer may look across spaces, so there each word is a piece.
    """
    if pack._tokenizer is find_words:
        return str.split, words_between_spaces
    return pack.tokenize, lambda words: [[word] for word in words]


@cache
def lexicon(pack: Pack, raw: bool) -> Lexicon:
    """Return the one lexicon of a pack, for raw text or for stems."""
    return Lexicon(pack, raw)


def decode(encoded: Sequence[bytes]) -> tuple[Ints, Ints]:
    """Return all the codes of some texts as one array, and how many each text has."""
    sizes = np.fromiter(map(len, encoded), np.intp, len(encoded))
    return np.frombuffer(b"".join(encoded), np.int64), sizes // _SIZE


class Words(NamedTuple):
    """Holds the running words of some texts as arrays.

    Attributes:
        lengths: (texts,) How many words each text has.
        stems: (words,) Each word's stem, numbered by first use.
        is_term: (words,) Whether each is not a stop word.
        first_uses: (stems,) Where each stem is first used.
        codes: (stems,) Each stem's code as a term.
    """

    lengths: Ints
    stems: Ints
    is_term: Bools
    first_uses: Ints
    codes: Ints


def number_words(encoded: Sequence[bytes]) -> Words:
    """Number the stems of encoded texts. Many are taken in chunks, to save memory."""
    if len(encoded) <= _CHUNK:
        codes, lengths = decode(encoded)
        stems, first_uses = factorize(codes | 1)
        return Words(lengths, stems, (codes & 1).astype(bool), first_uses, codes[first_uses] | 1)
    chunks = [number_words(encoded[at : at + _CHUNK]) for at in range(0, len(encoded), _CHUNK)]
    lengths, stems, is_term, first_uses, codes = map(np.concatenate, zip(*chunks, strict=True))
    numbers, firsts = factorize(codes)
    word, stem = 0, 0
    for chunk in chunks:
        stems[word : word + len(chunk.stems)] = numbers[chunk.stems + stem]
        first_uses[stem : stem + len(chunk.codes)] += word
        word, stem = word + len(chunk.stems), stem + len(chunk.codes)
    return Words(lengths, stems, is_term, first_uses[firsts], codes[firsts])
