"""The forms that extracts take in a data set: numbers, 0/1 labels or text, for one or many."""

import re
from collections.abc import Callable
from typing import Any

Extract = list[int | bool | str] | str


def numbers_in(text: str) -> list[int] | None:
    """Return the whole numbers that a text lists, or None if it holds anything else."""
    if re.fullmatch(r"[\d\s,;\[\]]+", text) and (found := re.findall(r"\d{1,18}", text)):
        return list(map(int, found))
    return None


def by_person(given: Any) -> Any:
    """Return a record's extracts with one for each person, even if it has one alone."""
    if isinstance(given, str):
        return [numbers_in(given) or given]
    return [given] if isinstance(given, list) and given and isinstance(given[0], int) else given


def each(convert: Callable[[Any], Any], extracts: list[Any] | dict[str, Any]) -> Any:
    """Convert each extract of a list, or of a mapping from names."""
    if isinstance(extracts, dict):
        return {name: convert(extract) for name, extract in extracts.items()}
    return list(map(convert, extracts))


def numbers_or_text(chosen: Extract) -> list[int] | str:
    """Return an extract as numbers or labels, or as one text."""
    if isinstance(chosen, str):
        return chosen
    numbers = [item for item in chosen if isinstance(item, int)]
    if chosen and not numbers:
        return "\n".join(map(str, chosen))
    if len(numbers) < len(chosen):
        raise ValueError("an extract mixes numbers and text")
    return numbers


def could_be_labels(extract: list[int] | str, sentences: int) -> bool:
    """Tell whether an extract is a 0 or a 1 for each sentence."""
    return isinstance(extract, list) and len(extract) == sentences and set(extract) <= {0, 1}


def is_ambiguous(extract: list[int] | str, sentences: int) -> bool:
    """Tell whether an extract is valid both ways, as [0, 1] is in a text of two sentences."""
    return (
        could_be_labels(extract, sentences)
        and not any(isinstance(value, bool) for value in extract)
        and set(extract) == set(range(sentences))
    )
