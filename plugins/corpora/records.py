"""From the records of a data set to tasks."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from holsum import HolsumError, Task

from . import extracts
from .columns import OF_ONE_SUMMARY, REFERENCES, TEXTS, key, matching, unnumbered
from .extracts import Extract

_OWN_TEXTS = ("documents", "text", "sentences")
"""The keys of holsum's own form, in which an empty one leaves the text to the next."""
_MARKDOWN_HEADING = re.compile(r"#{1,6} .+\n")


class Record(NamedTuple):
    """Holds a line, row or item. `values` should be a dict; a ValueError says why it is not."""

    default_id: str
    place: str
    values: Any


class _Fields(msgspec.Struct):
    """Holds a record's values under the names of a task's, so that their types are checked."""

    id: str | int | None = None
    documents: list[str] | str | None = None
    references: list[str] | str | dict[str, str] | None = None
    language: str | None = None
    query: str | None = None
    title: str | None = None
    sentences: list[str] | None = None
    extracts: list[Extract] | dict[str, Extract] | None = None
    format: Any = None


def to_tasks(
    path: Path, records: Iterable[Record], columns: Mapping[str, Sequence[str]]
) -> Iterator[Task]:
    """Yield a task for each record. A malformed one gives a task with an `error`.

    Without `columns` only the texts are wanted, so nothing is guessed about other keys.
    """
    reader = _Reader(path, columns)
    for default_id, place, values in records:
        origin = f"{path}, {place}"
        try:
            if isinstance(values, ValueError):
                raise values
            if task := reader.task(msgspec.convert(values, dict), default_id, origin):
                yield task
        except (HolsumError, ValueError) as error:
            name = values.get("id") if isinstance(values, dict) else None
            name = name if isinstance(name, str | int) else default_id
            message = str(error)
            if not isinstance(error, HolsumError):
                message = f"{origin}: {error}; correct the {place.split()[0]}"
            yield Task(str(name), (), origin=origin, error=message)


class _Reader:
    """Turns the records of one file into tasks. Each choice that it makes is noted once."""

    def __init__(self, path: Path, columns: Mapping[str, Sequence[str]]) -> None:
        self._path, self._columns = path, columns
        self._noted: set[str] = set()
        self._has_labels: bool | None = None

    def task(self, values: dict[str, Any], default_id: str, origin: str) -> Task | None:
        """Return a record's task, or None if its text is blank and it is skipped."""
        column = self._text_column(values, origin)
        text = values[column]
        if self._columns and not (text.strip() if isinstance(text, str) else text):
            self._note(f"{origin}: {column!r} is blank, so the task is skipped")
            return None

        given = {name: _value(values, name) for name in _Fields.__struct_fields__}
        given["documents"] = text
        # Outside `documents`, a list is one document that has been split into sentences.
        is_split = key(column) == "sentences" or (self._columns and key(column) != "documents")
        if is_split and isinstance(text, list) and set(map(type, text)) == {str}:
            given["documents"] = ("\n" if key(column) == "sentences" else "\n\n").join(text)
            given["sentences"] = given["sentences"] or text
        if self._columns:
            given["references"] = self._references(values, column, origin)
            labels = _value(values, "labels", "label")
            if given["sentences"] and not given["extracts"] and isinstance(labels, list | dict):
                given["extracts"], self._has_labels = labels, True
        given["extracts"] = extracts.by_person(given["extracts"])

        fields = msgspec.convert(given, _Fields)
        if not (documents := _listed(fields.documents)):
            raise ValueError("the task has no `documents` or `text`")
        return Task(
            default_id if fields.id is None else str(fields.id),
            documents,
            _listed(fields.references),
            fields.language or None,
            fields.query or None,
            fields.title or None,
            fields.sentences or [],
            self._extracts(fields, origin),
            origin,
            format=_format(fields, documents[0]),
            columns=list(values),
        )

    def _text_column(self, values: Mapping[str, Any], origin: str) -> str:
        """Return the column of the texts: that which is named, or else a usual one."""
        named = self._columns.get("text", ())
        if not (found := matching(values, named or TEXTS)):
            lacking = f"no column {named[0]!r}" if named else "no `documents` or `text`"
            remedy = "name one of these with --text-column" if self._columns else "its keys are"
            raise HolsumError(f"{origin}: the task has {lacking}; {remedy}: {', '.join(values)}")
        column = next((name for name in found if name in _OWN_TEXTS and values[name]), found[0])
        if self._columns and column not in ("documents", "sentences"):
            # Beside a text, `source` tells where it comes from.
            others = [name for name in found if key(name) not in ("sentences", "source")]
            self._note_choice(column, others, "texts", "--text-column")
        return column

    def _reference_columns(self, values: Mapping[str, Any], text: str, origin: str) -> list[str]:
        """Return the columns of human summaries: those that are named, or else the usual ones."""
        if named := self._columns.get("reference"):
            if missing := [name for name in named if not matching(values, [name])]:
                choices = ", ".join(values)
                raise HolsumError(f"{origin}: no column {missing[0]!r}; choose from {choices}")
            return matching(values, named)
        usual = [name for name in matching(values, REFERENCES, by=unnumbered) if name != text]
        chosen = [name for name in usual if unnumbered(name) == unnumbered(usual[0])]
        if chosen and chosen[0] != "references":
            others = [name for name in usual if name not in chosen]
            self._note_choice(chosen[0], others, "references", "--reference-column")
        return chosen

    def _references(self, values: Mapping[str, Any], text: str, origin: str) -> Any:
        """Return a record's human summaries, as a list or by name."""
        columns = self._reference_columns(values, text, origin)
        if len(columns) == 1 and isinstance(values[columns[0]], dict):
            return values[columns[0]]
        references: list[Any] = []
        for name, value in ((name, values[name]) for name in columns):
            if not isinstance(value, list):
                references += [value] * (value is not None)
                continue
            is_one = key(name) in OF_ONE_SUMMARY and set(map(type, value)) == {str}
            references += ["\n".join(value)] if is_one else value
            if len(value) > 1 and key(name) not in ("references", "summaries"):
                read = "the sentences of one summary" if is_one else "several people's summaries"
                remedy = f"if it is not, call the column {'references' if is_one else 'summary'!r}"
                self._note(f"{self._path}: a list in {name!r} is read as {read}; {remedy}")
        return references

    def _extracts(self, fields: _Fields, origin: str) -> Any:
        """Return the extracts. One that is valid both ways has the form of the others so far."""
        count = len(fields.sentences or ())
        given = extracts.each(extracts.numbers_or_text, fields.extracts or [])
        everyone = given.values() if isinstance(given, dict) else given
        lists = [extract for extract in everyone if extract and isinstance(extract, list)]
        ambiguous = [extract for extract in lists if extracts.is_ambiguous(extract, count)]
        if clear := [extract for extract in lists if extract not in ambiguous]:
            self._has_labels = extracts.could_be_labels(clear[-1], count)
        if self._has_labels:
            return extracts.each(lambda e: list(map(bool, e)) if e in ambiguous else e, given)
        if ambiguous and self._has_labels is None and self._columns:
            self._note(
                f"{origin}: the extract {ambiguous[0]} is read as sentence numbers;"
                " if it is a label for each sentence, write true and false"
            )
        return given

    def _note_choice(self, column: str, among: Sequence[str], what: str, flag: str) -> None:
        if others := [repr(name) for name in among if name != column]:
            self._note(
                f"{self._path}: the {what} are taken from {column!r}, not {' or '.join(others)};"
                f" {flag} names another"
            )

    def _note(self, message: str) -> None:
        if message not in self._noted:
            self._noted.add(message)
            logging.getLogger("holsum").warning("%s", message)


def _value(values: Mapping[str, Any], *names: str) -> Any:
    """Return the value in the first column that has one of `names`, or None."""
    return next((values[column] for column in matching(values, names)), None)


def _format(fields: _Fields, first: str) -> str | None:
    """Return the format that a record names or else, if it opens on a heading, Markdown."""
    if fields.format in ("text", "markdown", "html"):
        return str(fields.format)
    return "markdown" if not fields.sentences and _MARKDOWN_HEADING.match(first) else None


def _listed(texts: Any) -> Any:
    """Return one text or none as a list."""
    return [texts] if isinstance(texts, str) else texts or []
