"""The zip of XML parts that a Word, PowerPoint, OpenDocument or EPUB file is."""

import posixpath
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from lxml import etree

from holsum import HolsumError

_ENCRYPTED = 0x1
"""A bit of a zip member's flags."""


class DamagedError(Exception):
    """Says that a part that the format requires is missing or wrong."""


@dataclass(frozen=True)
class Archive:
    """Gives the parts of an open file by name, in any letter case."""

    _file: zipfile.ZipFile
    _parts: dict[str, zipfile.ZipInfo]

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def read(self, name: str) -> bytes:
        """Unpack a part, and no more of it than the size that it declares."""
        part = self._parts.get(name.lower())
        if part is None or part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise DamagedError
        try:
            with self._file.open(part) as stream:
                return stream.read(part.file_size + 1)
        except (EOFError, NotImplementedError, OSError, ValueError, zlib.error) as error:
            raise DamagedError from error

    def xml(self, name: str) -> Any:
        """Parse a part. Entities are not expanded, and elements may nest 256 deep."""
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        root = etree.fromstring(self.read(name), parser)
        etree.strip_elements(root, etree.Entity, with_tail=False)
        return root

    def related(self, name: str, kind: str) -> dict[str, str]:
        """Return the parts of a kind that an Office part refers to, by the id of the reference.

        The name of the file's root is "". Parts that are missing are left out.
        """
        folder, base = posixpath.split(name)
        listing = posixpath.join(folder, "_rels", f"{base}.rels")
        targets = {
            link.get("Id"): resolve(name, link.get("Target", ""))
            for link in (self.xml(listing) if listing in self else ())
            if link.get("Type", "").endswith(f"/{kind}")
        }
        return {key: target for key, target in targets.items() if target in self}

    def first_related(self, name: str, kind: str) -> Any:
        """Parse the first of the `related` parts, or return an empty element."""
        target = next(iter(self.related(name, kind).values()), None)
        return etree.Element("missing") if target is None else self.xml(target)

    def main_part(self, tag: str) -> tuple[str, Any]:
        """Return the name and the root of an Office file's "document" or "presentation"."""
        name = next(iter(self.related("", "officeDocument").values()), "")
        if local_name(root := self.xml(name)) != tag:
            raise DamagedError
        return name, root

    def office_title(self) -> str | None:
        """Return the title in an Office file's properties."""
        return self.first_related("", "core-properties").findtext("{*}title") or None


@contextmanager
def open_archive(path: Path, limit: int, kind: str) -> Iterator[Archive]:
    """Open a file that unpacks to at most `limit` bytes.

    Damage that is found meanwhile becomes an error that calls the file `kind`, as "a Word file".
    """
    damaged = HolsumError(f"{path}: damaged, or not {kind}; get a new copy")
    try:
        file = zipfile.ZipFile(path)
    except (zipfile.BadZipFile, NotImplementedError, OSError, ValueError) as error:
        raise damaged from error
    with file:
        parts = file.infolist()
        if sum(part.file_size for part in parts) > limit:
            raise HolsumError(
                f"{path}: unpacks to more than {limit / 1e6:g} MB; split it, or raise --max-mb"
            )
        if any(part.flag_bits & _ENCRYPTED for part in parts):
            raise encrypted(path)
        named = {part.filename.replace("\\", "/").lower(): part for part in parts}
        # A book that was zipped with its folder has all of its parts one level down.
        marks = (name for name in named if posixpath.basename(name) == "mimetype")
        folder = min(marks, key=len, default="").removesuffix("mimetype")
        try:
            yield Archive(file, {name.removeprefix(folder): part for name, part in named.items()})
        except (DamagedError, zipfile.BadZipFile) as error:
            raise damaged from error
        except etree.XMLSyntaxError as error:
            cause = "nested too deeply" if "depth" in str(error) else "damaged"
            raise HolsumError(f"{path}: its XML is {cause}; save it again") from error


def resolve(name: str, reference: str) -> str:
    """Return the name of the part that a URL in the part `name` points to."""
    target = posixpath.join(posixpath.dirname(name), unquote(reference.partition("#")[0]))
    return posixpath.normpath(target).lstrip("/")


def local_name(element: Any) -> str:
    """Return a tag without its namespace, which differs between versions of a format."""
    return str(element.tag).rpartition("}")[2]


def attribute(element: Any, name: str) -> str | None:
    """Return an attribute in any namespace, or None if it or the element is missing."""
    items = () if element is None else element.items()
    return next((value for key, value in items if key.endswith(f"}}{name}")), None)


def encrypted(path: Path) -> HolsumError:
    """Return the error for a file that needs a password."""
    return HolsumError(f"{path}: encrypted; save a copy without a password")


def only_images(path: Path) -> HolsumError:
    """Return the error for a file that has pictures and no text."""
    return HolsumError(f"{path}: only images, no text; run OCR on it first")
