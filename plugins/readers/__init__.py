"""Readers for the files that people have.

`formats.py` names the module for a file. Each such module has `read(path, encoding, limit)`, and
is imported only when a file needs it.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from holsum import Document, HolsumError, hookimpl


@hookimpl(trylast=True)  # So that another plugin can take over a format, or read one refused here.
def holsum_document_reader(
    path: Path, encoding: str | None, limit: int, column: str | None
) -> Callable[[Path], Document | list[Document]] | None:
    """Return the reader for a file's format, or None for plain text."""
    from .formats import format_of

    if (name := format_of(path, has_column=column is not None)) is None:
        return None
    read = import_module(f"{__name__}.{name}").read
    options = {"column": column} if name == "rows" else {}
    return partial(_read, partial(read, encoding=encoding, limit=limit, **options))


def _read(
    read: Callable[[Path], Document | list[Document]], path: Path
) -> Document | list[Document]:
    try:
        return read(path)
    except RecursionError:
        raise HolsumError(f"{path}: nested too deeply; save it as text") from None
