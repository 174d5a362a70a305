"""Copies pipes and uploads to temporary files, since readers take paths."""

import gzip
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from holsum._helpers.files import GZIP_MAGIC, Stream, file_errors, read_chunks, starts_with
from holsum._helpers.notes import alias
from holsum.errors import HolsumError


@contextmanager
def temporary_copy(stream: Stream, name: str, suffix: str, limit: int) -> Iterator[Path]:
    """Copy a stream, unpacked if it is gzipped, to a file whose name ends in `suffix`.

    Notes and errors call that file `name`.
    """
    from tempfile import TemporaryDirectory

    if not re.fullmatch(r"\.\w{1,20}", suffix):  # An upload's name may be anything.
        suffix = ""
    with file_errors(name), TemporaryDirectory(prefix="holsum-") as folder:
        packed, copy = Path(folder, "packed"), Path(folder, f"input{suffix}")
        _copy(stream, copy, name, limit)
        if starts_with(copy, GZIP_MAGIC):
            with gzip.open(copy.rename(packed)) as unpacked:
                _copy(unpacked, copy, name, limit)
            if starts_with(copy, GZIP_MAGIC):
                raise HolsumError(f"{name}: gzip nested in gzip; unpack it first")
        with alias(copy, name):
            yield copy


def _copy(stream: Stream, path: Path, name: str, limit: int) -> None:
    with path.open("wb") as copy:
        copy.writelines(read_chunks(stream, name, limit))
