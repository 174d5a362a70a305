"""Makes a space of published vectors in the text format of word2vec, fastText and GloVe."""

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
from holsum.io.raw_text import utf8_lines
from holsum.packs import Folders, Pack, load_pack
from holsum.text.lexicon import lexicon

from .format import Info
from .random_indexing import unit
from .saving import save, space_draft
from .stored import WordSpace
from .training import with_pack_version
from .vocabulary import Counts, VocabularyCounts, grow, id_map, to_ids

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
    """Make a word space of published vectors, and store it.

    A term's vector is the weighted sum of its words' unit vectors. Stop words, phrases and
    punctuation are left out.

    Args:
        vectors: A file in the text format of word2vec, fastText or GloVe, gzipped or not.
        language: The language of its words: a code, a name or a pack.
        path: The file to write.
        limit: Take only this many words, from the top.
        raw: Use no stop list and no stemmer.
        encoding: The file's encoding. Default: UTF-8.
        packs: Folders to look for packs in first.
        progress: A function to call with each amount read, in bytes on disk.

    Returns:
        The new space, open.

    Raises:
        HolsumError: The file is not whole or not in that format, or `path` cannot be written.
    """
    pack = load_pack(language, packs) if isinstance(language, str) else language
    if limit is not None:
        limit = Option("limit", type=number_range(1)).convert(limit)
    lines = utf8_lines(Path(vectors), encoding, progress)
    entries = enumerate(islice(_entries(Path(vectors), lines), limit), 1)
    vocabulary, sums = VocabularyCounts(), None
    with space_draft(Path(path)) as file, registry.blame_plugins():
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
                numbers = vocabulary.add(counts)[counts.form_terms]
                sums = np.zeros((0, len(rows[0])), np.float32) if sums is None else sums
                weighted = unit(np.array(rows)) * (counts.form_counts / _RANKS)[:, None]
                np.add.at(grow(sums, len(vocabulary)), numbers, weighted.astype(np.float32))
        if sums is None:
            raise HolsumError(f"{vectors}: no vectors of words that can be terms; check the file")
        info = with_pack_version(pack, Info(pack.code, "imported", sums.shape[1], raw=raw))
        save(file, info, vocabulary.total(), sums, np.arange(len(sums)))
    return WordSpace(path)


def _counts(terms: tuple[str, ...], words: tuple[str, ...], weights: tuple[int, ...]) -> Counts:
    numbers = id_map()
    owners = to_ids(terms, numbers)
    totals = np.bincount(owners, weights).astype(np.int64)
    unknown = np.zeros_like(totals)
    return Counts(0, 0, list(numbers), totals, unknown, list(words), owners, np.array(weights))


def _entries(path: Path, lines: Iterator[str]) -> Iterator[tuple[str, Floats]]:
    """Yield each word and its vector. A first line may give their count and length."""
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
