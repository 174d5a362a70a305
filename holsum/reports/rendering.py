"""Self-contained HTML pages, from the files in `templates`."""

from functools import cache
from pathlib import Path
from typing import Any


def render(template: str, **values: Any) -> str:
    """Every value is escaped, so users' text stays text."""
    return str(_environment().get_template(template).render(values))


@cache
def _environment() -> Any:
    import jinja2

    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
