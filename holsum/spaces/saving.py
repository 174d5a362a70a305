"""Puts a space on disk, all of it or none."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from holsum._helpers.arrays import Ints
from holsum._helpers.atomic_write import atomic_write
from holsum._helpers.files import file_errors
from holsum.errors import HolsumError

from . import format
from .random_indexing import unit
from .stored import BLOCK
from .vocabulary import Counts


@contextmanager
def space_draft(path: Path) -> Iterator[BinaryIO]:
    """Do as `atomic_write`, but what stands at `path` must be a space, or the start of one."""
    with file_errors(path):
        if path.is_file():
            with path.open("rb") as old:
                if not format.SIGNATURE.startswith(old.read(len(format.SIGNATURE))):
                    raise HolsumError(
                        f"{path}: exists and is not a word space; remove it or name another file"
                    )
    try:
        with atomic_write(path) as file:
            yield file
    except MemoryError as error:
        raise HolsumError(f"{path}: too large for this memory; use fewer --dimensions") from error


def save(
    file: BinaryIO, info: format.Info, counts: Counts, vectors: NDArray[Any], kept: Ints
) -> None:
    """Write the terms `kept`. The bytes do not depend on the order in which they were met."""
    keys = format.keys(counts.terms)
    order = kept[keys[kept].argsort()]
    rows = np.full(len(keys), -1)
    rows[order] = np.arange(len(order))
    forms = np.flatnonzero(rows[counts.form_terms] >= 0).tolist()
    forms.sort(key=counts.forms.__getitem__)
    arrays = {
        "keys": keys[order],
        "occurrences": counts.occurrences[order],
        "document_frequencies": counts.document_frequencies[order],
        "terms": format.pack_strings([counts.terms[n] for n in order.tolist()]),
        "forms": format.pack_strings([counts.forms[n] for n in forms]),
        "form_terms": rows[counts.form_terms[forms]],
        "form_counts": counts.form_counts[forms],
    }
    mean, shares = np.zeros(info.dimensions), counts.occurrences / arrays["occurrences"].sum()

    def blocks() -> Iterator[NDArray[Any]]:
        """Yield the vectors, and add up `mean` on the way: it is written last."""
        for at in range(0, len(order), BLOCK):
            part = order[at : at + BLOCK]
            yield (block := vectors[part])
            mean[:] += np.einsum("i,ij->j", shares[part], unit(block.astype(float)))

    info = replace(info, documents=counts.documents, words=counts.words, terms=len(order))
    number: Any = vectors.dtype.newbyteorder("<").str
    header = format.Header(info, number, len(forms), len(arrays["terms"]), len(arrays["forms"]))
    whole = {name: [array] for name, array in arrays.items()}
    format.write(file, header, {**whole, "vectors": blocks(), "mean": [mean]})
