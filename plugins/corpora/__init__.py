"""Corpus layouts that serve every language: files of records, and folders made by hand."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from holsum import Pack, Task, hookimpl

_BESIDE_DOCUMENTS = ("references", "extracts", "queries")
_JSON_LINES = (".jsonl", ".ndjson")
_TABLES = (".csv", ".tsv", ".json", ".parquet")


@hookimpl(trylast=True)
def holsum_corpus_reader(
    pack: Pack, path: Path, encoding: str | None, limit: int, columns: Mapping[str, Sequence[str]]
) -> Iterator[Task] | None:
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    # Where only texts are wanted, a table is a document for the file readers, not a corpus.
    if path.is_file() and (suffix in _JSON_LINES or (suffix in _TABLES and columns)):
        from .formats import read_records
        from .records import to_tasks

        return to_tasks(path, read_records(path, suffix, encoding, limit, columns), columns)
    if (path / "documents").is_dir() and any((path / kind).is_dir() for kind in _BESIDE_DOCUMENTS):
        from .folders import read_folders

        return read_folders(path, pack, encoding, limit)
    return None
