"""Putting a space on disk, all of it or none."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from ..errors import HolsumError
from ..vectors import Ints
from . import format
from .census import Counts
from .random_indexing import unit
from .stored import BLOCK


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A draft that takes the place of `path` once it is complete and on the disk.

    It is opened before the work begins, so a bad path fails at once and a second writer is refused.
    """
    try:
        _protect(path)
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{target.name}.draft")
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT, 0o666), "wb") as file:
            _claim(file, draft, path)
            try:
                file.truncate()
                yield file
                file.flush()
                os.fsync(file.fileno())
                if target.exists():
                    shutil.copymode(target, draft)
                draft.replace(target)
            except BaseException:
                draft.unlink(missing_ok=True)
                raise
    except OSError as error:
        raise HolsumError(
            f"{path}: cannot write it ({error.strerror}), so nothing was changed;"
            " check the folder and the room on the disk"
        ) from error
    except MemoryError as error:
        raise HolsumError(f"{path}: too large for this memory; use fewer --dimensions") from error


def _protect(path: Path) -> None:
    if path.is_file():
        with path.open("rb") as file:
            if format.SIGNATURE.startswith(file.read(len(format.SIGNATURE))):
                return
    if path.exists():
        raise HolsumError(f"{path}: exists and is not a word space; remove it or name another file")


def _claim(file: BinaryIO, draft: Path, path: Path) -> None:
    """The lock ends with the process, so the draft of one that was killed is simply reused."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if os.path.samestat(os.fstat(file.fileno()), draft.stat()):
                return
        except (BlockingIOError, PermissionError, FileNotFoundError):
            pass
        raise HolsumError(f"{path}: another process is writing it; try again when that is done")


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
        "terms": format.packed([counts.terms[n] for n in order.tolist()]),
        "forms": format.packed([counts.forms[n] for n in forms]),
        "form_terms": rows[counts.form_terms[forms]],
        "form_counts": counts.form_counts[forms],
    }
    mean, shares = np.zeros(info.dimensions), counts.occurrences / arrays["occurrences"].sum()

    def blocks() -> Iterator[NDArray[Any]]:
        """`mean` is added up on the way, and is written last."""
        for at in range(0, len(order), BLOCK):
            part = order[at : at + BLOCK]
            yield (block := vectors[part])
            mean[:] += np.einsum("i,ij->j", shares[part], unit(block.astype(float)))

    info = replace(info, documents=counts.documents, words=counts.words, terms=len(order))
    number: Any = vectors.dtype.newbyteorder("<").str
    header = format.Header(info, number, len(forms), len(arrays["terms"]), len(arrays["forms"]))
    whole = {name: [array] for name, array in arrays.items()}
    format.write(file, header, {**whole, "vectors": blocks(), "mean": [mean]})
