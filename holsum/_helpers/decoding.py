"""From a file to its bytes, within the limit on input, and from bytes to text."""

import gzip
import math
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase, BufferedReader, TextIOWrapper
from pathlib import Path
from typing import IO, TextIO

from holsum.errors import HolsumError, UsageError, too_large

_DEFAULT_MB = 100
_CHUNK = 1 << 20
GZIP = b"\x1f\x8b"

Stream = IO[bytes] | BufferedIOBase


def byte_limit(max_mb: float | None = None) -> int:
    """The most bytes to take in: `max_mb`, else HOLSUM_MAX_MB, else 100 megabytes."""
    given = (os.environ.get("HOLSUM_MAX_MB") or _DEFAULT_MB) if max_mb is None else max_mb
    try:
        if 0 < float(given) < math.inf:
            return round(float(given) * 1e6)
    except (TypeError, ValueError):
        pass
    name = "HOLSUM_MAX_MB" if max_mb is None else "max_mb"
    raise UsageError(f"{name} is {given!r}; give a number of megabytes above 0")


def read_text(
    path: str | os.PathLike[str], encoding: str | None = None, max_mb: float | None = None
) -> str:
    """A text file's characters, unaltered. The encoding is detected unless it is given.

    A file named *.gz is unpacked. One of more than `max_mb` megabytes is refused.
    """
    data = read_bytes(Path(path), byte_limit(max_mb), unpack=is_gzip(Path(path)))
    return decode(data, str(path), encoding)


@contextmanager
def open_text(
    path: str | os.PathLike[str], encoding: str | None = None, errors: str = "strict"
) -> Iterator[TextIO]:
    """A text file of any size, gzipped or not, to read a little at a time.

    The encoding is detected from the first megabyte unless it is given. `errors` is as for `open`.
    """
    with (
        file_errors(path),
        Path(path).open("rb") as file,
        text_stream(file, str(path), encoding, errors) as text,
    ):
        yield text


@contextmanager
def text_stream(
    file: BufferedIOBase, name: str, encoding: str | None, errors: str = "strict"
) -> Iterator[TextIO]:
    """As `open_text`, for an open file, which may be a pipe."""
    check_encoding(encoding)
    buffered = BufferedReader(file, _CHUNK)
    opening = buffered.peek()
    if packed := opening.startswith(GZIP):
        opening = zlib.decompressobj(wbits=31).decompress(opening, _CHUNK)
    encoding = encoding or _encoding_of(opening)
    if encoding is None:
        raise HolsumError(f"{name}: not a text file; convert it to text first")
    data = gzip.GzipFile(fileobj=buffered) if packed else buffered
    try:
        with buffered, TextIOWrapper(data, encoding, errors) as text:
            yield text
    except UnicodeError as error:
        raise _undecodable(name, encoding, error) from error


def read_bytes(path: Path, limit: int, unpack: bool = False) -> bytes:
    with file_errors(path), (gzip.open if unpack else open)(path, "rb") as stream:
        if path.stat().st_size > limit:
            raise too_large(path, limit)
        return b"".join(chunks(stream, str(path), limit))


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    check_encoding(encoding)
    encoding = encoding or _encoding_of(data)
    if encoding is None:
        raise HolsumError(f"{name}: not text, nor a format with a reader; convert it to text")
    try:
        return data.decode(encoding).removeprefix("\N{BYTE ORDER MARK}")
    except UnicodeError as error:
        raise _undecodable(name, encoding, error) from error


def _encoding_of(data: bytes) -> str | None:
    """None if the bytes are not text."""
    from chardet import EncodingEra, detect

    # With the code pages of DOS and old Macs among the candidates, more Windows files are misread.
    eras = EncodingEra.MODERN_WEB | EncodingEra.LEGACY_ISO
    found = detect(data, encoding_era=eras, max_bytes=len(data) or 1, prefer_superset=True)
    # An opening in ASCII says nothing of the rest of a file.
    return "utf-8" if found["encoding"] == "Windows-1252" and data.isascii() else found["encoding"]


def _undecodable(name: str, encoding: str, error: UnicodeError) -> HolsumError:
    place = ""
    if isinstance(error, UnicodeDecodeError):
        before = error.object[max(error.start - 40, 0) : error.start].decode(encoding, "ignore")
        place = f" (byte 0x{error.object[error.start]:02X} after {before!r})"
    return HolsumError(
        f"{name}: not {encoding} text{place}; correct it, or name its encoding (--encoding)"
    )


def check_encoding(encoding: str | None) -> None:
    try:
        "".encode(encoding or "utf-8")
    except (LookupError, ValueError):
        raise UsageError(f"unknown encoding {encoding!r}; try utf-8 or cp1252") from None


def is_gzip(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def chunks(stream: Stream, name: str, limit: int) -> Iterator[bytes]:
    """A stream's bytes, until it ends or passes the limit."""
    size = 0
    while chunk := stream.read(_CHUNK):
        size += len(chunk)
        if size > limit:
            raise too_large(name, limit)
        yield chunk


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
