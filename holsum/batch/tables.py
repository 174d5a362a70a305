"""Makes a batch's tasks of a table's rows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from unicodedata import normalize

from holsum._helpers.notes import note
from holsum.contracts.document import Document
from holsum.contracts.task import Task
from holsum.errors import UsageError, suggestion


def row_tasks(rows: Sequence[Document], prefix: str) -> Iterator[Task]:
    """Yield a task for each row. Its id is its `id` cell, or else `prefix` and its number."""
    id_column = _find_column(rows[0], "id")
    for number, row in enumerate(rows, 1):
        given = _cell(row, id_column) if id_column else ""
        error = None if row.text.strip() else f"{row.name}: the cell is blank"
        yield Task(given or f"{prefix}{number}", [row], error=error)


def group_tasks(rows: Sequence[Document], table: str, group_by: str, prefix: str) -> Iterator[Task]:
    """Yield a task for each value of the column `group_by`, in the order of their first rows."""
    if (column := _find_column(rows[0], group_by)) is None:
        others = rows[0].fields
        remedy = suggestion(group_by, others) if others else "it has only the column of texts"
        raise UsageError(f"{table}: no other column is named {group_by!r} to group by; {remedy}")
    groups: dict[str, list[Document]] = {}
    for row in rows:
        value = normalize("NFC", " ".join(_cell(row, column).split()))
        groups.setdefault(value, []).append(replace(row, fields={column: value}))
    spellings: dict[str, str] = {}
    for value, group in groups.items():
        # Codes may differ only in case, so such values are not merged.
        if (first := spellings.setdefault(normalize("NFKC", value).casefold(), value)) != value:
            note(f"{table}: {first!r} and {value!r} are separate groups; is one misspelt?")
        filled = [row for row in group if row.text.strip()]
        error = None if filled else f"{table}: every cell is blank where {column} is {value!r}"
        yield Task(f"{prefix}{value}", filled or group, error=error)


def _find_column(row: Document, name: str) -> str | None:
    """Return the column of this name, or else one that differs only in case and outer spaces."""
    columns = list(row.fields or ())
    alike = (column for column in columns if column.strip().casefold() == name.strip().casefold())
    return name if name in columns else next(alike, None)


def _cell(row: Document, column: str) -> str:
    return (row.fields or {}).get(column, "").strip()
