"""The characters that stand at the end of a sentence, in any language."""

import re

from holsum._helpers.words import INVISIBLE

ALWAYS_CLOSERS = "\"'”’»›)]}」』）】》"
SOMETIMES_CLOSERS = "“‘«‹"
"""These open a quotation in some languages and close it in others."""
CLOSERS = ALWAYS_CLOSERS + SOMETIMES_CLOSERS
OPENERS = "\"'`“”‘’„«»‹([{¿¡-–—"

EMOJI = "[\u2600-\u27bf\u2b50\u2b55\U0001f1e6-\U0001faff][\ufe0f\u200d]*+"
"""A pattern for one pictograph, with what joins it to the next."""
EMOTICON = r"[:;]-?[()DP]++(?!\S)"
NOTE = r"\[\d{1,3}(?:[,–-] ?\d{1,3})*+\]|[⁰¹²³⁴-⁹†‡][⁰¹²³⁴-⁹˒,⁻–]*+(?!\S)"
"""A pattern for a reference to a note that can be nothing else: [4], [4-6] or a superscript."""
BARE_NOTE = r"(?:(?<=[^\d\s]\.)|(?<=[.?!][\"”’)]))[0-9]{1,3}(?:[,–-]\d{1,3})*+(?!\S)"
"""A pattern for note numbers that have lost their superscript, as in `rare.13,14`."""

_TAIL = rf"(?:[{re.escape(CLOSERS)}\s]|{EMOJI}|{EMOTICON}|{NOTE}|{BARE_NOTE})*+"
_LONGEST_TAIL = 24


def is_finished(text: str, marks: tuple[str, ...]) -> bool:
    """Tell whether a text ends on one of `marks`. Quotes, note numbers and emoji may follow it."""
    if text.rstrip(CLOSERS).endswith(marks):
        return True
    if text[-1:].isalpha() or text.endswith(","):
        return False
    text = INVISIBLE.sub("", text[-_LONGEST_TAIL:])
    ends = (at + len(mark) for mark in marks if (at := text.rfind(mark)) >= 0)
    tail = max(ends, default=0)
    return tail > 0 and re.compile(_TAIL).fullmatch(text, tail) is not None
