"""From the records of a data set to tasks: which column is what, and what its values mean."""

import logging
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from holsum import HolsumError, Task

_TEXTS = (
    *("documents", "text", "article", "document", "article_text", "dialogue", "report"),
    *("sentences", "content", "body", "src", "source", "input"),
)
_REFERENCES = (
    *("references", "summaries", "summary", "highlights", "abstract", "target", "reference"),
    *("abstract_text", "tgt"),
)
"""The usual names of the two columns, the likeliest first."""
_OF_ONE_SUMMARY = ("summary", "highlights", "abstract", "abstract_text", "tgt")
"""In these columns a list holds the sentences of one summary, and in others several summaries."""
_MARKDOWN_HEADING = re.compile(r"#{1,6} .+\n")

_Texts = list[str] | str | None
_Extract = list[int | bool | str] | str


class Record(NamedTuple):
    """Holds a line, row or item. `values` should be a dict; a ValueError says why it is not."""

    default_id: str
    place: str
    values: Any


class _Fields(msgspec.Struct):
    """Holds a record's values under the names of a task's, so that their types are checked."""

    id: str | int | None = None
    documents: _Texts = None
    references: _Texts | dict[str, str] = None
    language: str | None = None
    query: str | None = None
    title: str | None = None
    sentences: list[str] | None = None
    extracts: list[_Extract] | dict[str, _Extract] | None = None
    format: Any = None


def to_tasks(
    path: Path, records: Iterable[Record], columns: Mapping[str, Sequence[str]]
) -> Iterator[Task]:
    """Yield a task for each record. A malformed one gives a task with an `error`."""
    reader = _Reader(path, columns)
    for record in records:
        origin, values = f"{path}, {record.place}", record.values
        try:
            if isinstance(values, ValueError):
                raise values
            if task := reader.task(msgspec.convert(values, dict), record.default_id, origin):
                yield task
        except (HolsumError, ValueError) as error:
            name = values.get("id") if isinstance(values, dict) else None
            name = name if isinstance(name, str | int) else record.default_id
            remedy = f"correct the {record.place.split()[0]}"
            message = (
                str(error) if isinstance(error, HolsumError) else f"{origin}: {error}; {remedy}"
            )
            yield Task(str(name), (), origin=origin, error=message)


def text_column(names: Collection[str], named: Sequence[str]) -> str | None:
    """Return the one of `names` that holds the texts: that which is `named`, or a usual one."""
    return next(iter(_matching(names, named or _TEXTS)), None)


def numbers_in(text: str) -> list[int] | None:
    """Return the whole numbers that a text lists, or None if it holds anything else."""
    if re.fullmatch(r"[\d\s,;\[\]]+", text) and (found := re.findall(r"\d+", text)):
        return list(map(int, found))
    return None


class _Reader:
    """Turns the records of one file into tasks. Each choice that it makes is noted once."""

    def __init__(self, path: Path, columns: Mapping[str, Sequence[str]]) -> None:
        self._path, self._columns = path, columns
        self._noted: set[str] = set()
        self._has_labels: bool | None = None

    def task(self, values: dict[str, Any], default_id: str, origin: str) -> Task | None:
        """Return a record's task, or None if its text is blank and it is skipped."""
        given = {
            name: values[c]
            for name in _Fields.__struct_fields__
            for c in _matching(values, [name])[:1]
        }
        column = self._text_column(values, origin)
        text = given["documents"] = values[column]
        if self._columns:
            if not text or (isinstance(text, str) and text.isspace()):
                self._note(f"{origin}: {column!r} is blank, so the task is skipped")
                return None
            given["references"] = self._references(values, column, origin)
        # Outside `documents`, a list is one document that has been split into sentences.
        is_split = _key(column) == "sentences" or (self._columns and _key(column) != "documents")
        if is_split and isinstance(text, list) and set(map(type, text)) == {str}:
            given["documents"] = ("\n" if _key(column) == "sentences" else "\n\n").join(text)
            given["sentences"] = given.get("sentences") or text
        given["extracts"] = self._extracts(values, given, origin)

        fields = msgspec.convert(given, _Fields)
        documents, references = _listed(fields.documents), fields.references
        if not documents:
            raise ValueError("the task has no `documents` or `text`")
        return Task(
            default_id if fields.id is None else str(fields.id),
            documents,
            list(references.values()) if isinstance(references, dict) else _listed(references),
            fields.language or None,
            fields.query or None,
            fields.title or None,
            fields.sentences or [],
            _each(_extract, fields.extracts or []),
            origin,
            people=list(references) if isinstance(references, dict) and not fields.extracts else (),
            format=_format(fields, documents[0]),
            columns=list(values),
        )

    def _text_column(self, values: Mapping[str, Any], origin: str) -> str:
        named = self._columns.get("text", ())
        found = _matching(values, named or _TEXTS)
        if not found:
            lacking = f"no column {named[0]!r}" if named else "no `documents` or `text`"
            remedy = "name one of these with --text-column" if self._columns else "its keys are"
            raise HolsumError(f"{origin}: the task has {lacking}; {remedy}: {', '.join(values)}")
        # In the project's own form, an empty `documents` leaves it to `text` or `sentences`.
        own = [
            name for name in found if name in ("documents", "text", "sentences") and values[name]
        ]
        column = own[0] if own else found[0]
        if self._columns and column not in ("documents", "sentences"):
            others = [name for name in found if _key(name) not in ("sentences", "source")]
            self._note_choice(column, others, "texts", "--text-column")
        return column

    def _references(self, values: Mapping[str, Any], text: str, origin: str) -> Any:
        """Return the human summaries in the columns that are named, or else in the usual ones."""
        chosen = self._columns.get("reference", ())
        for name in chosen:
            if not _matching(values, [name]):
                raise HolsumError(f"{origin}: no column {name!r}; choose from {', '.join(values)}")
        if chosen:
            chosen = _matching(values, chosen)
        elif usual := [
            name for name in _matching(values, _REFERENCES, numbered=True) if name != text
        ]:
            chosen = [name for name in usual if _unnumbered(name) == _unnumbered(usual[0])]
            if _key(usual[0]) != "references":
                others = [name for name in usual if name not in chosen]
                self._note_choice(usual[0], others, "references", "--reference-column")

        references: list[Any] = []
        for name in chosen:
            value = values[name]
            if isinstance(value, dict) and len(chosen) == 1:
                return value
            if isinstance(value, list) and _key(name) not in ("references", "summaries"):
                as_one = _key(name) in _OF_ONE_SUMMARY and set(map(type, value)) <= {str}
                if len(value) > 1:
                    what = (
                        "the sentences of one summary" if as_one else "several people's summaries"
                    )
                    other = "references" if as_one else "summary"
                    self._note(
                        f"{self._path}: a list in {name!r} is read as {what};"
                        f" if it is not, call the column {other!r}"
                    )
                value = "\n".join(value) if as_one else value
            references += value if isinstance(value, list) else [] if value is None else [value]
        return references

    def _extracts(self, values: Mapping[str, Any], given: Mapping[str, Any], origin: str) -> Any:
        """Return an extract for each person, with what are known to be labels as booleans."""
        extracts, sentences = given.get("extracts"), given.get("sentences")
        count = len(sentences) if isinstance(sentences, list) else 0
        are_labels = False
        if not extracts and count and self._columns:
            extracts = next((values[name] for name in _matching(values, ["labels", "label"])), None)
            extracts = extracts if isinstance(extracts, list | dict) else None
            are_labels = True
        if isinstance(extracts, str):
            extracts = numbers_in(extracts) or [extracts]
        if isinstance(extracts, list) and extracts and isinstance(extracts[0], int):
            extracts = [extracts]
        if not isinstance(extracts, list | dict):
            return extracts

        def could_be_labels(extract: Any) -> bool:
            return (
                isinstance(extract, list)
                and len(extract) == count
                and all(v in (0, 1) for v in extract)
            )

        # [0, 1] of two sentences is both, or only the second. The other extracts may tell which.
        each = [e for e in (extracts.values() if isinstance(extracts, dict) else extracts) if e]
        unclear = [e for e in each if could_be_labels(e) and sorted(e) == list(range(count))]
        for extract in each:
            if isinstance(extract, list) and extract not in unclear:
                self._has_labels = could_be_labels(extract)
        if are_labels or self._has_labels:
            return _each(lambda e: list(map(bool, e)) if could_be_labels(e) else e, extracts)
        if unclear and self._has_labels is None and count and self._columns:
            self._note(
                f"{origin}: the extract {unclear[0]} is read as sentence numbers;"
                " if it is a label for each sentence, write true and false"
            )
        return extracts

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


def _matching(names: Collection[str], wanted: Sequence[str], numbered: bool = False) -> list[str]:
    """Return those of `names` that are `wanted`, in that order and in any letter case."""
    key = _unnumbered if numbered else _key
    return list(_matches(tuple(names), tuple(wanted), key))


@lru_cache(maxsize=256)
def _matches(names: tuple[str, ...], wanted: tuple[str, ...], key: Any) -> tuple[str, ...]:
    exact_first = [(one, sorted(names, key=lambda name: name != one)) for one in wanted]
    return tuple(name for one, some in exact_first for name in some if key(name) == _key(one))


def _key(name: str) -> str:
    return "_".join(unicodedata.normalize("NFKC", name).casefold().replace("-", " ").split())


def _unnumbered(name: str) -> str:
    """Return a name's key without a number at its end: `summary` for `Summary 2`."""
    return re.sub(r"_?\d+$", "", _key(name))


def _each(convert: Any, extracts: list[Any] | dict[str, Any]) -> Any:
    """Convert each extract of a list, or of a mapping from names."""
    if isinstance(extracts, dict):
        return {name: convert(extract) for name, extract in extracts.items()}
    return list(map(convert, extracts))


def _extract(chosen: _Extract) -> list[int] | str:
    """Return an extract as numbers, or as one text."""
    if isinstance(chosen, str):
        return chosen
    numbers = [item for item in chosen if isinstance(item, int)]
    if chosen and not numbers:
        return "\n".join(map(str, chosen))
    if len(numbers) < len(chosen):
        raise ValueError("an extract mixes numbers and text")
    return numbers


def _format(fields: _Fields, first: str) -> str | None:
    """Return the format that a record names or else, if it opens on a heading, Markdown."""
    if fields.format in ("text", "markdown", "html"):
        return str(fields.format)
    return "markdown" if not fields.sentences and _MARKDOWN_HEADING.match(first) else None


def _listed(texts: _Texts) -> list[str]:
    return [texts] if isinstance(texts, str) else texts or []
