"""Quotations and titles that a sentence goes on from, in Chinese, Japanese and Korean.

These scripts have no capitals to show that a sentence goes on, so the brackets are matched.
"""

import re
from collections.abc import Iterator

from holsum.contracts.document import Span

_LONGEST = 150
"""In characters. A longer quotation is split, so that a summary can take a part of it."""
_PAIRS = dict(zip("「『《〈（“‘", "」』》〉）”’", strict=True))
_ENCLOSED = "|".join(
    [
        *(f"{left}[^{left}{right}]{{1,{_LONGEST}}}+{right}" for left, right in _PAIRS.items()),
        *(rf"(?<!\S){quote}(?!\s)[^{quote}]{{1,{_LONGEST}}}+{quote}" for quote in "\"'"),
    ]
)
_TITLE_CLOSERS = "》〉"
_GOES_ON = "[、，,；\u3041-\u30ff\u3400-\u9fff\uac00-\ud7a3]"


def embedded_quotations(
    text: str, start: int, end: int, marks: tuple[str, ...], quotatives: tuple[str, ...]
) -> Iterator[Span]:
    """Yield the quotations and titles in a paragraph that are only a part of their sentence."""
    goes_on = re.compile(_GOES_ON).match
    for quotation in re.compile(_ENCLOSED).finditer(text, start, end):
        after = quotation.end()
        # A quotation that ends on its own full stop is whole, unless a particle takes it up.
        is_open = quotation[0][-1] in _TITLE_CLOSERS or not quotation[0][:-1].endswith(marks)
        taken_up = text[after : min(end, after + 12)].lstrip().startswith((*quotatives, *"、，"))
        # Korean has spaces, so what touches a quotation is its particle.
        touched = "\uac00" <= text[after : min(end, after + 1)] <= "\ud7a3"
        if taken_up or touched or (is_open and goes_on(text, after, end)):
            yield quotation.span()
