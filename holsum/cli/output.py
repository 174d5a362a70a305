"""Results on standard output and progress on standard error."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from holsum.batch.json_lines import to_json

# What a terminal would obey: colour codes and the like, control characters but for tab and
# newline, and bidi overrides.
_CONTROLS = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202d\u202e]")


def printable(text: str) -> str:
    return _CONTROLS.sub("", text)


def emit(text: str) -> None:
    """Print in UTF-8 whatever the locale, without anything that a terminal would obey."""
    sys.stdout.buffer.write(f"{printable(text)}\n".encode(errors="replace"))


def emit_json(data: Any) -> None:
    emit(to_json(data, indent=2))


def say(message: str) -> None:
    """One line on standard error."""
    print(f"holsum: {printable(' '.join(message.splitlines()))}", file=sys.stderr)


@contextmanager
def progress(
    label: str, total: float | None = None, shown: bool = True
) -> Iterator[Callable[[float], None]]:
    """A progress bar if standard error is a terminal. Call what it gives with each amount done."""
    if not (shown and sys.stderr.isatty()):
        yield lambda amount: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda amount: bar.advance(task, amount)
