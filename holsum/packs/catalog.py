"""Where packs are, and which one a name means."""

import os
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from .. import registry
from ..errors import HolsumError, UsageError, suggestion
from .pack import Pack
from .spec import GENERIC, extend, read_settings, to_spec

Folders = str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | None
"""Packs' folders, or folders of packs."""

_FILE = "pack.yaml"


def load_pack(language: str, packs: Folders = None) -> Pack:
    """The pack for a code, name or alias, looked for in the folders `packs` first."""
    return catalog(packs).find(language)


def catalog(packs: Folders = None) -> "Catalog":
    """The packs in `packs`, then in HOLSUM_PACKS, then in installed plugins, then built in."""
    given = [packs] if isinstance(packs, str | os.PathLike) else list(packs or ())
    given += filter(None, os.environ.get("HOLSUM_PACKS", "").split(os.pathsep))
    return _catalog(tuple(Path(folder).expanduser().absolute() for folder in given))


@cache
def _catalog(folders: tuple[Path, ...]) -> "Catalog":
    return Catalog(folders)


class Catalog:
    """Loads each pack once. Nothing here runs a pack's code."""

    def __init__(self, folders: tuple[Path, ...]) -> None:
        for folder in folders:
            if not any(_pack_folders(folder)):
                raise HolsumError(f"{folder}: no {_FILE} in it or in a folder directly below it")
        self._given = folders
        offered = registry.hooks().holsum_pack_paths()
        self._roots = [*folders, *(Path(root) for roots in offered for root in roots)]
        self._settings = cache(lambda folder: read_settings(folder / _FILE))
        self._load = cache(self._build)
        self.find = cache(self._find)

    @cached_property
    def packs(self) -> list[Pack]:
        """One pack for each code, in the order of the codes."""
        folders = (folder for root in self._roots for folder in _pack_folders(root))
        return [self.find(code) for code in sorted({self._settings(f)["code"] for f in folders})]

    def _find(self, language: str) -> Pack:
        wanted = language.strip().lower().replace("_", "-")
        for name in dict.fromkeys([wanted, wanted.partition("-")[0]]):
            if folder := next(self._folders_of(name), None):
                return self._load(folder)
            if name in self._names:
                return self._names[name]
        raise UsageError(f"unknown language {language!r}; {suggestion(wanted, self._names)}")

    @cached_property
    def _names(self) -> dict[str, Pack]:
        return {
            name.lower(): pack
            for pack in self.packs
            for name in (pack.code, pack.name, *pack.spec.aliases)
        }

    def _folders_of(self, code: str) -> Iterator[Path]:
        """The folders of one code's packs, the overriding one first."""
        for root in self._roots:
            # The last root holds the built-in packs. They are many, and named by their codes.
            for folder in _pack_folders(root, code if root == self._roots[-1] else None):
                if self._settings(folder)["code"].lower().replace("_", "-") == code:
                    yield folder

    def _build(self, folder: Path) -> Pack:
        lineage = [folder]
        while parent := self._parent(lineage):
            lineage.append(parent)
        lineage.reverse()
        settings: dict[str, Any] = self._settings(lineage[0])
        for child in lineage[1:]:
            settings = extend(settings, self._settings(child))
        return Pack(to_spec(settings), tuple(lineage), self._given)

    def _parent(self, lineage: list[Path]) -> Path | None:
        """The next pack down that the last of `lineage` extends."""
        settings = self._settings(lineage[-1])
        code = settings.get("extends", GENERIC)
        parent = next((f for f in self._folders_of(code.lower()) if f not in lineage), None)
        if parent is None and code != GENERIC:
            raise HolsumError(
                f"{lineage[-1] / _FILE}: `extends: {code}` names no pack below this one;"
                " give a code from `holsum languages list`, and let no two packs extend each other"
            )
        return parent


def _pack_folders(root: Path, named: str | None = None) -> list[Path]:
    if (root / _FILE).is_file():
        return [root]
    if named is not None:
        return [root / named] if named.isalnum() and (root / named / _FILE).is_file() else []
    return sorted(path.parent for path in root.glob(f"*/{_FILE}"))
