"""Turns bytes into text, and says so whenever the encoding is a guess or a byte is lost."""

import codecs
import gzip
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase, BufferedReader, TextIOWrapper
from pathlib import Path
from typing import Any, TextIO

from holsum.errors import HolsumError, UsageError

from .files import CHUNK, GZIP_MAGIC, byte_limit, file_errors, is_gzip, read_bytes
from .notes import note

_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_NOT_FOR_FILES = {"idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape"}
"""Python's text codecs that are not character encodings."""
_ESCAPED_BYTE = re.compile("[\udc80-\udcff]")


def read_text(
    path: str | os.PathLike[str],
    encoding: str | None = None,
    max_mb: float | None = None,
    *,
    limit: int | None = None,
    charset: str | None = None,
) -> str:
    """Return a text file's characters, with its line ends as they are.

    The encoding is the first of these: `encoding`, that of a byte order mark, `charset`, and a
    detected one. Detecting anything but Unicode logs a note. So does a byte that is not in a
    `charset` or in `encoding="utf-8"`; it becomes U+FFFD.

    Args:
        path: The file. One named `*.gz` is unpacked.
        encoding: The encoding that the user named, if any.
        max_mb: The most megabytes to read. Default: `HOLSUM_MAX_MB`, or else 100.
        limit: The most bytes to read, as a hook is given it, in place of `max_mb`.
        charset: The encoding that the format settles or the file declares, if any. An unknown one
            is ignored.

    Returns:
        The text, without a byte order mark.

    Raises:
        HolsumError: The file is missing, too large, not text, or not in `encoding`.
        UsageError: `encoding` is unknown.

    Example:
        >>> text = holsum.read_text("examples/tide-mill.txt")
    """
    path = Path(path)
    data = read_bytes(path, byte_limit(max_mb) if limit is None else limit, is_gzip(path))
    return decode(data, str(path), encoding, charset)


@contextmanager
def open_text(
    path: str | os.PathLike[str],
    encoding: str | None = None,
    errors: str | None = None,
    *,
    charset: str | None = None,
) -> Iterator[TextIO]:
    """Open a text file of any size, gzipped or not, to read a little at a time.

    Args:
        path: The file.
        encoding: As for `read_text`. Detection sees only the first megabyte.
        errors: As for `open`. By default bad bytes are treated as in `read_text`.
        charset: As for `read_text`.

    Yields:
        The open file.

    Raises:
        HolsumError: The file is missing, not text, or not in its encoding.
        UsageError: `encoding` is unknown.

    Example:
        >>> with holsum.open_text("examples/tide-mill.txt") as file:
        ...     title = file.readline()
    """
    with (
        file_errors(path),
        Path(path).open("rb") as file,
        text_stream(file, str(path), encoding, errors, charset) as text,
    ):
        yield text


@contextmanager
def text_stream(
    file: BufferedIOBase,
    name: str,
    encoding: str | None,
    errors: str | None = None,
    charset: str | None = None,
) -> Iterator[TextIO]:
    """Do as `open_text` with an open file, which may be a pipe."""
    buffered = BufferedReader(file, CHUNK)
    opening = buffered.peek()
    if packed := opening.startswith(GZIP_MAGIC):
        opening = zlib.decompressobj(wbits=31).decompress(opening, CHUNK)
    encoding, lenient = _choose_encoding(opening, name, encoding, charset)
    if encoding is None:
        raise HolsumError(f"{name}: not a text file; convert it to text first")
    data = gzip.GzipFile(fileobj=buffered) if packed else buffered
    if lenient and errors is None:
        text: TextIO = _LenientReader(data, name, encoding)
    else:
        text = TextIOWrapper(data, encoding, errors)
    try:
        with buffered, text:
            yield text
    except UnicodeError as error:
        raise _undecodable(name, encoding, error) from error


def decode(data: bytes, name: str, encoding: str | None = None, charset: str | None = None) -> str:
    """Do as `read_text` with bytes. Messages call them `name`."""
    encoding, lenient = _choose_encoding(data, name, encoding, charset)
    if encoding is None:
        raise HolsumError(f"{name}: not text, nor a format with a reader; convert it to text")
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        if not (lenient and isinstance(error, UnicodeDecodeError)):
            raise _undecodable(name, encoding, error) from error
        before = error.object[: error.start].decode(encoding, "ignore")
        _note_replacement(name, encoding, before.count("\n") + 1, error.object[error.start], before)
        text = data.decode(encoding, "replace")
    return text.removeprefix("\N{BYTE ORDER MARK}")


def check_encoding(encoding: str | None) -> None:
    """Raise UsageError if files cannot be in the encoding that the user named."""
    if encoding and not _is_encoding(encoding):
        raise UsageError(f"unknown encoding {encoding!r}; try utf-8 or cp1252")


class _LenientReader(TextIOWrapper):
    """Replaces the bytes that are not in the encoding, and notes where the first one is."""

    def __init__(self, data: Any, name: str, encoding: str) -> None:
        super().__init__(data, encoding, "surrogateescape")
        self._name, self._line, self._noted = name, 1, False

    def read(self, size: int | None = -1, /) -> str:
        return self._replace(super().read(size))

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self._replace(super().readline(size))

    def _replace(self, text: str) -> str:
        if not text.isascii() and (found := _ESCAPED_BYTE.search(text)):
            if not self._noted:
                self._noted, before = True, text[: found.start()]
                line, byte = self._line + before.count("\n"), ord(found[0]) & 0xFF
                _note_replacement(self._name, self.encoding, line, byte, before)
            text = _ESCAPED_BYTE.sub("\N{REPLACEMENT CHARACTER}", text)
        self._line += text.count("\n")
        return text


def _choose_encoding(
    data: bytes, name: str, encoding: str | None, charset: str | None
) -> tuple[str | None, bool]:
    """Return the encoding, or None for what is not text, and whether to replace bad bytes."""
    check_encoding(encoding)
    if encoding:
        return encoding, codecs.lookup(encoding).name.startswith("utf-8")
    if charset and _is_encoding(charset):
        return (_detect(data, name) if data.startswith(_BYTE_ORDER_MARKS) else charset), True
    return _detect(data, name), False


def _detect(data: bytes, name: str) -> str | None:
    from chardet import EncodingEra, detect

    # With the code pages of DOS and old Macs among the candidates, more Windows files are misread.
    eras = EncodingEra.MODERN_WEB | EncodingEra.LEGACY_ISO
    found = detect(data, encoding_era=eras, max_bytes=len(data) or 1, prefer_superset=True)
    encoding = found["encoding"]
    if encoding == "Windows-1252" and data.isascii():
        return "utf-8"  # An opening in ASCII says nothing of the rest of a file.
    if encoding and not encoding.lower().startswith("utf"):
        note(
            f"{name} is not UTF-8 and is read as {encoding}; if letters look wrong, give"
            " --encoding (utf-8 replaces stray bytes)"
        )
    return encoding


def _is_encoding(name: str) -> bool:
    try:
        "".encode(name)  # This refuses codecs from bytes to bytes, such as hex.
    except (LookupError, ValueError):
        return False
    return codecs.lookup(name).name not in _NOT_FOR_FILES


def _note_replacement(name: str, encoding: str, line: int, byte: int, before: str) -> None:
    note(
        f"{name}: bytes that are not {encoding} were replaced; the first is on line {line}"
        f" ({_place(byte, before)})"
    )


def _undecodable(name: str, encoding: str, error: UnicodeError) -> HolsumError:
    place = ""
    if isinstance(error, UnicodeDecodeError):
        before = error.object[max(error.start - 40, 0) : error.start].decode(encoding, "ignore")
        place = f" ({_place(error.object[error.start], before)})"
    return HolsumError(
        f"{name}: not {encoding} text{place}; name its encoding with --encoding"
        " (utf-8 replaces stray bytes)"
    )


def _place(byte: int, before: str) -> str:
    return f"byte 0x{byte:02X} after {before[-40:]!r}"
