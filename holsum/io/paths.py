"""Walks over folders, the same way for every job."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from holsum._helpers.files import file_errors, is_gzip
from holsum._helpers.notes import note
from holsum.errors import HolsumError, PluginError, UsageError

Item = TypeVar("Item")

_LITTER = ("thumbs.db", "desktop.ini", "__macosx")


def files_in(folder: str | os.PathLike[str]) -> Iterator[Path]:
    """Yield the files in a folder and below it, in the order of their paths.

    Hidden files, editors' backups and lock files, and what file managers leave behind are passed
    over. Links to folders are not followed. A broken link is yielded, for its reader to report.

    Args:
        folder: Where to begin.

    Yields:
        Each file's path, which begins with `folder`.

    Raises:
        HolsumError: A folder cannot be listed.

    Example:
        >>> names = [path.name for path in holsum.files_in("examples")]
    """
    with file_errors(folder), os.scandir(folder) as entries:
        names = sorted(entry.name for entry in entries)
    for name in names:
        if name.startswith((".", "~$")) or name.endswith("~") or name.lower() in _LITTER:
            continue
        path = Path(folder, name)
        if is_file(path) or not os.path.exists(path):  # noqa: PTH110
            yield path
        elif is_folder(path) and not path.is_symlink():
            yield from files_in(path)


def read_folder(folder: Path, read: Callable[[Path], Iterable[Item]]) -> Iterator[Item]:
    """Yield what `read` gives for each file in a folder.

    Folders hold pictures and the like beside the texts, so a file that cannot be read is skipped
    with a note. One that fails after a part of it has been used is an error.
    """
    for path in files_in(folder):
        begun = False
        try:
            for item in read(path):
                begun = True
                yield item
        except HolsumError as error:
            if begun or isinstance(error, PluginError | UsageError):
                raise
            note(f"skipped {error}")


def check_exists(path: Path) -> None:
    """Raise HolsumError if a path leads nowhere."""
    if not os.path.exists(path):  # noqa: PTH110
        raise HolsumError(f"{path}: no such file or folder; check the path")


def is_folder(path: str | os.PathLike[str]) -> bool:
    """Tell whether a path is a folder's. Unlike `Path.is_dir`, this never raises."""
    return os.path.isdir(path)  # noqa: PTH112


def is_file(path: str | os.PathLike[str]) -> bool:
    """Tell whether a path is a regular file's. Unlike `Path.is_file`, this never raises."""
    return os.path.isfile(path)  # noqa: PTH113


def is_table(path: Path) -> bool:
    """Tell whether a file is named as CSV or TSV."""
    return suffix_of(path.name).lower() in (".csv", ".tsv")


def suffix_of(name: str) -> str:
    """Return the extension that tells a file's format: `.pdf` for `a.pdf` and for `a.pdf.gz`."""
    path = Path(name)
    return (Path(path.stem) if is_gzip(path) else path).suffix
