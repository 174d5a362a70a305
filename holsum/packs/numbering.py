"""Full stops that belong to a number: in a clause's label, an item's number or a date."""

import re
from collections.abc import Callable

_NUMBER = r"(?:\d{1,3}(?:\.\d{1,3})*[a-z]?|[IVX]{1,6}|[ivx]{1,6}|[a-z])"
_LABEL = re.compile(rf"(?:§+\s*|(?P<word>[^\s\d]{{2,15}})\s+)?\(?{_NUMBER}\)?(?:\s*§)?")
_LONGEST_LABEL = 30
_DATE = re.compile(r"(?<![\d.])(?:\d{4}\.\s\d\d?\.\s\d\d?\.|\d\d?\.\s\d\d?\.\s\d{4}(?!\d))")
_LONGEST_DATE = 13
_LONGEST_ITEM = 300


def is_label(text: str, is_stop_word: Callable[[str], bool]) -> bool:
    """Tell whether all of a sentence so far only labels what follows: 1.1, II, § 9, Section 4."""
    label = _LABEL.fullmatch(text) if len(text) <= _LONGEST_LABEL else None
    if label is None:
        return text.isdigit()
    word = label["word"]
    return not word or (word[0].isalpha() and not is_stop_word(word))


def numbers_an_item(text: str, start: int, at: int, number: str) -> bool:
    """Tell whether the `number` before `at` counts an item of a list inside a sentence."""
    if len(number) > 2 or not number.isdecimal():
        return False
    if int(number) > 1:
        return _has_item(text[max(start, at - _LONGEST_ITEM) : at], int(number) - 1)
    introduced = text[max(start, at - 5) : at - 1].rstrip().endswith((":", "："))
    return introduced and _has_item(text[at : at + _LONGEST_ITEM], 2)


def _has_item(text: str, number: int) -> bool:
    return re.search(rf"\s{number}\.\s", text) is not None


def date_end(text: str, at: int) -> int:
    """Return where a date such as `2024. 3. 15.` that holds the full stop `at` ends, or 0."""
    dates = _DATE.finditer(text, max(0, at - _LONGEST_DATE), at + _LONGEST_DATE)
    return next((date.end() for date in dates if date.start() < at < date.end()), 0)
