from typing import Any

import click

from holsum import registry
from holsum.cli import options, output
from holsum.headlines import DEFAULT_BYTES, DEFAULT_HEADLINE_METHOD, headline

_METHODS = registry.offered("holsum_headline_methods")


@click.command("headline")
@click.argument("paths", nargs=-1)
@options.language_options
@options.input_options
@click.option(
    "--method",
    metavar="NAME",
    default=DEFAULT_HEADLINE_METHOD,
    show_default=True,
    help=f"One of {', '.join(_METHODS)}.",
)
@click.option(
    "--bytes", default=DEFAULT_BYTES, show_default=True, help="At most this many bytes of UTF-8."
)
@options.declared_options(option for method in _METHODS.values() for option in method.options)
@options.format_option()
def command(paths: tuple[str, ...], output_format: str, **settings: Any) -> None:
    """Write one headline for the files, or for standard input."""
    line = headline(options.sources(paths, settings["encoding"]), **settings)
    if output_format == "json":
        output.emit_json({"text": line, "method": settings["method"]})
    else:
        output.emit(line)
