"""Pages that run a script. Each is one file, which may run no script but its own."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from .rendering import render

_HERE = Path(__file__).parent


def render_interactive(package: Path, name: str, /, **values: Any) -> str:
    """Return a package's `templates/NAME.html`, with `static/NAME.css` and `NAME.js` inside it.

    The template extends `interactive.html`. The script is optional.
    """
    style, script = (_inline(package, name, suffix) for suffix in (".css", ".js"))
    policy = (
        f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)};"
        " connect-src 'self'; form-action 'self'; img-src data:; base-uri 'none'"
    )
    folders = package / "templates", _HERE / "templates"
    return render(f"{name}.html", folders, style=style, script=script, policy=policy, **values)


@cache
def _inline(package: Path, name: str, suffix: str) -> str:
    """Return the page's own style or script after that which all pages share, or else nothing."""
    own, shared = package / "static" / f"{name}{suffix}", _HERE / "static" / f"interactive{suffix}"
    return "\n".join(file.read_text("utf-8") for file in (shared, own)) if own.exists() else ""


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
