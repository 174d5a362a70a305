"""Loading a whole corpus, so that a malformed task is met before any work."""

import os
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from holsum.contracts.task import Task
from holsum.errors import HolsumError
from holsum.io.corpora import read_corpus
from holsum.packs import Pack

File = str | os.PathLike[str]


@dataclass(frozen=True)
class Corpus:
    """Holds tasks with distinct ids. `path` is as the user gave it, or "TASKS" if there is none."""

    path: str
    tasks: Sequence[Task]


def load_corpus(
    corpus: File | Iterable[Task],
    pack: Pack | None,
    encoding: str | None,
    max_mb: float | None,
    **columns: Any,
) -> Corpus:
    """Read every task of a corpus, and check that there are some and that their ids differ."""
    path = "TASKS"
    if isinstance(corpus, str | os.PathLike):
        path, corpus = os.fspath(corpus), read_corpus(corpus, pack, encoding, max_mb, **columns)
    tasks: dict[str, Task] = {}
    for given in corpus:
        task = replace(given, id=normal_id(given.id))
        if tasks.setdefault(task.id, task) is not task:
            raise HolsumError(f"{task.origin or path}: the id {task.id!r} is taken; give another")
    if not tasks:
        raise HolsumError(f"{path}: the corpus has no tasks; check the path")
    return Corpus(path, list(tasks.values()))


def normal_id(given: object) -> str:
    """Return an id in composed form. Ids come from file names, which some systems decompose."""
    return unicodedata.normalize("NFC", str(given))
