"""A worker's part in training: from a batch of documents to counts, all whole numbers."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from .. import registry
from ..packs import Pack
from ..vectors import Ints
from .lexicon import Counts
from .stored import analyse


@dataclass(frozen=True)
class Cells:
    """The entries of a sparse matrix, sorted by row."""

    rows: Ints
    columns: Ints
    values: Ints


@dataclass(frozen=True)
class Context:
    """What counts as a term's context: its document, or else the terms in a window.

    `before` and `after` are the weights of the terms 1, 2, ... steps from it.
    """

    before: tuple[int, ...] = ()
    after: tuple[int, ...] = ()


def count_batch(
    pack: Pack, raw: bool, context: Context, documents: Sequence[str]
) -> tuple[Counts, Cells]:
    """The batch's terms, numbered from 0, and the matrix of terms by contexts."""
    numbers: dict[str, int] = defaultdict(count().__next__)
    with registry.blame_plugins():
        running = [
            np.fromiter(map(numbers.__getitem__, words), np.intp, len(words))
            for words in map(pack.tokenize, documents)
        ]
        analysed = analyse(list(numbers), pack, raw)
    terms: dict[str, int] = defaultdict(count().__next__)
    term_of = np.array([-1 if stop else terms[term] for term, stop in analysed], np.intp)

    # For each running term, stop words left out: its number and its document.
    words = np.concatenate(running)
    places = np.flatnonzero(term_of[words] >= 0)
    term = term_of[words[places]]
    document = np.arange(len(running)).repeat([len(part) for part in running])[places]

    in_documents = _tally([(term, document, 1)])
    forms = np.flatnonzero(term_of >= 0)
    counts = Counts(
        documents=len(documents),
        words=len(words),
        terms=list(terms),
        occurrences=np.bincount(term, minlength=len(terms)),
        document_frequencies=np.bincount(in_documents.rows, minlength=len(terms)),
        forms=[form for form, (_, stop) in zip(numbers, analysed, strict=True) if not stop],
        form_terms=term_of[forms],
        form_counts=np.bincount(words)[forms],
    )
    if context == Context():
        return counts, in_documents

    pairs = []
    for steps in range(1, max(len(context.before), len(context.after)) + 1):
        together = document[:-steps] == document[steps:]
        left, right = term[:-steps][together], term[steps:][together]
        pairs += [(left, right, weight) for weight in context.after[steps - 1 : steps]]
        pairs += [(right, left, weight) for weight in context.before[steps - 1 : steps]]
    return counts, _tally(pairs)


def _tally(parts: Sequence[tuple[Ints, Ints, int]]) -> Cells:
    """Add up (rows, columns, weight). Packed in one number, all three get sorted in one go."""
    weights = np.array([weight for _, _, weight in parts])
    # 28 bits each for the row and the column, and 7 for the part.
    keys = np.concatenate([r << 35 | c << 7 | n for n, (r, c, _) in enumerate(parts)])
    keys.sort()
    cells = keys >> 7
    firsts = np.flatnonzero(np.diff(cells, prepend=-1))
    cells, values = cells[firsts], np.add.reduceat(weights[keys & 127], firsts)
    return Cells((cells >> 28).astype(np.int32), (cells & 2**28 - 1).astype(np.int32), values)
