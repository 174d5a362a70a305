"""The rows that a user asks for: a method's name, and options for that row alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from holsum import registry
from holsum.contracts.method import HeadlineMethod, Method
from holsum.contracts.options import Option, number_range
from holsum.errors import UsageError, suggestion
from holsum.text.eligibility import checked_roles

from .outcome import HUMAN

BUDGETS = ("words", "sentences", "ratio", "chars", "bytes", "tokens")
PREPARATION = ("raw", "drop_parentheses", "join_connectives", "roles")
"""The keywords of `Summarizer` that change the text which a method is given."""

_SWITCHES = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_FOR_ANY_ROW = [
    *(Option(unit, type=number_range(1)) for unit in BUDGETS if unit != "ratio"),
    *(Option(name, type=number_range(0, kind=float)) for name in ("ratio", "min_length")),
    *(Option(name, type=bool) for name in PREPARATION if name != "roles"),
    Option("roles", type=lambda roles: checked_roles(roles.lower().replace(",", " ").split())),
    Option("seed", type=number_range(0)),
    Option("pack"),
    Option("language"),
]


@dataclass(frozen=True)
class RowSpec:
    """Holds `NAME:OPTION=VALUE,...` parsed. `method` is None for those that only `evaluate` has."""

    label: str
    name: str
    method: Method | HeadlineMethod | None
    options: Mapping[str, Any]


def offered_methods() -> dict[str, Method | HeadlineMethod | None]:
    """Return every method by name. Those that only an evaluation has are None."""
    offered = registry.offered("holsum_headline_methods") | registry.offered("holsum_methods")
    return offered | dict.fromkeys([HUMAN, "majority", "opening"])


def parse_row(label: str) -> RowSpec:
    """Parse a row such as `holsum:position=0,raw`. A method's own options stay strings."""
    known = offered_methods()
    name, _, written = (label, "", "") if label in known else label.partition(":")
    if name not in known:
        raise UsageError(f"unknown method {name!r}; {suggestion(name, known)}")
    method = known[name]
    if name == HUMAN and written:
        raise UsageError(f"{label}: {HUMAN} takes no options; drop them")
    declared = [*(method.options if method else ()), *_FOR_ANY_ROW]
    by_key = {option.name.rstrip("_"): option for option in declared}

    values: dict[str, str] = {}
    for piece in filter(str.strip, written.split(",")):
        key, equals, value = piece.partition("=")
        key = key.strip().replace("-", "_").strip("_")
        if key not in by_key and values and not equals:  # The comma is part of the value before.
            values[next(reversed(values))] += f",{piece}"
        elif key not in by_key:
            raise UsageError(f"{label}: {name} has no option {key!r}; {suggestion(key, by_key)}")
        elif key in values:
            raise UsageError(
                f"{label}: {key} is given twice; give each value a --method of its own"
            )
        elif not value.strip() and (equals or by_key[key].type is not bool):
            raise UsageError(f"{label}: {key} has no value; write {key}=VALUE")
        else:
            values[key] = value.strip() or "true"
    options = {by_key[key].name: _converted(by_key[key], value) for key, value in values.items()}
    return RowSpec(label, name, method, options)


def _converted(option: Option, value: str) -> Any:
    if option.type is not bool:
        return option.convert(value) if option in _FOR_ANY_ROW else value
    if value.lower() not in _SWITCHES:
        raise UsageError(f"{option.name} cannot be {value!r}; give true or false")
    return _SWITCHES[value.lower()]
