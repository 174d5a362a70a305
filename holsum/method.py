"""What a plugin hands over to add a way of summarizing."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from .errors import UsageError, suggestion


@dataclass(frozen=True)
class Option:
    """A keyword in Python and, with hyphens for underscores, a flag on the command line.

    `type` converts and checks a value, once, when a summarizer is set up. It is given strings from
    the command line, and raises ValueError for a bad one. `bool` makes a flag that takes no value.
    """

    name: str
    default: Any = None
    help: str = ""
    type: Callable[[Any], Any] = str
    choices: Sequence[str] = ()

    def convert(self, value: Any) -> Any:
        if self.choices and value not in self.choices:
            remedy = suggestion(str(value), self.choices)
            raise UsageError(f"unknown {self.name} {value!r}; {remedy}")
        try:
            return self.type(value)
        except UsageError:
            raise
        except (TypeError, ValueError) as error:
            raise UsageError(f"{self.name} cannot be {value!r}: {error}") from error


@dataclass(frozen=True)
class Method:
    """A named way to choose sentences.

    `select(text, budget, **options)` returns numbers of `text.sentences`, the most wanted first.
    The summary takes those that fit, so a ranking of all of them will do, and puts them in source
    order unless `keeps_order`. An option named `seed` gets the summarizer's seed.
    """

    name: str
    select: Callable[..., Iterable[int]]
    options: Sequence[Option] = ()
    help: str = ""
    keeps_order: bool = False


def settle(
    owner: str, options: Sequence[Option], given: Mapping[str, Any], others: Iterable[str] = ()
) -> dict[str, Any]:
    """A value for each of `options`: the given one, checked, or else the default.

    `others` are further names that a misspelt one may have meant.
    """
    declared = {option.name: option for option in options}
    settings = {name: option.default for name, option in declared.items()}
    for name, value in given.items():
        if value is None:
            continue
        if name not in declared:
            remedy = suggestion(name, [*declared, *others]) if declared or others else "drop it"
            raise UsageError(f"{owner} has no option {name!r}; {remedy}")
        settings[name] = declared[name].convert(value)
    return settings


def at_least(least: float, kind: type[int] | type[float] = int) -> Callable[[Any], float]:
    """An option's type for numbers with a floor."""

    def number(value: Any) -> float:
        with suppress(ValueError):
            if least <= (converted := kind(str(value))) < float("inf"):
                return converted
        raise ValueError(f"give a {'whole ' * (kind is int)}number of {least} or more")

    return number
