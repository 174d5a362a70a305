"""Reading the records of a JSON Lines, JSON, CSV, TSV or Parquet file."""

import ast
import json
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

from holsum import HolsumError, open_text, read_table, read_text

from .columns import TEXTS, matching
from .records import Record

_UNDECODED = re.compile("[\udc80-\udcff]")
_LIST = re.compile(r"""\[\s*(?:['"\[]|\d+\s*[,\]])""")
_PARQUET_ROWS_AT_ONCE = 64


def read_records(
    path: Path, suffix: str, encoding: str | None, limit: int, columns: Mapping[str, Sequence[str]]
) -> Iterator[Record]:
    """Yield the records of a file, in the format that `suffix` names."""
    if suffix in (".csv", ".tsv"):
        return _table(path, encoding, [*chain(*columns.values())])
    if suffix == ".parquet":
        return _parquet(path)
    if suffix == ".json" and not _is_json_lines(path, encoding, limit):
        return _json(path, encoding, limit, columns.get("text", ()))
    return _json_lines(path, encoding, limit)


def _json_lines(path: Path, encoding: str | None, limit: int) -> Iterator[Record]:
    # Unless the user has named the encoding, a bad byte costs its own line.
    errors = None if encoding else "surrogateescape"
    with open_text(path, encoding, errors, charset="utf-8") as file:
        for number, line in enumerate(iter(lambda: file.readline(limit + 1), ""), 1):
            if len(line) > limit:
                size = f"{limit / 1e6:g} MB"
                raise HolsumError(f"{path}: a line is longer than {size}; raise --max-mb")
            # Files joined end to end keep their byte order marks.
            if (line := line.lstrip("\ufeff")).strip():
                yield Record(str(number), f"line {number}", _parse_line(line))


def _parse_line(line: str) -> Any:
    """Return a line's value, or a ValueError that says what is wrong with it."""
    if not line.isascii() and _UNDECODED.search(line):
        return ValueError("bytes that are not UTF-8 (see --encoding)")
    try:
        return json.loads(line, strict=False)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at")
        return ValueError(f"not one JSON object ({cause} at column {error.pos + 1})")
    except RecursionError:
        return ValueError("JSON that is nested too deeply")


def _is_json_lines(path: Path, encoding: str | None, limit: int) -> bool:
    """Tell whether a file's first line is a whole object, and there are more."""
    opening = list(islice(_json_lines(path, encoding, limit), 2))
    return len(opening) == 2 and isinstance(opening[0].values, dict)


def _json(path: Path, encoding: str | None, limit: int, named: Sequence[str]) -> Iterator[Record]:
    try:
        data = json.loads(read_text(path, encoding, limit=limit, charset="utf-8"), strict=False)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise HolsumError(f"{path}, {place}: not JSON ({error.msg}); correct the file") from None
    except RecursionError:
        raise HolsumError(f"{path}: JSON that is nested too deeply; correct the file") from None
    if isinstance(data, dict):
        data = _unwrapped(path, data, named)
    if isinstance(data, dict):
        return (Record(name, f"record {name!r}", values) for name, values in data.items())
    listed = data if isinstance(data, list) else [data]
    return (Record(str(n), f"record {n}", values) for n, values in enumerate(listed, 1))


def _unwrapped(path: Path, data: dict[str, Any], named: Sequence[str]) -> Any:
    """Return the records in a JSON object, as a list or by id."""
    values = list(data.values())
    match data:
        case {"columns": list(names), "data": [list(), *_] as rows}:  # A data frame, split.
            header = list(map(str, names))
            return [dict(zip(header, r, strict=False)) if isinstance(r, list) else r for r in rows]
    if not matching(data, named or TEXTS):
        lists = [key for key, v in data.items() if isinstance(v, list) and v and type(v[0]) is dict]
        if len(lists) > 1:
            raise HolsumError(f"{path}: it has several lists ({', '.join(lists)}); keep one")
        if lists:
            return data[lists[0]]
        return data if all(isinstance(value, dict) for value in values) else [data]
    # Data frames are saved a column at a time.
    if all(isinstance(value, dict) for value in values):
        return [{name: column.get(row) for name, column in data.items()} for row in values[0]]
    if all(isinstance(value, list) and len(value) == len(values[0]) for value in values) and not (
        data.keys() & {"documents", "sentences"}
    ):
        return [dict(zip(data, row, strict=True)) for row in zip(*values, strict=True)]
    return [data]


def _table(path: Path, encoding: str | None, named: Sequence[str]) -> Iterator[Record]:
    """Yield a table's rows. They are counted from 1 for their ids, as a batch counts them."""
    for number, (row, cells) in enumerate(read_table(path, named, encoding), 1):
        yield Record(str(number), f"row {row}", {k: _cell(v) for k, v in cells.items()})


def _cell(text: str) -> Any:
    """Return a cell's text, or the list that a data frame has written there."""
    if _LIST.match(text) and text.endswith("]"):
        with suppress(ValueError, RecursionError):
            return json.loads(text)
        with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            with warnings.catch_warnings(action="ignore"):
                value = ast.literal_eval(text)
            return value if isinstance(value, list) else text
    return text or None


def _parquet(path: Path) -> Iterator[Record]:
    try:
        from pyarrow import ArrowException, parquet
    except ImportError:
        raise HolsumError(f"{path}: Parquet needs pyarrow; install the `research` extra") from None
    try:
        with parquet.ParquetFile(path) as file:
            batches = file.iter_batches(_PARQUET_ROWS_AT_ONCE)
            for n, values in enumerate(chain.from_iterable(b.to_pylist() for b in batches), 1):
                yield Record(str(n), f"row {n}", values)
    except (ArrowException, OSError, ValueError) as error:
        raise HolsumError(f"{path}: damaged, or not a Parquet file; get a new copy") from error
