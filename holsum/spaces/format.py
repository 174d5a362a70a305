"""Reads and writes a space's file: a signature, a line of JSON and arrays (docs/spaces.md)."""

import json
import math
import mmap
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from hashlib import blake2b
from pathlib import Path
from typing import Annotated, Any, BinaryIO, Literal

import msgspec
import numpy as np
from numpy.typing import NDArray

from holsum._helpers.arrays import Ints
from holsum.errors import HolsumError

from .random_indexing import NON_ZERO, WIDEST_WINDOW
from .vocabulary import Counts

SIGNATURE = b"holsum word space\n"
FORMAT = 1

_ALIGNMENT = 64
_LONGEST_HEADER = 1 << 16
_Count = Annotated[int, msgspec.Meta(ge=0)]
_Size = Annotated[int, msgspec.Meta(ge=1)]


@dataclass(frozen=True)
class Info:
    """Says how a space was made, and from how much. What imported vectors lack is 0."""

    language: str
    model: Literal["random", "lsa", "hal", "imported"]
    dimensions: _Size
    window: Annotated[int, msgspec.Meta(ge=0, le=WIDEST_WINDOW)] = 0
    seed: int = 0
    raw: bool = False
    min_count: _Size = 1
    documents: _Count = 0
    words: _Count = 0
    terms: _Count = 0
    fingerprint: str = ""
    stemmer: str = ""


@dataclass(frozen=True)
class Header:
    """Holds the file's line of JSON."""

    info: Info
    number: Literal["<i4", "<i8", "<f4"]
    """The type of the vectors' entries."""
    forms: _Count
    term_bytes: _Count
    form_bytes: _Count
    format: int = FORMAT

    def layout(self) -> dict[str, tuple[str, tuple[int, ...]]]:
        """Return each array's type and shape, in the file's order."""
        terms, dimensions = self.info.terms, self.info.dimensions
        return {
            "keys": ("<u8", (terms,)),
            "occurrences": ("<i8", (terms,)),
            "document_frequencies": ("<i8", (terms,)),
            "terms": ("u1", (self.term_bytes,)),
            "forms": ("u1", (self.form_bytes,)),
            "form_terms": ("<i8", (self.forms,)),
            "form_counts": ("<i8", (self.forms,)),
            "vectors": (self.number, (terms, dimensions)),
            "mean": ("<f4", (dimensions,)),
        }


@dataclass(frozen=True)
class Contents:
    """Holds an open file's arrays. They are read-only, and only the parts in use are read."""

    path: Path
    info: Info
    arrays: Mapping[str, NDArray[Any]]

    def counts(self) -> Counts:
        """Return the terms, forms and counts. Unlike the arrays, these take time to read."""
        arrays = self.arrays
        try:
            terms, forms = (json.loads(arrays[name].tobytes()) for name in ("terms", "forms"))
        except ValueError as error:
            raise damaged(self.path) from error
        owners = arrays["form_terms"]
        sizes = len(terms), len(forms)
        if sizes != (self.info.terms, len(owners)) or ((owners < 0) | (owners >= sizes[0])).any():
            raise damaged(self.path)
        return Counts(
            self.info.documents,
            self.info.words,
            terms,
            arrays["occurrences"],
            arrays["document_frequencies"],
            forms,
            owners,
            arrays["form_counts"],
        )


def keys(terms: Iterable[str]) -> Ints:
    """Hash each term. Rows stand in this order, so one is found without reading the others."""
    digests = (blake2b(t.encode(errors="surrogatepass"), digest_size=8).digest() for t in terms)
    return np.frombuffer(b"".join(digests), "<u8")


def pack_strings(strings: list[str]) -> Ints:
    """Return the bytes of a JSON array of strings."""
    text = json.dumps(strings, ensure_ascii=False, separators=(",", ":"))
    return np.frombuffer(text.encode(errors="surrogatepass"), "u1")


def write(file: BinaryIO, header: Header, blocks: Mapping[str, Iterable[NDArray[Any]]]) -> None:
    """Write a space. Each array comes as blocks of rows, so that none need be whole in memory."""
    file.write(SIGNATURE + json.dumps(asdict(header)).encode() + b"\n")
    for name, (number, _) in header.layout().items():
        file.write(bytes(-file.tell() % _ALIGNMENT))
        for block in blocks[name]:
            file.write(np.ascontiguousarray(block, number).data)


def read(path: Path) -> Contents:
    """Check a space's header and length, and map its arrays into memory."""
    try:
        with path.open("rb") as file:
            if file.read(len(SIGNATURE)) != SIGNATURE:
                raise HolsumError(
                    f"{path}: not a holsum word space; make one with `holsum space train`,"
                    " or from published vectors with `holsum space import`"
                )
            header = _header(path, file.readline(_LONGEST_HEADER))
            end, memory = file.tell(), mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except OSError as error:
        raise HolsumError(f"{path}: {error.strerror}; give the file of a word space") from error

    arrays = {}
    for name, (number, shape) in header.layout().items():
        start = end + -end % _ALIGNMENT
        end = start + math.prod(shape) * np.dtype(number).itemsize
        if end > len(memory):
            raise damaged(path)
        arrays[name] = np.frombuffer(memory, number, math.prod(shape), start).reshape(shape)
    too_narrow = header.info.model == "random" and header.info.dimensions < NON_ZERO
    if end != len(memory) or not header.info.terms or too_narrow:
        raise damaged(path)
    return Contents(path, header.info, arrays)


def damaged(path: Path) -> HolsumError:
    """Return the error for a space that cannot be read whole."""
    return HolsumError(f"{path}: the word space is truncated or damaged; copy or train it again")


def _header(path: Path, line: bytes) -> Header:
    try:
        fields = json.loads(line)
        if (version := fields["format"]) > FORMAT:
            raise HolsumError(
                f"{path}: space format {version} is newer than this holsum; upgrade it"
            )
        return msgspec.convert(fields, Header)
    except (ValueError, LookupError, TypeError, RecursionError, msgspec.ValidationError) as error:
        raise damaged(path) from error
