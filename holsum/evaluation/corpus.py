"""Loading a whole corpus, so that a malformed task is met before any work."""

import os
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from holsum._helpers.notes import held_notes
from holsum.contracts.task import Task
from holsum.errors import HolsumError, UsageError
from holsum.io.corpora import read_corpus
from holsum.io.paths import is_folder
from holsum.packs import Pack

from .notes import Notes

File = str | os.PathLike[str]
Corpora = File | Iterable[Task] | Iterable[File] | Mapping[str, File | Iterable[Task]]


@dataclass(frozen=True)
class Corpus:
    """Holds tasks with distinct ids. `path` is as the user gave it, or "TASKS" if there is none."""

    path: str
    tasks: Sequence[Task]


def load_corpora(corpora: Corpora, *how: Any, **columns: Any) -> dict[str, Corpus]:
    """Load one corpus or several, by name. The other arguments are those of `load_corpus`."""
    if not (named := _named(corpora)):
        raise UsageError("no corpus was given")
    return {name: load_corpus(corpus, *how, **columns) for name, corpus in named.items()}


def load_corpus(
    corpus: File | Iterable[Task],
    pack: Pack | None,
    encoding: str | None,
    max_mb: float | None,
    notes: Notes,
    **columns: Any,
) -> Corpus:
    """Read every task of a corpus, and check that there are some and that their ids differ."""
    path = "TASKS"
    if isinstance(corpus, str | os.PathLike):
        path = os.fspath(corpus)
        with held_notes() as logged:
            corpus = list(read_corpus(path, pack, encoding, max_mb, **columns))
        # There may be a note for each of a thousand files. Those that end alike are of a kind.
        for message in dict.fromkeys(logged):
            notes.add(f"notes that end in “{' '.join(message.split()[-4:])}”", message)
    tasks: dict[str, Task] = {}
    for given in corpus:
        task = replace(given, id=normal_id(given.id))
        if tasks.setdefault(task.id, task) is not task:
            raise HolsumError(f"{task.origin or path}: the id {task.id!r} is taken; give another")
    if not tasks:
        notes.tell()
        raise HolsumError(f"{path}: the corpus has no tasks; give one that holds texts")
    return Corpus(path, list(tasks.values()))


def normal_id(given: object) -> str:
    """Return an id in composed form. Ids come from file names, which some systems decompose."""
    return unicodedata.normalize("NFC", str(given))


def _named(corpora: Corpora) -> Mapping[str, File | Iterable[Task]]:
    """Name each corpus: by its file without the extension, or by its path if two are then alike."""
    if isinstance(corpora, Mapping):
        return corpora
    given: list[Any] = [corpora] if isinstance(corpora, str | os.PathLike) else list(corpora)
    if not given or not all(isinstance(item, str | os.PathLike) for item in given):
        return {"TASKS": given}
    paths = list(map(os.fspath, given))
    if len(set(map(os.path.realpath, paths))) < len(paths):
        raise UsageError("a corpus is given twice; name each once")
    names = [Path(path).name if is_folder(path) else stem_of(path) for path in paths]
    return dict(zip(names if len(set(names) - {""}) == len(paths) else paths, paths, strict=True))


def stem_of(path: File) -> str:
    """Return a file's name without its extension: `a` for `a.csv` and for `a.csv.gz`."""
    path = Path(path)
    return Path(path.stem).stem if path.suffix.lower() == ".gz" else path.stem
