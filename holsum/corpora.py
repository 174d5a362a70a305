"""Corpora, through the reader that knows their layout."""

import os
from collections.abc import Iterator
from pathlib import Path

from .errors import HolsumError
from .packs import GENERIC, Pack, load_pack
from .task import Task


def read_corpus(path: str | os.PathLike[str], pack: Pack | None = None) -> Iterator[Task]:
    """The tasks of a corpus, lazily. A layout particular to one language needs its `pack`."""
    path = Path(path)
    if not path.exists():
        raise HolsumError(f"{path}: no such file or folder; check the path")
    tasks = (pack or load_pack(GENERIC)).read_corpus(path)
    if tasks is None:
        raise HolsumError(f"{path}: no corpus reader knows this layout; name its language with -l")
    return iter(tasks)
