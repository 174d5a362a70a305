"""Jupyter notebooks: the Markdown cells as text and the code cells as code, without outputs."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from holsum import Document, HolsumError, read_text

from .blocks import Paragraph, document
from .markdown import paragraphs


def read(path: Path, encoding: str | None, limit: int) -> Document:
    """Read a notebook in version 4 of the format."""
    text = read_text(path, encoding, limit=limit, charset="utf-8")
    try:
        cells = [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(text)["cells"]]
    except (KeyError, TypeError, ValueError) as error:
        raise HolsumError(
            f"{path}: damaged, or not a notebook of format 4; save it again from Jupyter"
        ) from error
    return document(_paragraphs(cells, path))


def _paragraphs(cells: list[tuple[Any, str]], path: Path) -> Iterator[Paragraph]:
    for kind, source in cells:
        if kind == "markdown":
            yield from paragraphs(source, path)
        else:
            yield Paragraph(source, role="code")
