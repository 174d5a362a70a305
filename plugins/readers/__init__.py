"""Readers for the files that people have. Each module has `read(path, encoding, limit)`."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from holsum import Document, hookimpl


@hookimpl
def holsum_document_reader(
    path: Path, encoding: str | None, limit: int
) -> Callable[[Path], Document] | None:
    from .formats import format_of

    if (name := format_of(path)) is None:
        return None
    return partial(import_module(f"{__name__}.{name}").read, encoding=encoding, limit=limit)
