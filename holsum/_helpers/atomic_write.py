"""Writing a file so that a kill or a full disk leaves the old one whole."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from holsum.errors import HolsumError


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """A draft that takes the place of `path` once it is complete and on the disk.

    Open it before the work begins: a bad path then fails at once, and a second writer is refused.
    """
    try:
        if path.exists() and not path.is_file():
            raise HolsumError(f"{path}: is a folder or a device; name a file")
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{target.name}.draft")
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT, 0o666), "wb") as file:
            _claim(file, draft, path)
            try:
                file.truncate()
                yield file
                file.flush()
                os.fsync(file.fileno())
                if target.exists():
                    shutil.copymode(target, draft)
                draft.replace(target)
            except BaseException:
                draft.unlink(missing_ok=True)
                raise
    except OSError as error:
        raise HolsumError(
            f"{path}: cannot write it ({error.strerror}), so nothing was changed;"
            " check the folder and the room on the disk"
        ) from error


def _claim(file: BinaryIO, draft: Path, path: Path) -> None:
    """The lock ends with the process, so the draft of one that was killed is simply reused."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if os.path.samestat(os.fstat(file.fileno()), draft.stat()):
                return
        except (BlockingIOError, PermissionError, FileNotFoundError):
            pass
        raise HolsumError(f"{path}: another process is writing it; try again when that is done")
