"""Logs notes, the warnings that do not stop the work, to the `holsum` logger."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from holsum.errors import HolsumError

_logger = logging.getLogger("holsum")
_held: ContextVar[list[str] | None] = ContextVar("held_notes", default=None)
_aliases: dict[str, str] = {}


def note(message: str) -> None:
    """Log a note. The command shows it on standard error."""
    _logger.warning("%s", message)


@contextmanager
def held_notes() -> Iterator[list[str]]:
    """Collect this thread's notes in a list, for a worker to send back with its result."""
    notes: list[str] = []
    token = _held.set(notes)
    try:
        yield notes
    finally:
        _held.reset(token)


@contextmanager
def alias(path: Path, name: str) -> Iterator[None]:
    """Have notes and errors call a temporary file by the name that the user knows."""
    _aliases[str(path)] = name
    try:
        yield
    except HolsumError as error:
        error.args = (with_aliases(str(error)),)
        raise
    finally:
        del _aliases[str(path)]


def with_aliases(text: str) -> str:
    """Return a text with each temporary file's path replaced by its alias."""
    for path, name in _aliases.copy().items():
        text = text.replace(path, name)
    return text


def _filter(record: logging.LogRecord) -> bool:
    if _aliases:
        record.msg, record.args = with_aliases(record.getMessage()), ()
    if (notes := _held.get()) is not None:
        notes.append(record.getMessage())
    return notes is None


_logger.addFilter(_filter)
