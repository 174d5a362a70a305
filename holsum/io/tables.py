"""CSV and TSV files, as spreadsheets save them."""

import csv
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from holsum._helpers.decoding import open_text
from holsum.errors import HolsumError

_SAMPLE_CHARACTERS = 1 << 20
_SAMPLE_ROWS = 1000
_HEADER_WITHIN_ROWS = 30
_MAX_CELL = 2**31 - 1
"""The most that the csv module takes on Windows. Its default is shorter than many documents."""
_SEPARATOR_HINT = re.compile(r'"?sep=.?"?\s*')
"""A first line that Excel understands, and does not show as a row."""


class _Dialect(NamedTuple):
    delimiter: str
    quotechar: str | None = '"'

    def rows(self, lines: Iterable[str]) -> Iterator[list[str]]:
        return csv.reader(
            lines,
            delimiter=self.delimiter,
            quotechar=self.quotechar,
            skipinitialspace=True,
            strict=True,
        )


# Scripts and databases write tab-separated files in which a quotation mark is only text.
_DIALECTS = (*map(_Dialect, ",;\t|"), _Dialect("\t", None))


def read_table(
    path: str | os.PathLike[str], columns: Sequence[str] = (), encoding: str | None = None
) -> Iterator[tuple[int, dict[str, str]]]:
    """Read the rows of a CSV or TSV file of any size, one at a time.

    Cells may be parted by commas, semicolons, tabs or bars. Blank rows and any title above the
    header are passed over.

    Args:
        path: The file, which may be gzipped.
        columns: The names of the columns that it must have, in any letter case.
        encoding: Its encoding, if that is not to be detected.

    Yields:
        A row's number as a spreadsheet shows it, and its cells by column name. The names in
        `columns` are spelt as they were given, and the rest as in the header.

    Raises:
        HolsumError: If a column is missing or stands twice, or a row is malformed.

    Example:
        ```python
        for number, cells in holsum.read_table("reviews.csv", ["review"]):
            print(number, cells["review"])
        ```
    """
    csv.field_size_limit(_MAX_CELL)
    with open_text(path, encoding) as file:
        sample = file.readlines(_SAMPLE_CHARACTERS)
        if sample:
            sample[0] = sample[0].removeprefix("\N{BYTE ORDER MARK}")
            if _SEPARATOR_HINT.fullmatch(sample[0]):
                del sample[0]
        dialect = max(_DIALECTS, key=lambda dialect: _fit(_sampled(dialect, sample), columns))
        number = _header_index(_sampled(dialect, sample), columns)
        rows = islice(dialect.rows(chain(sample, file)), number, None)
        try:
            header = next(rows, [])
            names = _column_names(path, header, columns)
            number += 1
            for row in rows:
                number += 1
                if _width(row) > len(names):
                    raise HolsumError(
                        f"{path}: row {number} has more cells than the header; "
                        f"put quotation marks round a cell that holds {dialect.delimiter!r}"
                    )
                # In a table of one column, only its quotation marks tell a blank cell from no row.
                if row != header and (_width(row) or len(row) == len(names) == 1):
                    cells = chain(map(str.strip, row), [""] * len(names))
                    yield number, dict(zip(names, cells, strict=False))
        except csv.Error as error:
            raise HolsumError(
                f"{path}: row {number + 1} has an unmatched quotation mark; "
                "close it, and double any within a cell"
            ) from error


def _sampled(dialect: _Dialect, lines: list[str]) -> list[list[str]]:
    """Return the first rows, up to any that the dialect can't parse."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows.extend(islice(dialect.rows(lines), _SAMPLE_ROWS))
    return rows


def _fit(rows: list[list[str]], columns: Sequence[str]) -> tuple[int, bool, int]:
    """Rank a dialect by the columns that it finds, then by the rows that match its header."""
    header, *body = rows[_header_index(rows, columns) :] or [[]]
    body = [row for row in body if row]
    matching = [row for row in body if len(row) == len(header)]
    several_columns = len(header) > 1 and 2 * len(matching) >= len(body)
    # Lines are counted, or a dialect would gain by cutting a quoted cell at its line breaks.
    lines = sum(1 + "".join(row).count("\n") for row in matching)
    return _found(header, columns), several_columns, lines


def _header_index(rows: list[list[str]], columns: Sequence[str]) -> int:
    """Find the first row that has the most of the columns and is too wide for a title."""
    rows = rows[:_HEADER_WITHIN_ROWS]
    widest = max(map(_width, rows), default=0)
    ranks = [(_found(row, columns), 2 * _width(row) > widest) for row in rows]
    return ranks.index(max(ranks)) if ranks else 0


def _column_names(path: object, header: list[str], columns: Sequence[str]) -> list[str]:
    """Name each column uniquely: as the caller does, else as the header does, else by number."""
    if not _width(header):
        raise HolsumError(f"{path}: no table in it; check the path")
    names = [" ".join(cell.split()) for cell in header]
    written = names.copy()
    for column in columns:
        places = [at for at, name in enumerate(written) if name == column]
        places = places or [at for at, name in enumerate(written) if _key(name) == _key(column)]
        if len(places) > 1:
            raise HolsumError(f"{path}: {len(places)} columns are named {column!r}; rename one")
        if not places:
            listed = ", ".join(repr(name[:40]) for name in written[:20] if name)
            raise HolsumError(f"{path}: no column {column!r}; choose from {listed}")
        names[places[0]] = column
    return [
        name if name and name not in names[:at] else f"column {at + 1}"
        for at, name in enumerate(names)
    ]


def _found(row: list[str], columns: Sequence[str]) -> int:
    return len(set(map(_key, columns)).intersection(map(_key, row)))


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())


def _width(row: list[str]) -> int:
    """Count the cells up to the last that is not blank."""
    return next((at for at in range(len(row), 0, -1) if row[at - 1].strip()), 0)
