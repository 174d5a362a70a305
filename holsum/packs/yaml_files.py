"""Reading the YAML files of a pack: every scalar is text, and no file can exhaust memory."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from holsum._helpers.decoding import read_text
from holsum._helpers.files import file_errors
from holsum.errors import HolsumError, suggestion

FORMAT = 2
MOST_BYTES = 2_000_000
MOST_VALUES = 500_000
"""With each alias counted as all that it stands for."""
DEEPEST = 16

Schema = TypeVar("Schema", bound=msgspec.Struct)

_FIXES = {
    "array": "write a list, as in [one, two]",
    "object": "write `key: value` lines below it, indented",
    "str": "write one word or phrase, in quotes if it holds punctuation",
    "bool": "write true or false",
    "int": "write a whole number above 0",
}


def read_file(path: Path, encoding: str | None = None) -> str:
    """Read one of a pack's YAML files, unless it is too large."""
    with file_errors(path):
        if path.stat().st_size > MOST_BYTES:
            raise HolsumError(
                f"{path}: more than {MOST_BYTES / 1e6:g} MB; let a plugin.py read lists this long"
            )
    return read_text(path, encoding, limit=MOST_BYTES)


def parse(text: str, path: Path) -> dict[str, Any]:
    """Return the keys that a file sets. Since nothing is typed, `no`, `on` and `yes` stay words."""
    try:
        settings = _Builder(text).document()
    except yaml.MarkedYAMLError as error:
        _refuse_pasting_slips(text, path)
        mark = error.context_mark if "flow" in str(error.context) else error.problem_mark
        line = f"line {mark.line + 1}: " if mark else ""
        remedy = error.note or (
            "indent with spaces, close each bracket and quote, and quote words with punctuation"
        )
        raise HolsumError(f"{path}: {line}{error.problem}; {remedy}") from error
    except yaml.YAMLError as error:
        raise HolsumError(f"{path}: it holds a control character; save it as plain text") from error
    if not isinstance(settings, dict):
        raise HolsumError(f"{path}: it has no keys; write `key: value` lines, as in `format: 1`")
    if str(version := settings.get("format")).isdecimal() and float(str(version)) > FORMAT:
        raise HolsumError(f"{path}: format {version} is newer than this holsum; upgrade holsum")
    return settings


def _refuse_pasting_slips(text: str, path: Path) -> None:
    """Report a Markdown fence or a no-break space, for which YAML's own message misleads."""
    for number, line in enumerate(text.splitlines(), 1):
        if line.startswith("```"):
            raise HolsumError(f"{path}: line {number}: a Markdown fence; remove the ``` lines")
        if re.match(r" *(?:\w+:|-)?\xa0", line):
            raise HolsumError(f"{path}: line {number}: a no-break space; type a plain one")


def convert(settings: dict[str, Any], schema: type[Schema], path: Path) -> Schema:
    """Convert settings to their schema. An error names the file, the key and the likely fix."""
    try:
        return msgspec.convert(settings, schema, strict=False)
    except msgspec.ValidationError as error:
        raise HolsumError(f"{path}: {_explain(str(error), schema)}") from error


def _explain(message: str, schema: Any) -> str:
    problem, _, place = message.partition(" - at ")
    key = place.rpartition("$")[2].strip("`.").replace("[...]", "")
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        name, keys = unknown[1], dict(_keys(schema))
        siblings = [short for full, short in keys.items() if full == f"{key}.{short}".lstrip(".")]
        homes = [full.rpartition(".")[0] for full, short in keys.items() if short == name]
        remedy = suggestion(name, siblings)
        if homes:
            remedy = f"indent it under `{homes[0]}:`" if homes[0] else "do not indent it"
        return f"unknown key `{f'{key}.{name}'.lstrip('.')}`; {remedy}"
    if missing := re.fullmatch(r"Object missing required field `(.*)`", problem):
        return f"`{missing[1]}` is missing; add a line that begins `{missing[1]}:`"
    if "regex" in problem:
        return f"`{key}` is not a code; write ASCII letters, digits and hyphens, as in `qaa-x1`"
    expected = re.match(r"Expected `(\w+)", problem)
    return f"`{key}` has the wrong form; {_FIXES.get(expected[1] if expected else '', problem)}"


def _keys(schema: Any, section: str = "") -> Iterator[tuple[str, str]]:
    """Yield each key of a schema, with its section and without."""
    for field in msgspec.structs.fields(schema):
        yield section + field.name, field.name
        if isinstance(field.default, msgspec.Struct):
            yield from _keys(field.type, f"{field.name}.")


class _Builder:
    """Builds values from parser events. PyYAML's loaders have no limits, and drop repeated keys."""

    def __init__(self, text: str) -> None:
        self._next = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(text).get_event
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._count = 0

    def document(self) -> Any:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            return None
        value = self._value(self._next(), 0)
        self._next()
        if not isinstance(event := self._next(), yaml.StreamEndEvent):
            raise _fault(event, "a second document begins", "remove the line of dashes")
        return value

    def _value(self, event: Any, depth: int) -> Any:
        before, kind = self._count, type(event)
        self._count += 1
        if kind is yaml.ScalarEvent:
            value = event.value
        elif kind is yaml.AliasEvent:
            if event.anchor not in self._anchors:
                raise _fault(event, f"*{event.anchor} names no anchor", "put the word in quotes")
            value, size = self._anchors[event.anchor]
            self._count += size
        elif depth == DEEPEST:
            raise _fault(event, f"nested more than {DEEPEST} deep", "look for stray brackets")
        else:
            value = self._list(depth) if kind is yaml.SequenceStartEvent else self._mapping(depth)
        if self._count > MOST_VALUES:
            raise _fault(event, f"more than {MOST_VALUES:,} values", "use fewer aliases")
        if event.anchor:
            self._anchors[event.anchor] = value, self._count - before
        return value

    def _list(self, depth: int) -> list[Any]:
        items = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            if (item := self._value(event, depth + 1)) != "":
                items.append(item)
        return items

    def _mapping(self, depth: int) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key = self._value(event, depth + 1)
            if not isinstance(key, str):
                raise _fault(event, "a key is not a word", "put it in quotes")
            if key in entries:
                raise _fault(event, f"`{key}` is set twice", "merge the two")
            event = self._next()
            value = self._value(event, depth + 1)
            # A key with nothing after it counts as left out; "" in quotes is a value.
            if value != "" or getattr(event, "style", None):
                entries[key] = value
        return entries


def _fault(event: Any, problem: str, remedy: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark, note=remedy)
