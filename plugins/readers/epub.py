"""EPUB 2 and 3: the chapters in reading order, with the front and back matter marked."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from holsum import Document, HolsumError

from .archives import Archive, DamagedError, only_images, open_archive, resolve
from .blocks import Paragraph, document
from .charsets import declared_charset, decode
from .html_parsing import parse, passages

# The types in EPUB 2's guide. EPUB 3 marks the elements themselves.
_ROLES_BY_GUIDE = {
    **dict.fromkeys(["cover", "title-page", "dedication", "epigraph"], "meta"),
    **dict.fromkeys(["toc", "index", "loi", "lot"], "contents"),
    **dict.fromkeys(["colophon", "copyright-page"], "boilerplate"),
    "bibliography": "reference",
    "notes": "note",
}
_ENCRYPTION = "META-INF/encryption.xml"


def read(path: Path, encoding: str | None, limit: int) -> Document:
    """Read a book. Its pages are those of the printed edition, where it marks them."""
    with open_archive(path, limit, "an EPUB book") as archive:
        root = archive.xml("META-INF/container.xml").find(".//{*}rootfile")
        if root is None:
            raise DamagedError
        name = root.get("full-path", "")
        package = archive.xml(name)
        chapters = _chapters(package, name)
        # Fonts are listed there too, in books that anyone can open.
        locked = (
            archive.xml(_ENCRYPTION).iter("{*}CipherReference") if _ENCRYPTION in archive else ()
        )
        if any(resolve("", part.get("URI", "")) in chapters for part in locked):
            raise HolsumError(f"{path}: locked with DRM; get a copy without it")
        result = document(_paragraphs(archive, chapters, path))
    if not result.text and chapters:
        raise only_images(path)
    title = " ".join((package.findtext("{*}metadata//{*}title") or "").split())
    return replace(result, title=title or result.title)


def _chapters(package: Any, name: str) -> dict[str, str | None]:
    """Return the parts in reading order, each with the role of all its text, if it has one."""
    files = {item.get("id"): item.get("href", "") for item in package.iter("{*}item")}
    roles = {
        resolve(name, entry.get("href", "")): _ROLES_BY_GUIDE.get(entry.get("type"))
        for entry in package.iterfind("{*}guide/{*}reference")
        if "#" not in entry.get("href", "")  # Else it is only a part of that file.
    }
    spine = (files.get(entry.get("idref")) for entry in package.iter("{*}itemref"))
    parts = [resolve(name, file) for file in spine if file]
    return {part: roles.get(part) if len(parts) > 1 else None for part in parts}


def _paragraphs(
    archive: Archive, chapters: dict[str, str | None], path: Path
) -> Iterator[Paragraph]:
    page = None
    for name, role in chapters.items():
        data = archive.read(name)
        tree = parse(decode(data, declared_charset(data)), path, xml=True)
        for passage in passages(tree, page):
            paragraph, page = passage.paragraph, passage.paragraph.page
            if role or passage.is_link:
                paragraph = replace(paragraph, role=role or "contents")
            yield paragraph
