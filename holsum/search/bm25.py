"""Okapi BM25 (Robertson and Zaragoza 2009) over sentences, by terms and by character n-grams."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from holsum._helpers.arrays import Floats, Ints, bincount, ranges, run_lengths
from holsum.text import Text

from .text_cache import cached_per_text

_K1, _B = 1.2, 0.75
"""BM25's saturation of term frequency, and its correction for length."""
_NGRAM = 4
_FIRST_IDEOGRAPH = 0x2E80
"""From here on, in Han, kana and Hangul, two characters say as much as four letters."""
_HASH_BASE = 1_000_003


@dataclass(frozen=True)
class InvertedIndex:
    """Lists the sentences that hold each key, which is a stem's number or an n-gram's hash.

    `keys` (ascending), `sentences` and `weights` have one entry for each key of each sentence.
    """

    keys: Ints
    sentences: Ints
    weights: Floats
    size: int

    @classmethod
    def of(cls, keys: Ints, sentences: Ints, size: int) -> "InvertedIndex":
        """Index the occurrences of `keys`, which are below 2**38, in `size` sentences."""
        bits = size.bit_length()
        cells = np.sort(keys.astype(np.int64) << bits | sentences)
        starts, frequency = run_lengths(cells)
        lengths = np.bincount(sentences, minlength=size)
        mean_length = max(len(keys), 1) / max(int(np.count_nonzero(lengths)), 1)
        keys, sentences = cells[starts] >> bits, cells[starts] & (1 << bits) - 1
        saturation = _K1 * (1 - _B + _B * lengths[sentences] / mean_length)
        return cls(keys, sentences, frequency * (_K1 + 1) / (frequency + saturation), size)

    def scores(self, query: Ints) -> Floats:
        """Return each sentence's BM25 score, as a share of the idf of all the query's keys.

        A sentence of mean length that holds every key once scores 1.
        """
        query = np.unique(query)
        starts = self.keys.searchsorted(query)
        holders = self.keys.searchsorted(query, "right") - starts
        idf = np.log1p((self.size - holders + 0.5) / (np.maximum(holders, 1) + 0.5))
        entries = ranges(starts, holders)
        amounts = self.weights[entries] * idf.repeat(holders)
        return bincount(self.sentences[entries], amounts, self.size) / (float(idf.sum()) or 1)


def term_scores(text: Text, query: str) -> Floats:
    """Score each sentence, (sentences,), by the terms that it shares with a query.

    Stop words count if the query has nothing else. One in capitals, such as IT or WHO, is an
    acronym, and counts only where the text has it in capitals too.
    """
    index, numbers = _term_index(text)
    words = text.pack.tokenize(query)
    analysed = list(zip(words, text.analyse(words), strict=True))
    acronyms = {word: stem for word, (stem, stop) in analysed if stop and _is_acronym(word)}
    stems = [stem for _, (stem, stop) in analysed if not stop]
    if not (stems or acronyms):
        stems = [stem for _, (stem, _) in analysed]
    # A stem that the text lacks gets a number of its own, so that it counts as unmatched.
    keys = [numbers.get(stem, -1 - n) for n, stem in enumerate(dict.fromkeys(stems))]
    scores = index.scores(np.array(keys, np.intp)) * len(keys)
    for word, stem in acronyms.items():
        holders = index.scores(np.array([numbers.get(stem, -1)])).nonzero()[0]
        scores[[i for i in holders.tolist() if word in text.words[i]]] += 1
    return scores / max(len(keys) + len(acronyms), 1)


def ngram_scores(text: Text, query: str) -> Floats:
    """Score each sentence, (sentences,), by the character n-grams that it shares with a query."""
    words = text.pack.tokenize(query)
    # N-grams are folded, so those of IT would match every "it".
    analysed = zip(words, text.analyse(words), strict=True)
    words = [word for word, (_, stop) in analysed if not (stop and _is_acronym(word))]
    return _ngram_index(text).scores(_ngrams(text, [words])[0])


def _is_acronym(word: str) -> bool:
    return len(word) > 1 and word.isupper()


@cached_per_text
def _term_index(text: Text) -> tuple[InvertedIndex, dict[str, int]]:
    numbers = {stem: number for number, stem in enumerate(text.vocabulary)}
    return InvertedIndex.of(text.word_stem, text.word_sentence, len(text)), numbers


@cached_per_text
def _ngram_index(text: Text) -> InvertedIndex:
    return InvertedIndex.of(*_ngrams(text, text.words), len(text))


def _ngrams(text: Text, sentences: Sequence[Sequence[str]]) -> tuple[Ints, Ints]:
    """Return the hash of each n-gram of some sentences' folded words, and its sentence's number."""
    lines = [f" {text.pack.fold(' '.join(words))} " if words else "" for words in sentences]
    codes = np.frombuffer("".join(lines).encode("utf-32-le", "replace"), "<u4").astype(np.uint64)
    owners = np.arange(len(lines)).repeat(list(map(len, lines)))
    # A tokenizer's guess at where ideographic words end must not part their characters.
    is_ideograph = codes >= _FIRST_IDEOGRAPH
    kept = (codes != ord(" ")) | ~(np.roll(is_ideograph, 1) & np.roll(is_ideograph, -1))
    codes, owners, is_ideograph = codes[kept], owners[kept], is_ideograph[kept]

    hashes, whole = codes.copy(), np.ones(len(codes), bool)
    for offset in range(1, _NGRAM):
        goes_on = ~is_ideograph | (offset == 1)
        hashes = np.where(goes_on, hashes * _HASH_BASE + np.roll(codes, -offset), hashes)
        whole &= ~goes_on | (np.append(owners, [-1] * offset)[offset:] == owners)
    return (hashes[whole] % (2**38 - 45)).astype(np.int64), owners[whole]
