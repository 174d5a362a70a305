"""A layout to make by hand. The task NAME is made of files with that name:

documents/NAME.txt, or a folder documents/NAME/ of several; any format that has a reader
references/NAME.txt or NAME.PERSON.txt, or a folder references/NAME/
extracts/, as references/: the sentences that a person chose
queries/NAME.txt
"""

from collections.abc import Collection, Iterator
from pathlib import Path

from holsum import HolsumError, Task, read_document

_LITTER = {"thumbs.db", "desktop.ini"}


def read_folders(root: Path, encoding: str | None, limit: int) -> Iterator[Task]:
    sources: dict[str, list[Path]] = {}
    for entry in _entries(root / "documents"):
        sources.setdefault(entry.name if entry.is_dir() else entry.stem, []).append(entry)
    references, extracts, queries = (
        _by_task(root / kind, sources) for kind in ("references", "extracts", "queries")
    )

    def texts(files: list[Path]) -> list[str]:
        return [read_document(file, encoding, limit / 1e6).text for file in files]

    for name, entries in sources.items():
        files = [file for entry in entries for file in _files(entry)]
        yield Task(
            name,
            [read_document(file, encoding, limit / 1e6) for file in files],
            texts(references[name]),
            query=" ".join(" ".join(texts(queries[name])).split()) or None,
            extracts=texts(extracts[name]),
            origin=str(entries[0]),
        )


def _by_task(folder: Path, names: Collection[str]) -> dict[str, list[Path]]:
    """A file belongs to the task with the longest name that its own begins with, up to a dot."""
    files: dict[str, list[Path]] = {name: [] for name in names}
    for entry in _entries(folder):
        name = entry.name
        while name and name not in files:
            name = name.rpartition(".")[0]
        if not name:
            raise HolsumError(
                f"{entry}: no document has this name; call it NAME.txt or NAME.PERSON.txt,"
                " after documents/NAME.txt"
            )
        files[name] += _files(entry)
    return files


def _files(entry: Path) -> list[Path]:
    return [f for inner in _entries(entry) for f in _files(inner)] if entry.is_dir() else [entry]


def _entries(folder: Path) -> list[Path]:
    """Without what systems and editors leave behind."""
    return sorted(
        entry
        for entry in folder.glob("[!.~]*")
        if entry.name.lower() not in _LITTER and not entry.name.endswith("~")
    )
