"""Reads a file's bytes within the limit on input, and turns system errors into one line."""

import gzip
import math
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path
from typing import IO

from holsum.errors import HolsumError, UsageError, too_large

GZIP_MAGIC = b"\x1f\x8b"
CHUNK = 1 << 20
_DEFAULT_MB = 100

Stream = IO[bytes] | BufferedIOBase


def byte_limit(max_mb: float | None = None) -> int:
    """Return the most bytes to take in: `max_mb`, else HOLSUM_MAX_MB, else 100 megabytes.

    Users give megabytes. Past this function every limit is in bytes, and is called `limit`.
    """
    given = (os.environ.get("HOLSUM_MAX_MB") or _DEFAULT_MB) if max_mb is None else max_mb
    try:
        if 0 < float(given) * 1e6 < math.inf:
            return round(float(given) * 1e6)
    except (TypeError, ValueError):
        pass
    name = "HOLSUM_MAX_MB" if max_mb is None else "max_mb"
    raise UsageError(f"{name} is {given!r}; give a number of megabytes above 0")


def read_bytes(path: Path, limit: int, unpack: bool = False) -> bytes:
    """Return a file's bytes, or with `unpack` those that a gzip file holds."""
    with file_errors(path), (gzip.open if unpack else open)(path, "rb") as stream:
        if path.stat().st_size > limit:
            raise too_large(path, limit)
        return b"".join(read_chunks(stream, str(path), limit))


def read_chunks(stream: Stream, name: str, limit: int) -> Iterator[bytes]:
    """Yield a stream's bytes a megabyte at a time, and raise once they pass the limit."""
    size = 0
    while chunk := stream.read(CHUNK):
        size += len(chunk)
        if size > limit:
            raise too_large(name, limit)
        yield chunk


def starts_with(path: Path, opening: bytes) -> bool:
    """Tell whether a file begins with these bytes."""
    with path.open("rb") as file:
        return file.read(len(opening)) == opening


def is_gzip(path: Path) -> bool:
    """Tell whether a file is named as a gzip file."""
    return path.suffix.lower() == ".gz"


@contextmanager
def file_errors(name: object, remedy: str = "check the path") -> Iterator[None]:
    """Turn what the file system and gzip raise into an error that names the file."""
    try:
        yield
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise HolsumError(f"{name}: damaged, or not a gzip file; get a new copy") from error
    except BrokenPipeError:
        raise
    except OSError as error:
        raise HolsumError(f"{name}: {error.strerror or error}; {remedy}") from error
