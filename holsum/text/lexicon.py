"""Words as numbers, with no Python run for each running word."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, filterfalse, islice
from struct import Struct
from typing import NamedTuple

import numpy as np

from holsum._helpers.arrays import Bools, Ints, factorize
from holsum._helpers.words import ChunkWords, find_words, words_between_spaces
from holsum.packs import Pack

_HASH = Struct("q")
_SIZE = _HASH.size
_CACHED_CHARACTERS = 3_000_000
_BATCH = 20_000
"""In texts."""


class Lexicon:
    """Gives each word the eight-byte hash of its stem, with the last bit set for a term.

    Most of what stands between two spaces recurs, so the hashes of such a chunk are cached.
    Hashes differ from one process to the next: they are for telling stems apart, not for order.
    """

    def __init__(self, pack: Pack, raw: bool) -> None:
        self._pack, self._raw = pack, raw
        self._chunks, self._words = chunk_tokenizer(pack)
        self._known: dict[str, bytes] = {}
        self._characters = 0
        self._lists: dict[str, dict[bytes, tuple[bytes, ...]]] = {}

    def analyse(self, words: Sequence[str]) -> list[tuple[str, bool]]:
        """Return `Pack.analyse`, or for raw text each word folded and none a stop word."""
        if self._raw:
            return [(self._pack.fold(word), False) for word in words]
        return self._pack.analyse(words)

    def encode(self, texts: Iterable[str]) -> list[bytes]:
        """Return the hashes of each text's words, end to end."""
        encoded: list[bytes] = []
        texts = iter(texts)
        while batch := list(map(self._chunks, islice(texts, 1000))):
            hashes = self._cache_hashes(chain.from_iterable(batch)).__getitem__
            encoded += [b"".join(map(hashes, chunks)) for chunks in batch]
        return encoded

    def opening_like(self, name: str, encoded: Iterable[bytes]) -> Iterator[tuple[int, int]]:
        """Find the texts that begin with the hashes of an entry of the pack's list `name`.

        Yield each one's index, and the number of words in the longest such entry.
        """
        if name not in self._lists:
            by_first: dict[bytes, tuple[bytes, ...]] = {}
            for entry in self.encode(self._pack.word_list(name)):
                by_first[entry[:_SIZE]] = (*by_first.get(entry[:_SIZE], ()), entry)
            self._lists[name] = by_first
        entries = self._lists[name].get
        for i, hashes in enumerate(encoded):
            if hashes.startswith(alike := entries(hashes[:_SIZE], ())):
                yield i, max(map(len, filter(hashes.startswith, alike))) // _SIZE

    def _cache_hashes(self, chunks: Iterable[str]) -> dict[str, bytes]:
        """Return the cache of hashes by chunk, after adding the chunks that it lacks."""
        if self._characters > _CACHED_CHARACTERS:
            self._known, self._characters = {}, 0
        known = self._known
        if new := list(set(filterfalse(known.__contains__, chunks))):
            words, sizes = self._words(new)
            # The pack's own cache would only repeat this one.
            analysed = self.analyse(words) if self._raw else self._pack._analyse_anew(words)
            hashes = iter([_HASH.pack((hash(stem) | 1) - stop) for stem, stop in analysed])
            for chunk, size in zip(new, sizes, strict=True):
                known[chunk] = next(hashes) if size == 1 else b"".join(islice(hashes, size))
            self._characters += sum(map(len, new))
        return known


def chunk_tokenizer(
    pack: Pack,
) -> tuple[Callable[[str], list[str]], Callable[[Sequence[str]], ChunkWords]]:
    """Return the pack's tokenizer as two functions: text to chunks, and chunks to their words.

    A chunk is what stands between spaces, and need be tokenized only once however often it recurs.
    A plugin's tokenizer may look across spaces, so there each word is a chunk.
    """
    if pack._tokenizer is find_words:
        return str.split, words_between_spaces
    return pack.tokenize, lambda words: (list(words), [1] * len(words))


@cache
def lexicon(pack: Pack, raw: bool) -> Lexicon:
    """Return the one lexicon of a pack, for raw text or for stems."""
    return Lexicon(pack, raw)


def decode(encoded: Sequence[bytes]) -> tuple[Ints, Ints]:
    """Return all the hashes of some texts as one array, and how many each text has."""
    sizes = np.fromiter(map(len, encoded), np.intp, len(encoded))
    return np.frombuffer(b"".join(encoded), np.int64), sizes // _SIZE


class Words(NamedTuple):
    """Holds the running words of some texts as arrays.

    Attributes:
        lengths: (texts,) How many words each text has.
        stems: (words,) Each word's stem, numbered by first use.
        is_term: (words,) Whether each is not a stop word.
        first_uses: (stems,) Where each stem is first used.
        hashes: (stems,) Each stem's hash as a term.
    """

    lengths: Ints
    stems: Ints
    is_term: Bools
    first_uses: Ints
    hashes: Ints


def number_words(encoded: Sequence[bytes]) -> Words:
    """Number the stems of encoded texts. Many are taken in batches, to save memory."""
    if len(encoded) <= _BATCH:
        hashes, lengths = decode(encoded)
        stems, first_uses = factorize(hashes | 1)
        return Words(lengths, stems, (hashes & 1).astype(bool), first_uses, hashes[first_uses] | 1)
    batches = [number_words(encoded[at : at + _BATCH]) for at in range(0, len(encoded), _BATCH)]
    lengths, stems, is_term, first_uses, hashes = map(np.concatenate, zip(*batches, strict=True))
    numbers, firsts = factorize(hashes)
    word, stem = 0, 0
    for batch in batches:
        stems[word : word + len(batch.stems)] = numbers[batch.stems + stem]
        first_uses[stem : stem + len(batch.hashes)] += word
        word, stem = word + len(batch.stems), stem + len(batch.hashes)
    return Words(lengths, stems, is_term, first_uses[firsts], hashes[firsts])
