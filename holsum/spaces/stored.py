"""A word space on disk, opened for reading."""

import logging
import os
from collections.abc import Callable, Sequence
from hashlib import shake_128
from pathlib import Path
from typing import Any

import numpy as np

from holsum._helpers.arrays import Floats, Ints
from holsum.errors import HolsumError, UsageError
from holsum.packs import Folders, Pack, load_pack
from holsum.text import Text
from holsum.text.lexicon import lexicon

from . import format, inverse_sentence_frequency
from .fingerprint import fingerprint, stemmer_version
from .random_indexing import RandomIndex, unit

BLOCK = 512
"""Rows to work on at a time where all of a space is gone through."""
_WELL_ATTESTED = 10
"""Occurrences. A term seen once or twice is near whatever shares its few neighbours."""


class WordSpace:
    """A stored space. It is memory-mapped and read-only, so threads and processes can share it.

    Attributes:
        path: its file.
        info: its language, model, settings and size.
        mean: (dimensions,), the mean of the terms' unit vectors over the corpus's running text.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self._contents = format.read(self.path)
        self.info, self._arrays = self._contents.info, self._contents.arrays
        self.mean: Floats = self._arrays["mean"]
        self._absolute = self.path.absolute()
        self._checked: set[Pack] = set()
        self._index = None
        if self.info.model == "random":
            self._index = RandomIndex(self.info.dimensions, self.info.window, self.info.seed)

    def __repr__(self) -> str:
        return f"WordSpace({str(self.path)!r})"

    def __reduce__(self) -> tuple[Callable[..., "WordSpace"], tuple[Path]]:
        return WordSpace, (self._absolute,)

    @property
    def can_grow(self) -> bool:
        """Whether it is a random index that still has every term."""
        return self._index is not None and self.info.min_count == 1

    def vectors(self, terms: Sequence[str]) -> Floats:
        """(terms, dimensions), as stored but of length 1. A term that the space lacks has zeros."""
        return unit(self._look_up("vectors", terms).astype(np.float32))

    def document_frequencies(self, terms: Sequence[str]) -> Ints:
        """How many of the `info.documents` hold each term."""
        frequencies: Ints = self._look_up("document_frequencies", terms)
        return frequencies

    def context_vectors(self, terms: Sequence[str], text: Text) -> Floats:
        """(terms, dimensions), of length 1. A random index has `text` folded into the copy.

        `terms` begin with the text's vocabulary.
        """
        self.check(text.pack, text.raw)
        vectors = self._look_up("vectors", terms).astype(float)
        if self._index is not None:
            return self._index.context_vectors(terms, text, vectors)
        # Like a random label, this lets an unknown term match itself and little else.
        for row in np.flatnonzero(~vectors.any(axis=1)).tolist():
            noise = shake_128(terms[row].encode(errors="surrogatepass")).digest(vectors.shape[1])
            vectors[row] = np.frombuffer(noise, np.int8) + 0.5
        return unit(vectors)

    def idf(self, text: Text) -> Floats:
        """For each stem of the text, documents / documents that hold it, its own counted in."""
        self.check(text.pack, text.raw)
        if not self.info.documents:
            return inverse_sentence_frequency(text)
        size = len(text.vocabulary)
        cells = np.unique(text.sentence_document[text.counts.rows] * size + text.counts.columns)
        own = np.bincount(cells % max(size, 1), minlength=size)
        holding = self.document_frequencies(text.vocabulary) + own
        idf: Floats = (self.info.documents + len(text.documents)) / np.maximum(holding, 1)
        return idf

    def similar(self, word: str, count: int = 10, packs: Folders = None) -> list[tuple[str, float]]:
        """The nearest terms and their cosines. Each is given as its commonest written form.

        Rare terms are passed over, and a random index's vectors are centred first.
        """
        if count < 1:
            raise UsageError(f"count cannot be {count}; give a number of 1 or more")
        row = self._row_of(word, pack_of(self, packs))
        occurrences = self._arrays["occurrences"]
        enough = np.sort(occurrences)[-count - 1 :][0]
        rows = np.flatnonzero(occurrences >= min(_WELL_ATTESTED, occurrences[row], enough))
        rows = rows[rows != row]
        [target] = self._directions(np.array([row]))
        blocks = np.array_split(rows, len(rows) // BLOCK + 1)
        cosines = np.concatenate([self._directions(block) @ target for block in blocks]).clip(-1, 1)
        nearest = (-cosines).argsort(kind="stable")[:count]
        names = self._commonest_forms(rows[nearest].tolist())
        return list(zip(names, cosines[nearest].tolist(), strict=True))

    def check(self, pack: Pack, raw: bool) -> None:
        """Refuse terms of another language or kind, and note once if the pack has changed."""
        info = self.info
        if pack.code != info.language:
            raise HolsumError(
                f"{self.path}: the space is for the language {info.language}, not {pack.code};"
                f" use another space, or -l {info.language} if that is the text's language"
            )
        if raw != info.raw:
            how = "with" if info.raw else "without"
            raise HolsumError(f"{self.path}: the space was made {how} --raw; use it {how} --raw")
        if pack not in self._checked:
            self._checked.add(pack)
            if (info.fingerprint, info.stemmer) != (fingerprint(pack), stemmer_version(pack)):
                logging.getLogger("holsum").warning(
                    "%s: the %s pack or its stemmer has changed since the space was made, so some"
                    " terms may not match; make the space again to be sure",
                    self.path,
                    pack.code,
                )

    def _rows(self, terms: Sequence[str]) -> Ints:
        """-1 for a term that the space lacks."""
        stored, wanted = self._arrays["keys"], format.keys(terms)
        rows = np.minimum(stored.searchsorted(wanted), len(stored) - 1)
        return np.where(stored[rows] == wanted, rows, -1)

    def _look_up(self, array: str, terms: Sequence[str]) -> Any:
        rows = self._rows(terms)
        found = self._arrays[array][rows]
        found[rows < 0] = 0
        return found

    def _directions(self, rows: Ints) -> Floats:
        """Of length 1. In a random index, less the large part that all common terms share."""
        vectors = unit(self._arrays["vectors"][rows].astype(np.float32))
        return vectors if self._index is None else unit(vectors - self.mean)

    def _row_of(self, word: str, pack: Pack) -> int:
        words = pack.tokenize(word)
        if len(words) != 1:
            raise UsageError(f"{word!r} is not one word; give a single word")
        [(term, stop)] = lexicon(pack, self.info.raw).analyse(words)
        if stop:
            raise HolsumError(f"{self.path}: {word!r} is a stop word, so it has no vector")
        if not self.vectors([term]).any():
            raise HolsumError(
                f"{self.path}: the space has no vector for {word!r}; try another word"
            )
        return int(self._rows([term])[0])

    def _commonest_forms(self, rows: list[int]) -> list[str]:
        counts = self._contents.counts()
        theirs = np.flatnonzero(np.isin(counts.form_terms, rows))
        rising = theirs[counts.form_counts[theirs].argsort(kind="stable")].tolist()
        commonest = {int(counts.form_terms[n]): counts.forms[n] for n in rising}
        return [commonest.get(row, counts.terms[row]) for row in rows]


def pack_of(space: WordSpace, packs: Folders) -> Pack:
    try:
        pack = load_pack(space.info.language, packs)
    except UsageError as error:
        raise HolsumError(
            f"{space.path}: no pack for its language, {space.info.language}; give it with --pack"
        ) from error
    space.check(pack, space.info.raw)
    return pack
