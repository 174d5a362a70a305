"""Self-contained HTML pages, from the templates in this folder."""

from pathlib import Path
from typing import Any


def render(template: str, **values: Any) -> str:
    """Every value is escaped, so users' text stays text."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(template).render(values)
