"""Telling code and formulas from prose, in a PDF that marks neither."""

import re
from collections.abc import Iterable, Iterator

from .blocks import is_finished
from .pdf_lines import Line

_OPERATOR = re.compile("[=+<>|{}\u2200-\u22ff]")
_LETTERS = re.compile(r"[^\W\d_]+")
_VARIABLE = re.compile("[A-Za-z\u0391-\u03c9\U0001d400-\U0001d7cb]")
_FULL = 50
"""The fewest characters in a line that is taken to have been wrapped."""


def without_code(lines: Iterable[Line]) -> Iterator[Line]:
    """Leave out typewriter lines, unless a sentence of prose was wrapped onto them."""
    last = None
    for line in lines:
        if not line.monospaced or (last and _wraps(last, line)):
            yield line
        last = line


def is_notation(text: str) -> bool:
    """Whether a paragraph's operators and lone letters outnumber the letters in its words.

    That is so of a displayed formula, and of a listing in which TeX has spaced out the letters.
    """
    if not (operators := len(_OPERATOR.findall(text))):
        return False
    runs = _LETTERS.findall(text)
    variables = sum(1 for run in runs if _VARIABLE.fullmatch(run))
    return operators + variables > sum(map(len, runs)) - variables


def _wraps(above: Line, below: Line) -> bool:
    return (
        not above.monospaced
        and len(above.text) >= _FULL
        and not (is_finished(above.text) or above.text.endswith(":"))
        and abs(above.left - below.left) < above.size / 4
        and 0 < above.baseline - below.baseline < 1.4 * above.size
    )
