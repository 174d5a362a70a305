"""Published vectors, in the text format of word2vec, fastText and GloVe, as a space."""

import os
import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from pathlib import Path
from unicodedata import normalize

import numpy as np

from holsum import registry
from holsum._helpers.arrays import Floats
from holsum.contracts.options import Option, number_range
from holsum.errors import HolsumError
from holsum.io.raw_text import text_lines
from holsum.packs import Folders, Pack, load_pack
from holsum.text.lexicon import lexicon

from .census import Census, Counts, grown, numbered, numbering
from .format import Info
from .random_indexing import unit
from .saving import replacing_space, save
from .stored import WordSpace
from .training import made_with

_NUMBER = re.compile(r"[-+]?\d*\.?\d+(?:[eE][-+]?\d+)?")
_BATCH = 10_000
_RANKS = 10**9
"""Word number r counts as _RANKS / r occurrences: Zipf's law, for the commonest come first."""


def import_space(
    vectors: str | os.PathLike[str],
    language: str | Pack,
    path: str | os.PathLike[str],
    *,
    limit: int | None = None,
    raw: bool = False,
    encoding: str | None = None,
    packs: Folders = None,
    progress: Callable[[float], object] | None = None,
) -> WordSpace:
    """Store the text file `vectors`, or its first `limit` words, as a space at `path`.

    A term's vector is the weighted sum of its words' unit vectors. Stop words, phrases and
    punctuation are left out. The other options are those of `train_space`.
    """
    pack = load_pack(language, packs) if isinstance(language, str) else language
    if limit is not None:
        limit = Option("limit", type=number_range(1)).convert(limit)
    lines = text_lines(Path(vectors), encoding, progress)
    entries = enumerate(islice(_entries(Path(vectors), lines), limit), 1)
    census, sums = Census(), None
    with replacing_space(Path(path)) as file, registry.blame_plugins():
        while batch := list(islice(entries, _BATCH)):
            batch = [(r, (word, row)) for r, (word, row) in batch if pack.tokenize(word) == [word]]
            analysed = lexicon(pack, raw).analyse([word for _, (word, _) in batch])
            found = [
                (term, word, _RANKS // rank, row)
                for (rank, (word, row)), (term, stop) in zip(batch, analysed, strict=True)
                if not stop
            ]
            if found:
                terms, words, weights, rows = zip(*found, strict=True)
                counts = _counts(terms, words, weights)
                numbers = census.add(counts)[counts.form_terms]
                sums = np.zeros((0, len(rows[0])), np.float32) if sums is None else sums
                weighted = unit(np.array(rows)) * (counts.form_counts / _RANKS)[:, None]
                np.add.at(grown(sums, len(census)), numbers, weighted.astype(np.float32))
        if sums is None:
            raise HolsumError(f"{vectors}: no vectors of words that can be terms; check the file")
        info = made_with(pack, Info(pack.code, "imported", sums.shape[1], raw=raw))
        save(file, info, census.total(), sums, np.arange(len(sums)))
    return WordSpace(path)


def _counts(terms: tuple[str, ...], words: tuple[str, ...], weights: tuple[int, ...]) -> Counts:
    numbers = numbering()
    owners = numbered(terms, numbers)
    totals = np.bincount(owners, weights).astype(np.int64)
    unknown = np.zeros_like(totals)
    return Counts(0, 0, list(numbers), totals, unknown, list(words), owners, np.array(weights))


def _entries(path: Path, lines: Iterator[str]) -> Iterator[tuple[str, Floats]]:
    """Each word with its vector. A first line of two whole numbers gives their count and length."""
    filled: Iterator[tuple[int, str]]
    filled = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    if (first := next(filled, None)) is None:
        return
    fields = first[1].split()
    if len(fields) == 2 and all(field.isdecimal() for field in fields):
        promised, dimensions = map(int, fields)
    else:
        promised, dimensions, filled = None, len(fields) - 1, chain([first], filled)

    seen = 0
    for number, line in filled:
        if (entry := _entry(line, dimensions)) is None:
            raise HolsumError(
                f"{path}: line {number} is not a word and {dimensions or 'its'} numbers;"
                " give vectors in the text format of word2vec or fastText, not the binary"
            )
        seen += 1
        yield entry
    if promised not in (None, seen):
        raise HolsumError(
            f"{path}: has {seen} vectors, but its first line says {promised};"
            " get the whole file, or correct that line"
        )


def _entry(line: str, dimensions: int) -> tuple[str, Floats] | None:
    # Published files have words with spaces in them, and words that are nothing but odd spaces.
    fields = [field for field in line.rstrip().replace("\t", " ").split(" ") if field]
    words, numbers = fields[:-dimensions], fields[-dimensions:]
    if not words or (len(words) > 1 and _NUMBER.fullmatch(words[-1])):
        return None
    try:
        vector = np.array(numbers, float)
    except ValueError:
        return None
    return (normalize("NFC", " ".join(words)), vector) if np.isfinite(vector).all() else None
