"""What the two commands that start a server share."""

from collections.abc import Callable
from importlib.util import find_spec

import click

from holsum.errors import HolsumError

from .options import Function

_WEB_EXTRA = ("fastapi", "python_multipart", "segno", "uvicorn")


def server_options(port: int) -> Callable[[Function], Function]:
    """Return a decorator that adds `--host`, `--port` with this default, and `--url`."""
    options = (
        click.option("--url", help="The address that people use, if a proxy stands before it."),
        click.option(
            "--port",
            type=click.IntRange(0, 65535),
            default=port,
            metavar="N",
            help=f"Default: {port}. 0 is any free one.",
        ),
        click.option(
            "--host",
            default="127.0.0.1",
            metavar="ADDRESS",
            help="Listen on this address. Default: 127.0.0.1, for this computer alone.",
        ),
    )

    def apply(function: Function) -> Function:
        for option in options:
            function = option(function)
        return function

    return apply


def require_web_extra() -> None:
    """Raise HolsumError with the remedy if the `web` extra is not installed."""
    if not all(map(find_spec, _WEB_EXTRA)):
        raise HolsumError("serving needs the `web` extra; in holsum's folder: pip install '.[web]'")
