"""Corpora, through the reader that knows their layout."""

import os
from collections.abc import Iterator
from pathlib import Path

from holsum._helpers.decoding import byte_limit
from holsum.contracts.task import Task
from holsum.errors import HolsumError
from holsum.packs import GENERIC, Pack, load_pack


def read_corpus(
    path: str | os.PathLike[str],
    pack: Pack | None = None,
    encoding: str | None = None,
    max_mb: float | None = None,
) -> Iterator[Task]:
    """The tasks of a corpus, lazily. A layout particular to one language needs its `pack`."""
    return map(_sound, read_tasks(Path(path), pack, encoding, max_mb))


def read_tasks(
    path: Path, pack: Pack | None = None, encoding: str | None = None, max_mb: float | None = None
) -> Iterator[Task]:
    """As `read_corpus`, but a malformed task comes in its turn, with its `error`."""
    if not path.exists():
        raise HolsumError(f"{path}: no such file or folder; check the path")
    tasks = (pack or load_pack(GENERIC)).read_corpus(
        path, encoding=encoding, limit=byte_limit(max_mb)
    )
    if tasks is None:
        raise HolsumError(
            f"{path}: no corpus reader knows this layout; give a .jsonl file or a folder that holds"
            " documents/ and references/, or name the corpus's language with -l"
        )
    return iter(tasks)


def _sound(task: Task) -> Task:
    if task.error:
        raise HolsumError(task.error)
    return task
