"""Prints results on standard output, and messages and progress on standard error."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from holsum._helpers.json_text import to_json

# What a terminal would obey: colour codes and the like, control characters but for tab and
# newline, and bidi overrides.
_CONTROLS = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202d\u202e]")


def printable(text: str) -> str:
    """Return a text without what a terminal would obey."""
    return _CONTROLS.sub("", text)


def emit(text: str) -> None:
    """Print a result on standard output, in UTF-8 whatever the locale.

    Args:
        text: What to print. A line end is added, and what a terminal would obey is left out.
    """
    sys.stdout.buffer.write(f"{printable(text)}\n".encode(errors="replace"))


def emit_json(data: Any) -> None:
    """Print a result on standard output as indented JSON.

    Args:
        data: Whatever `json.dumps` takes.
    """
    emit(to_json(data, indent=2))


def say(message: str) -> None:
    """Print one line on standard error. If nobody can read it there, the work goes on."""
    try:
        print(f"holsum: {printable(' '.join(message.splitlines()))}", file=sys.stderr)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Send a broken stream to the null device, since Python flushes it once more at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def replace_closed_streams() -> None:
    """Open the null device for a closed standard output or error, which Python leaves as None."""
    if sys.stdout is None:  # Opened for reading, so that printing a result is an error.
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w", encoding="utf-8")
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", errors="replace")


@contextmanager
def progress(
    label: str, total: float | None = None, shown: bool = True
) -> Iterator[Callable[[float], None]]:
    """Show a progress bar while the block runs, if standard error is a terminal.

    Args:
        label: What stands before the bar.
        total: The amount of work, if it is known.
        shown: False hides the bar.

    Yields:
        A function to call with each amount done.

    Example:
        >>> from holsum.cli import progress
        >>> with progress("Counting", total=3) as advance:
        ...     for _ in range(3):
        ...         advance(1)
    """
    if not (shown and sys.stderr.isatty()):
        yield lambda amount: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda amount: bar.advance(task, amount)
