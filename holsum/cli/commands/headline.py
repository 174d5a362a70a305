"""`holsum headline`."""

from typing import Any

import click

from holsum import registry
from holsum.cli import options, output
from holsum.cli.grouped_help import GroupedCommand
from holsum.headlines import DEFAULT_BYTES, write_headline
from holsum.summarizer import Summarizer

_METHODS = registry.offered("holsum_headline_methods")


@click.command("headline", cls=GroupedCommand)
@click.argument("paths", nargs=-1)
@options.language_options
@options.input_options
@click.option(
    "--method",
    metavar="NAME",
    help=f"One of {', '.join(_METHODS)}. Default: the best one for the language.",
)
@click.option(
    "--bytes",
    metavar="N",
    default=DEFAULT_BYTES,
    show_default=True,
    help="At most this many bytes of UTF-8.",
)
@options.declared_options(option for method in _METHODS.values() for option in method.options)
@options.format_option()
def command(
    paths: tuple[str, ...], method: str | None, bytes: int, output_format: str, **settings: Any
) -> None:
    """Write one headline for the files, or for standard input."""
    reading = {name: settings.pop(name) for name in ("language", "packs", "encoding", "max_mb")}
    source = options.sources(paths, reading["encoding"])
    headline = write_headline(source, Summarizer(**reading), method, bytes, settings)
    if output_format == "json":
        output.emit_json(headline._asdict())
    else:
        output.emit(headline.text)
