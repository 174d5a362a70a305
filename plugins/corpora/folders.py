"""A layout to make by hand. The task NAME is made of files with that name:

documents/NAME.txt, or a folder documents/NAME/ of several; any format that has a reader
references/NAME.txt or NAME.PERSON.txt, or a folder references/NAME/
extracts/, as references/: the sentences that a person chose, their numbers, or a label for each
queries/NAME.txt
"""

import logging
import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path

from holsum import HolsumError, Pack, Task, files_in, read_document, split

from .extracts import numbers_in

_People = list[tuple[str, Path]]
"""The files of one task, each after its person's name, which may be empty."""


def read_folders(root: Path, pack: Pack, encoding: str | None, limit: int) -> Iterator[Task]:
    """Yield a task for each file or folder in `documents`."""
    sources: dict[str, list[Path]] = {}
    for parts, file in _files(root / "documents"):
        sources.setdefault(parts[0], []).append(file)
    references, extracts, queries = (
        _by_task(root / kind, sources) for kind in ("references", "extracts", "queries")
    )

    def texts(files: _People) -> list[str]:
        return [read_document(file, encoding, limit=limit).text for _, file in files]

    lowest = set()
    for name, files in sources.items():
        documents = [read_document(file, encoding, limit=limit) for file in files]
        chosen = [numbers_in(text) or text for text in texts(extracts[name])]
        numbered = [extract for extract in chosen if not isinstance(extract, str)]
        lowest |= set(map(min, numbered))
        language = None if pack.code == "und" else pack
        sentences = split(documents, language, max_mb=limit / 1e6) if numbered else []
        people = [person for person, _ in extracts[name] or references[name]]
        yield Task(
            name,
            documents,
            texts(references[name]),
            query=" ".join(" ".join(texts(queries[name])).split()) or None,
            sentences=[sentence.text for sentence in sentences],
            extracts=chosen,
            origin=str(files[0] if len(files) == 1 else files[0].parent),
            people=people if all(people) else (),
        )
    if lowest and 0 not in lowest:
        message = "%s: no extract has sentence 0; numbers count from 0, as `index` does in"
        logging.getLogger("holsum").warning(f"{message} `holsum split --format json`", root)


def _by_task(folder: Path, names: Collection[str]) -> dict[str, _People]:
    """Give each file to the task with the longest name that its own begins with, up to a dot."""
    found: dict[str, _People] = {name: [] for name in names}
    for (first, *inner), file in _files(folder):
        # The extension counts too, since `a.1` may be the task's whole name.
        name = first if inner else first + Path(file.name.removesuffix(".gz")).suffix
        while name and name not in found:
            name = name.rpartition(".")[0]
        if not name:
            raise HolsumError(
                f"{file}: no document has this name; call it NAME.txt or NAME.PERSON.txt,"
                " after documents/NAME.txt"
            )
        found[name].append((inner[-1] if inner else first[len(name) + 1 :], file))
    return found


def _files(folder: Path) -> Iterator[tuple[list[str], Path]]:
    """Yield each file after the parts of its path in `folder`, composed and without extension."""
    for file in files_in(folder) if folder.is_dir() else ():
        bare = file.with_suffix("") if file.suffix.lower() == ".gz" else file
        parts = bare.with_suffix("").relative_to(folder).parts
        yield [unicodedata.normalize("NFC", part) for part in parts], file
