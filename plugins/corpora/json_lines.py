"""JSON Lines: one task a line, read a line at a time."""

import json
import logging
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from holsum import HolsumError, Task, open_text

_UNDECODED = re.compile("[\udc80-\udcff]")


class _Line(msgspec.Struct):
    """Other keys are ignored. One text may stand in place of a list of texts."""

    id: str | int | None = None
    documents: list[str] | str | None = None
    text: str | None = None
    references: list[str] | str | None = None
    language: str | None = None
    query: str | None = None
    title: str | None = None
    sentences: list[str] | None = None
    extracts: list[list[int | str] | str] | dict[str, list[int | str] | str] | None = None
    format: Any = None


def read_json_lines(path: Path, encoding: str | None, limit: int) -> Iterator[Task]:
    """A task without an `id` is named by its line number."""
    for number, line in enumerate(_lines(path, encoding, limit), 1):
        if line.isspace():
            continue
        origin, data = f"{path}, line {number}", None
        try:
            data = _parse(line)
            yield _task(msgspec.convert(data, _Line), str(number), origin)
        except (HolsumError, ValueError) as error:
            name = data.get("id") if isinstance(data, dict) else None
            name = name if isinstance(name, str | int) else number
            named = isinstance(error, HolsumError)
            message = str(error) if named else f"{origin}: {error}; correct the line"
            yield Task(str(name), (), origin=origin, error=message)


def _lines(path: Path, encoding: str | None, limit: int) -> Iterator[str]:
    with open_text(path, encoding, errors="surrogateescape") as file:
        if encoding is None and not file.encoding.lower().startswith("utf"):
            message = "%s is not UTF-8 and is read as %s; if that is wrong, give --encoding"
            logging.getLogger("holsum").warning(message, path, file.encoding)
        while line := file.readline(limit + 1):
            if len(line) > limit:
                raise HolsumError(
                    f"{path}: a line is longer than {limit / 1e6:g} MB; raise --max-mb"
                )
            # Files joined end to end keep their byte order marks.
            yield line.lstrip("\ufeff") or "\n"


def _parse(line: str) -> Any:
    if not line.isascii() and _UNDECODED.search(line):
        raise ValueError("bytes that are not in the file's encoding (see --encoding)")
    try:
        return json.loads(line, strict=False)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at")
        raise ValueError(f"not one JSON object ({cause} at column {error.pos + 1})") from None
    except RecursionError:
        raise ValueError("JSON that is nested too deeply") from None


def _task(line: _Line, default_id: str, origin: str) -> Task:
    sentences = line.sentences or []
    documents = (
        _listed(line.documents) or _listed(line.text) or _listed("\n".join(sentences) or None)
    )
    if not documents:
        raise ValueError("the task has no `documents` or `text`")
    return Task(
        default_id if line.id is None else str(line.id),
        documents,
        _listed(line.references),
        line.language or None,
        line.query or None,
        line.title or None,
        sentences,
        {name: _extract(chosen) for name, chosen in line.extracts.items()}
        if isinstance(line.extracts, dict)
        else [_extract(extract) for extract in line.extracts or ()],
        origin,
        format=_format(line.format, documents, sentences),
    )


def _format(named: object, documents: list[str], sentences: list[str]) -> str | None:
    if named in ("text", "markdown", "html"):
        return str(named)
    return "markdown" if not sentences and re.match(r"#{1,6} .+\r?\n", documents[0]) else None


def _extract(chosen: list[int | str] | str) -> list[int] | str:
    if isinstance(chosen, str):
        return chosen
    numbers = [item for item in chosen if isinstance(item, int)]
    if chosen and not numbers:
        return "\n".join(map(str, chosen))
    if len(numbers) < len(chosen):
        raise ValueError("an extract mixes numbers and text")
    return numbers


def _listed(texts: list[str] | str | None) -> list[str]:
    return [texts] if isinstance(texts, str) else texts or []
