"""Opens a stored word space for reading."""

import os
from collections.abc import Callable, Sequence
from hashlib import shake_128
from pathlib import Path
from typing import Any

import numpy as np

from holsum._helpers.arrays import Floats, Ints
from holsum._helpers.notes import note
from holsum.contracts.options import Option, number_range
from holsum.errors import HolsumError, UsageError
from holsum.packs import Folders, Pack, load_pack
from holsum.text import Text
from holsum.text.lexicon import lexicon

from . import format
from .fingerprint import fingerprint, stemmer_version
from .random_indexing import RandomIndex, unit

BLOCK = 512
"""Rows to work on at a time where all of a space is gone through."""
_MIN_OCCURRENCES = 10
"""Occurrences. A term seen once or twice is near whatever shares its few neighbours."""


class WordSpace:
    """Opens a stored word space.

    It is memory-mapped and read-only, so threads and processes can share it.

    Args:
        path: A file from `train_space`, `merge_spaces` or `import_space`.

    Attributes:
        path: Its file.
        info: Its language, model, settings and size.
        mean: The mean of the terms' unit vectors over the corpus's running text, (dimensions,).

    Raises:
        HolsumError: The file is missing, damaged, not a word space, or of a newer format.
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
        """Tell whether it is a random index that still has every term."""
        return self._index is not None and self.info.min_count == 1

    def vectors(self, terms: Sequence[str]) -> Floats:
        """Look up the vectors of terms.

        Args:
            terms: Terms as `Pack.terms` gives them.

        Returns:
            Vectors of length 1, (terms, dimensions). A term that the space lacks has zeros.
        """
        return unit(self._look_up("vectors", terms).astype(np.float32))

    def document_frequencies(self, terms: Sequence[str]) -> Ints:
        """Look up how many of the `info.documents` hold each term.

        Args:
            terms: Terms as `Pack.terms` gives them.

        Returns:
            A count for each; 0 for a term that the space lacks.
        """
        frequencies: Ints = self._look_up("document_frequencies", terms)
        return frequencies

    def context_vectors(self, terms: Sequence[str], text: Text) -> Floats:
        """Return the vectors to summarize a text with. The stored ones are not changed.

        Args:
            terms: The text's vocabulary, and then any other terms, such as a query's.
            text: The text. A random index has it folded in.

        Returns:
            Vectors of length 1, (terms, dimensions). An unknown term gets a fixed random one.

        Raises:
            HolsumError: As for `check`.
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
        """Return the inverse document frequencies of a text's vocabulary.

        Args:
            text: The text. Its own documents are counted in.

        Returns:
            For each stem, documents / documents that hold it, without a logarithm.

        Raises:
            HolsumError: As for `check`.
        """
        self.check(text.pack, text.raw)
        if not self.info.documents:
            return text.inverse_sentence_frequency
        size = len(text.vocabulary)
        cells = np.unique(text.sentence_document[text.counts.rows] * size + text.counts.columns)
        own = np.bincount(cells % max(size, 1), minlength=size)
        holding = self.document_frequencies(text.vocabulary) + own
        idf: Floats = (self.info.documents + len(text.documents)) / np.maximum(holding, 1)
        return idf

    def similar(self, word: str, count: int = 10, packs: Folders = None) -> list[tuple[str, float]]:
        """Find the terms that are nearest to a word.

        Rare terms are passed over, and a random index's vectors are centred first.

        Args:
            word: One word, as written.
            count: How many terms to return.
            packs: Folders to look for the space's pack in first.

        Returns:
            Each term's commonest written form and its cosine, the nearest first.

        Raises:
            HolsumError: The word is a stop word, or the space has no vector for it.
        """
        count = Option("count", type=number_range(1)).convert(count)
        row = self._row_of(word, pack_of(self, packs))
        occurrences = self._arrays["occurrences"]
        enough = np.sort(occurrences)[-count - 1 :][0]
        rows = np.flatnonzero(occurrences >= min(_MIN_OCCURRENCES, occurrences[row], enough))
        rows = rows[rows != row]
        [target] = self._directions(np.array([row]))
        blocks = np.array_split(rows, len(rows) // BLOCK + 1)
        cosines = np.concatenate([self._directions(block) @ target for block in blocks]).clip(-1, 1)
        nearest = (-cosines).argsort(kind="stable")[:count]
        names = self._commonest_forms(rows[nearest].tolist())
        return list(zip(names, cosines[nearest].tolist(), strict=True))

    def check(self, pack: Pack, raw: bool) -> None:
        """Refuse terms of another language or kind, and note once if the pack has changed.

        Args:
            pack: The pack that made the terms.
            raw: Whether they were made without a stop list and a stemmer.

        Raises:
            HolsumError: The space was made for another language, or with another `raw`.
        """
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
                note(
                    f"{self.path}: the {pack.code} pack or its stemmer has changed since the space"
                    " was made, so some terms may not match; make the space again to be sure"
                )

    def _rows(self, terms: Sequence[str]) -> Ints:
        """Return each term's row, or -1 if the space lacks it."""
        stored, wanted = self._arrays["keys"], format.keys(terms)
        rows = np.minimum(stored.searchsorted(wanted), len(stored) - 1)
        return np.where(stored[rows] == wanted, rows, -1)

    def _read(self, array: str, rows: Ints) -> Any:
        """Return a copy of some rows. They are checked here, since opening reads none of them."""
        found = self._arrays[array][rows]
        if not np.isfinite(found).all():
            raise format.damaged(self.path)
        return found

    def _look_up(self, array: str, terms: Sequence[str]) -> Any:
        rows = self._rows(terms)
        found = self._read(array, rows)
        found[rows < 0] = 0
        return found

    def _directions(self, rows: Ints) -> Floats:
        """Return unit vectors; in a random index, less the part that all common terms share."""
        vectors = unit(self._read("vectors", rows).astype(np.float32))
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
    """Load the pack of a space's language, and check the space against it."""
    try:
        pack = load_pack(space.info.language, packs)
    except UsageError as error:
        raise HolsumError(
            f"{space.path}: no pack for its language, {space.info.language}; give it with --pack"
        ) from error
    space.check(pack, space.info.raw)
    return pack
