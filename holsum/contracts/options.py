"""The options that methods and evaluators declare, and how their values are checked."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from holsum.errors import UsageError, suggestion


@dataclass(frozen=True)
class Option:
    """Declares a keyword in Python and, with hyphens for underscores, a flag on the command line.

    Attributes:
        name: The keyword.
        default: The value when none is given.
        help: One sentence for `--help`.
        type: Converts and checks a value, once, when a summarizer is set up. It is given strings
            from the command line, and raises ValueError for a bad one. `bool` makes a flag that
            takes no value.
        choices: The only values allowed, if there are few.

    Example:
        >>> holsum.Option("depth", 2, "How deep to look.", holsum.number_range(1, 9)).convert("3")
        3
    """

    name: str
    default: Any = None
    help: str = ""
    type: Callable[[Any], Any] = str
    choices: Sequence[str] = ()

    def convert(self, value: Any) -> Any:
        """Return a given value as the option's type.

        Raises:
            UsageError: The value is not allowed.
        """
        if self.choices and value not in self.choices:
            remedy = suggestion(str(value), self.choices)
            raise UsageError(f"unknown {self.name} {value!r}; {remedy}")
        try:
            return self.type(value)
        except UsageError:
            raise
        except (TypeError, ValueError) as error:
            raise UsageError(f"{self.name} cannot be {value!r}: {error}") from error


def number_range(
    least: float, most: float | None = None, kind: type[int] | type[float] = int
) -> Callable[[Any], Any]:
    """Make an `Option.type` that takes the finite numbers of a range.

    Args:
        least: The lowest number allowed.
        most: The highest, if there is one.
        kind: `int` or `float`.

    Returns:
        A function that converts a number or a string, or raises ValueError with the range.
    """
    allowed = f"of {least} or more" if most is None else f"from {least} to {most}"

    def convert(value: Any) -> float:
        with suppress(ValueError):
            number = kind(str(value))
            if least <= number < math.inf and (most is None or number <= most):
                return number
        raise ValueError(f"give a {'whole ' * (kind is int)}number {allowed}")

    return convert


def resolve_options(
    owner: str, options: Sequence[Option], given: Mapping[str, Any], others: Iterable[str] = ()
) -> dict[str, Any]:
    """Return a value for each of `options`: the given one, checked, or else the default.

    `owner` is what a message calls their method. `others` are further names that a misspelt one
    may have meant.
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
