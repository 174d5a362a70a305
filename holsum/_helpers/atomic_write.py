"""Writes files so that no input, no other writer's work and no older file is lost."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from holsum.errors import HolsumError, UsageError

from .files import starts_with


@contextmanager
def atomic_write(
    path: str | os.PathLike[str],
    *,
    inputs: Iterable[object] = (),
    signature: bytes | None = None,
) -> Iterator[BinaryIO]:
    """Open a draft that takes the place of `path` once it is complete and on the disk.

    An error, a kill or a full disk leaves an older file whole. Open it before the work begins, so
    that a bad path fails at once and a second writer is refused.

    Args:
        path: The file to write. A link to it and its permissions are kept.
        inputs: The files and folders that the work reads, none of which may be overwritten.
            Whatever is not a path or an open file, such as None, is passed over.
        signature: How a file of this kind begins. An older output that begins so may be replaced
            even if it lies in an input folder.

    Yields:
        The draft, open for writing bytes.

    Raises:
        UsageError: `path` is one of the inputs, or a file in one.
        HolsumError: It cannot be written, or is being written by another process or thread.

    Example:
        >>> with holsum.atomic_write("model.json", inputs=["pairs.jsonl"]) as file:
        ...     size = file.write(b"{}")
    """
    path = Path(path)
    try:
        if path.exists() and not path.is_file():
            raise HolsumError(f"{path}: is a folder or a device; name a file")
        is_older_output = path.is_file() and signature is not None and starts_with(path, signature)
        protect_inputs(path, inputs, is_older_output)
        target, draft = Path(os.path.realpath(path)), _hidden_beside(path, "draft")
        with write_lock(path):
            try:
                draft.unlink(missing_ok=True)  # A writer that was killed leaves its draft.
                with draft.open("xb") as file:
                    if target.exists():
                        shutil.copymode(target, draft)
                    yield file
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(target)  # Windows renames only a closed file.
            except BaseException:
                draft.unlink(missing_ok=True)
                raise
    except OSError as error:
        raise HolsumError(
            f"{path}: cannot write it ({error.strerror}), so nothing was changed;"
            " check the folder, the room on the disk, and that no program has the file open"
        ) from error


def protect_inputs(output: Path, inputs: Iterable[object], is_older_output: bool = False) -> None:
    """Raise UsageError if `output` is an input, or an existing file in an input folder.

    The output of an earlier run is no input, even if it lies in such a folder.
    """
    if not os.path.isfile(output):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return
    identity = file_identity(output)
    for given in inputs:
        files: Iterable[object] = [given]
        if not is_older_output and isinstance(given, str | os.PathLike):
            # Each file is compared, since a folder may hold links to files elsewhere.
            walk = os.walk(Path(given))
            below = (Path(folder, name) for folder, _, names in walk for name in names)
            files = chain(files, below)
        if file_identity(given) and identity in map(file_identity, files):
            raise UsageError(f"{output} is both input and output; write to another file")


def file_identity(file: object) -> tuple[int, int | str] | None:
    """Return the device and inode of a path or an open file, and None for anything else."""
    with suppress(OSError, ValueError):
        if isinstance(file, str | os.PathLike):
            status = Path(file).stat()
            # Some network drives on Windows give every file the inode 0.
            return status.st_dev, status.st_ino or os.path.realpath(file)
        if hasattr(file, "fileno"):
            status = os.fstat(file.fileno())
            return status.st_dev, status.st_ino
    return None


@contextmanager
def write_lock(path: Path) -> Iterator[None]:
    """Be the only process or thread that writes a file. The lock ends with the process."""
    from filelock import FileLock, Timeout

    lock_file = _hidden_beside(path, "lock")
    lock_file.parent.stat()  # FileLock would make a folder that is missing.
    lock = FileLock(lock_file)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise HolsumError(
            f"{path}: another process is writing it; try again when that is done"
        ) from None
    try:
        yield
    finally:
        # FileLock removes its file only on Windows. Elsewhere that is safe while the lock is held,
        # since FileLock does not accept a lock on a file that has been removed.
        if sys.platform != "win32":
            with suppress(OSError):
                lock_file.unlink()
        lock.release()


def _hidden_beside(path: Path, suffix: str) -> Path:
    target = Path(os.path.realpath(path))
    return target.with_name(f".{target.name}.{suffix}")
