"""Finding packs on disk, and resolving a language's name to one."""

import copyreg
import os
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, cached_property, reduce
from pathlib import Path
from unicodedata import normalize

from holsum import registry
from holsum._helpers.notes import note
from holsum.errors import HolsumError, UsageError, suggestion

from .pack import Pack
from .spec import FILE, GENERIC, Spec, extend, read_settings
from .yaml_files import convert, read_file

Folders = str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | None
"""Packs' folders, or folders of packs."""


def load_pack(language: str, packs: Folders = None) -> Pack:
    """Load the pack for a language.

    Args:
        language: A code, English name or alias, in any case: `sv`, `swe`, `Swedish`, `sv-SE`.
        packs: Packs' folders, or folders of packs, to look in before the usual places.

    Returns:
        The pack. It is loaded once for each process.

    Raises:
        UsageError: No pack has that name.
        HolsumError: A folder holds no pack, or the pack's file is not valid.

    Example:
        >>> holsum.load_pack("Swedish").code
        'sv'
    """
    return catalog(packs).find(language)


# A pack is pickled as its code and folders, and loaded anew by the process that receives it.
copyreg.pickle(Pack, lambda pack: (load_pack, (pack.code, pack._roots)))


def list_packs(packs: Folders = None) -> list[Pack]:
    """List the packs that can be used. No pack's `plugin.py` is run.

    Args:
        packs: Packs' folders, or folders of packs, to list with the usual ones.

    Returns:
        One pack for each code, in the order of the codes. In a folder of packs, one that is not
        valid is left out with a note.

    Raises:
        HolsumError: A folder holds no pack.
    """
    return list(catalog(packs).packs)


def catalog(packs: Folders = None) -> "Catalog":
    """Return the catalog of `packs`, HOLSUM_PACKS, installed plugins and the built-in packs."""
    from_environment = filter(None, os.environ.get("HOLSUM_PACKS", "").split(os.pathsep))
    return _catalog(tuple(map(absolute, listed(packs))), tuple(map(absolute, from_environment)))


def absolute(folder: str | os.PathLike[str]) -> Path:
    """Return a pack's folder as an absolute path, even if it was its `pack.yaml` that was named."""
    path = Path(folder).expanduser().absolute()
    return path.parent if path.name == FILE else path


def listed(packs: Folders) -> list[str | os.PathLike[str]]:
    """Return one folder, several or none as a list."""
    return [packs] if isinstance(packs, str | os.PathLike) else list(packs or ())


def forget_packs() -> None:
    """Drop the loaded packs, so that YAML which has been edited is read again."""
    _catalog.cache_clear()


@cache
def _catalog(given: tuple[Path, ...], from_environment: tuple[Path, ...]) -> "Catalog":
    # A folder in HOLSUM_PACKS may still be waiting for its first pack.
    filled = (folder for folder in from_environment if _pack_folders(folder) or not folder.is_dir())
    return Catalog((*given, *filled))


class Catalog:
    """Loads each pack once, and parses no file that it can pass over. It runs no pack's code."""

    def __init__(self, folders: tuple[Path, ...]) -> None:
        for folder in folders:
            if not _pack_folders(folder):
                raise HolsumError(
                    f"{folder}: no {FILE} in it or in a folder directly below it;"
                    " check the path, or write a pack with `holsum languages new`"
                )
        self._given = folders
        offered = registry.hooks().holsum_pack_paths()
        roots = [Path(root) for roots in offered for root in roots]
        self.built_in = next(root for root in roots[::-1] if (root / GENERIC / FILE).is_file())
        self._added = [*folders, *(root for root in roots if root != self.built_in)]
        self._skipped: set[Path] = set()
        self._text = cache(self._read)
        self._settings = cache(lambda folder: read_settings(self._text(folder), folder / FILE))
        self._build = cache(self._build_pack)
        self.load = cache(self._load)
        self.find = cache(self._find)

    @cached_property
    def packs(self) -> list[Pack]:
        """Return one pack for each code, in the order of the codes."""
        return self._packs_in(self._folders)

    def with_code(self, code: str) -> Pack | None:
        """Return the pack that has this very code, or None."""
        folder = next(self._coded(_key(code)), None)
        return self.load(folder) if folder else None

    def packs_beyond(self, codes: Collection[str]) -> list[Pack]:
        """Return the added packs, and those built-in ones whose code is not among `codes`."""
        others = {path.name for path in self.built_in.iterdir()} - {GENERIC, *codes}
        folders = [self.built_in / name for name in sorted(others)]
        return self._packs_in([*self._added_folders, *(f for f in folders if (f / FILE).is_file())])

    @contextmanager
    def skipping(self, folder: Path) -> Iterator[None]:
        """Turn a pack's fault into a note, so that it does not block the packs beside it."""
        try:
            yield
        except HolsumError as error:
            if folder in self._given:
                raise
            if folder not in self._skipped:
                self._skipped.add(folder)
                note(f"a pack is skipped: {error}")

    def _packs_in(self, folders: list[Path]) -> list[Pack]:
        found: dict[str, Pack] = {}
        for folder in folders:
            with self.skipping(folder):
                if self._code(folder) not in found:
                    found[self._code(folder)] = self.load(folder)
        return [found[code] for code in sorted(found)]

    @cached_property
    def _added_folders(self) -> list[Path]:
        return list(dict.fromkeys(f for root in self._added for f in _pack_folders(root)))

    @cached_property
    def _folders(self) -> list[Path]:
        return self._added_folders + _pack_folders(self.built_in)

    def _find(self, language: str) -> Pack:
        if folder := next(self._named(language), None):
            return self.load(folder)
        names = {_key(n) for p in self.packs for n in (p.code, p.name, *p.spec.aliases)}
        remedy = suggestion(_key(language), names)
        nearest = f"; {remedy}" if remedy.endswith("?") else ""  # A list of all would be too long.
        raise UsageError(f"unknown language {language!r}{nearest} (see `holsum languages list`)")

    def _named(self, language: str) -> Iterator[Path]:
        """Yield the folders of the packs that a name may mean, the overriding one first."""
        name = _key(language)
        while name:
            yield from (f for f in self._coded(name) if f.parent != self.built_in)
            # An added pack keeps its alias even if a newer holsum has a pack with that code.
            yield from self._aliased(name, self._added_folders)
            yield from self._coded(name)
            yield from self._aliased(name, self._folders)
            name = name.rpartition("-")[0]  # A region or a script that has no pack of its own.

    def _aliased(self, name: str, folders: list[Path]) -> Iterator[Path]:
        for folder in self._mentioning(name, folders):
            if name in self._names(folder):
                yield from self._coded(self._code(folder))

    def _coded(self, code: str) -> Iterator[Path]:
        for folder in self._mentioning(code, self._added_folders):
            if self._code(folder) == code:
                yield folder
        # The built-in packs are many, and their folders are named by their ISO 639 codes.
        if code.isalpha() and len(code) <= 3 and (self.built_in / code / FILE).is_file():
            yield self.built_in / code

    def _mentioning(self, name: str, folders: list[Path]) -> Iterator[Path]:
        """Yield the folders whose file may give `name`, since a search costs far less than a parse.

        A pack that is not valid is skipped, unless it seems to be the one that is meant.
        """
        for folder in folders:
            text, is_valid = "", False
            with self.skipping(folder):
                text = _key(self._text(folder))
            if folder in self._given or name in text:
                claim = rf"^(?:code|name):\W*{re.escape(name)}\W*$"
                if _key(folder.name) == name or re.search(claim, text, re.MULTILINE):
                    yield folder
                    continue
                with self.skipping(folder):
                    is_valid = bool(self._settings(folder))
                if is_valid:
                    yield folder

    def _names(self, folder: Path) -> set[str]:
        settings = self._settings(folder)
        names = settings["code"], settings.get("name", ""), *settings.get("aliases", ())
        return set(map(_key, filter(None, names)))

    def _code(self, folder: Path) -> str:
        return _key(self._settings(folder)["code"])

    def _read(self, folder: Path) -> str:
        return read_file(folder / FILE, "utf-8" if folder.parent == self.built_in else None)

    def _load(self, folder: Path) -> Pack:
        lineage = [folder]
        while parent := self._parent(lineage):
            lineage.append(parent)
        lineage.reverse()
        return self._build(tuple(lineage))

    def _build_pack(self, lineage: tuple[Path, ...]) -> Pack:
        settings = reduce(extend, map(self._settings, lineage))
        pack = Pack(convert(settings, Spec, lineage[-1] / FILE), lineage, self._given)
        pack._parent = self._build(lineage[:-1]) if lineage[1:] else None
        return pack

    def _parent(self, lineage: list[Path]) -> Path | None:
        """Return the folder of the pack that the last of `lineage` extends."""
        name = self._settings(lineage[-1]).get("extends", GENERIC)
        if name == GENERIC and lineage[-1] == self.built_in / GENERIC:
            return None
        if parent := next((folder for folder in self._named(name) if folder not in lineage), None):
            return parent
        raise HolsumError(
            f"{lineage[-1] / FILE}: `extends: {name}` names no pack below this one;"
            " give a code from `holsum languages list`, and let no two packs extend each other"
        )


def _key(name: str) -> str:
    return normalize("NFC", name).strip().lower().replace("_", "-")


def _pack_folders(root: Path) -> list[Path]:
    if (root / FILE).is_file():
        return [root]
    return sorted(path.parent for path in root.glob(f"*/{FILE}"))
