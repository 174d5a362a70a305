"""CSV and TSV: a document for each row, from one column."""

from itertools import islice
from pathlib import Path

from holsum import Document, HolsumError, read_table

_SAMPLE_ROWS = 100


def read(path: Path, encoding: str | None, limit: int, column: str | None) -> list[Document]:
    """Read a column. A blank cell gives an empty document, and the other cells are its fields."""
    if column is None:
        column = _only_column(path, encoding)
    rows = [
        Document(cells.pop(column), f"{path}, row {number}", headings=(), fields=cells)
        for number, cells in read_table(path, [column], encoding)
    ]
    if not rows:
        raise _no_rows(path)
    return rows


def _only_column(path: Path, encoding: str | None) -> str:
    rows = [cells for _, cells in islice(read_table(path, (), encoding), _SAMPLE_ROWS)]
    if not rows:
        raise _no_rows(path)
    names = sorted(rows[0], key=lambda name: -sum(len(cells[name]) for cells in rows))
    if len(names) > 1:
        listed = ", ".join(repr(name[:40]) for name in names[:20])
        raise HolsumError(f"{path}: a table; name its text with --column, one of {listed}")
    return names[0]


def _no_rows(path: Path) -> HolsumError:
    return HolsumError(f"{path}: no rows below its header; check the path")
