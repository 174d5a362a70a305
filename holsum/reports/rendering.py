"""Filling in the templates of HTML pages."""

import unicodedata
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

_TEMPLATES = Path(__file__).with_name("templates")


def render(template: str, folders: tuple[Path, ...] = (_TEMPLATES,), /, **values: Any) -> str:
    """Fill in a template from `folders`. Every value is escaped, so users' text stays text."""
    return str(_environment(folders).get_template(template).render(values))


def text_direction(text: str) -> str:
    """Return "rtl" or "ltr", by most of the letters.

    A browser goes by the first letter, which may be that of a foreign name.
    """
    classes = Counter(map(unicodedata.bidirectional, text[:5000]))
    return "rtl" if classes["R"] + classes["AL"] > classes["L"] else "ltr"


@cache
def _environment(folders: tuple[Path, ...]) -> Any:
    import jinja2

    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(folders),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
