"""Counts terms and co-occurrences in a batch of documents: a worker's part in training."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress
from operator import itemgetter
from unicodedata import normalize

import numpy as np

from holsum import registry
from holsum._helpers.arrays import Ints, ranges, run_lengths
from holsum.packs import Pack
from holsum.text.lexicon import chunk_tokenizer, lexicon

from .vocabulary import Counts, id_map, to_ids


@dataclass(frozen=True)
class SparseCounts:
    """Holds the entries of a sparse matrix, sorted by row."""

    rows: Ints
    columns: Ints
    values: Ints


def count_batch(
    pack: Pack, raw: bool, weights: Sequence[int], documents: Sequence[str]
) -> tuple[Counts, SparseCounts]:
    """Return the batch's terms, and the matrix of terms by the terms that follow them.

    `weights` are those of the terms 1, 2, ... steps on. With none, it is terms by documents.
    """
    with registry.blame_plugins():
        written, words, word_document = _running_words(pack, documents)
        analysed = lexicon(pack, raw).analyse(written)
    is_form = [not stop for _, stop in analysed]
    forms = np.flatnonzero(is_form)
    terms = id_map()
    term_of = np.full(len(written), -1)
    term_of[forms] = to_ids(map(itemgetter(0), compress(analysed, is_form)), terms)

    # For each running term, stop words left out: its number and its document.
    places = np.flatnonzero(term_of[words] >= 0)
    term, document = term_of[words[places]], word_document[places]

    in_documents = _sum_entries([(term, document, 1)])
    counts = Counts(
        documents=len(documents),
        words=len(words),
        terms=list(terms),
        occurrences=np.bincount(term, minlength=len(terms)),
        document_frequencies=np.bincount(in_documents.rows, minlength=len(terms)),
        forms=list(compress(written, is_form)),
        form_terms=term_of[forms],
        form_counts=np.bincount(words)[forms],
    )
    if not weights:
        return counts, in_documents

    pairs = []
    for steps, weight in enumerate(weights, 1):
        together = document[:-steps] == document[steps:]
        pairs.append((term[:-steps][together], term[steps:][together], weight))
    return counts, _sum_entries(pairs)


def _running_words(pack: Pack, documents: Sequence[str]) -> tuple[list[str], Ints, Ints]:
    """Return the distinct words, and each running word's id and document."""
    (split, words_of), chunks = chunk_tokenizer(pack), id_map()
    each = [to_ids(split(text), chunks) for text in documents]
    running, document = np.concatenate(each), np.arange(len(each)).repeat(list(map(len, each)))

    found, counts = words_of(list(chunks))
    written = id_map()
    words = to_ids(map(partial(normalize, "NFC"), found), written)
    sizes = np.array(counts, np.intp)
    starts, sizes = (sizes.cumsum() - sizes)[running], sizes[running]
    return list(written), words[ranges(starts, sizes)], document.repeat(sizes)


def _sum_entries(parts: Sequence[tuple[Ints, Ints, int]]) -> SparseCounts:
    """Add up (rows, columns, weight). Packed in one number, all three get sorted in one go."""
    weights = np.array([weight for _, _, weight in parts])
    # 28 bits each for the row and the column, and 7 for the part.
    keys = np.concatenate([r << 35 | c << 7 | n for n, (r, c, _) in enumerate(parts)])
    keys.sort()
    cells = keys >> 7
    firsts = run_lengths(cells)[0]
    cells, values = cells[firsts], np.add.reduceat(weights[keys & 127], firsts)
    return SparseCounts(
        (cells >> 28).astype(np.int32), (cells & 2**28 - 1).astype(np.int32), values
    )
