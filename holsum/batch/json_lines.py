"""Stores a batch's records as JSON Lines, in a file that a kill can't spoil.

In a gzip file each record is a member of its own, so that the file is whole after any of them.
"""

import gzip
import json
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from holsum._helpers.files import GZIP_MAGIC, is_gzip, starts_with
from holsum._helpers.json_text import to_json
from holsum.errors import HolsumError

Record = dict[str, Any]
"""An `id`, either the keys of `Summary.to_dict` or an `error`, and a `fingerprint`."""

_OPENING = b'{"id": '
_RESULTS = {"similarity", "error"}
_BLOCK = 1 << 14


@contextmanager
def record_writer(path: Path, offset: int) -> Iterator[Callable[[Record], None]]:
    """Give a function that appends a record to the file, which is first cut at `offset`."""
    packed = starts_with(path, GZIP_MAGIC) if offset else is_gzip(path)
    with path.open("r+b" if offset else "wb") as file:
        if offset:
            file.truncate(file.seek(offset))

        def write(record: Record) -> None:
            line = f"{to_json(record)}\n".encode()
            file.write(gzip.compress(line, mtime=0) if packed else line)
            file.flush()

        yield write


def finished_records(path: Path) -> Iterator[tuple[Record, int]]:
    """Yield each whole record and the offset after it. A last one that was cut off is left out."""
    with path.open("rb") as file:
        lines = _packed_lines(file) if starts_with(path, GZIP_MAGIC[:1]) else _plain_lines(file)
        for number, (line, offset) in enumerate(lines, 1):
            if (record := _parse_record(line)) is None:
                raise HolsumError(
                    f"{path}, line {number}: not a batch's result; resume only a batch's own output"
                )
            yield record, offset


def is_batch_output(path: Path) -> bool:
    """Tell whether a file begins with a batch's record, or is empty."""
    try:
        with (gzip.open if starts_with(path, GZIP_MAGIC) else open)(path, "rb") as file:
            opening = file.read(len(_OPENING))
            if opening != _OPENING:  # This spares reading a long first line.
                return not opening
            return _parse_record(opening + file.readline()) is not None
    except (OSError, EOFError, zlib.error):
        return False


def _parse_record(line: bytes) -> Record | None:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return None
    is_record = isinstance(record, dict) and "id" in record and record.keys() & _RESULTS
    return record if is_record else None


def _is_cut_record(line: bytes) -> bool:
    """Tell whether a line is an unfinished record, and not a task without a line end."""
    # After a power cut, a file may end in zeros.
    if line.endswith(b"\n") or not _OPENING.startswith(line[: len(_OPENING)].rstrip(b"\0")):
        return False
    try:
        return bool(json.loads(line).keys() & _RESULTS)
    except (ValueError, RecursionError):
        return True


def _plain_lines(file: BinaryIO) -> Iterator[tuple[bytes, int]]:
    offset = 0
    for line in file:
        if not _is_cut_record(line):
            offset += len(line)
            yield line, offset


def _packed_lines(file: BinaryIO) -> Iterator[tuple[bytes, int]]:
    """Yield the lines of each whole gzip member, with the offset of the member's end."""
    data = b""
    while True:
        member, parts = zlib.decompressobj(wbits=31), []
        while not member.eof:
            if not (data := data or file.read(_BLOCK)):
                return
            try:
                parts.append(member.decompress(data))
            except zlib.error:
                if not (data + file.read()).endswith(b"\0" * 8):  # No power cut, but damage.
                    yield b"", 0
                return
            data = member.unused_data
        *lines, rest = b"".join(parts).split(b"\n")
        if rest and _is_cut_record(rest):  # A cut file that was gzipped afterwards.
            return
        for line in [*lines, rest] if rest else lines:
            yield line, file.tell() - len(data)
