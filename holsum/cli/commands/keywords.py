"""`holsum keywords`."""

from dataclasses import asdict
from typing import Any

import click

from holsum.cli import options, output
from holsum.cli.grouped_help import GroupedCommand
from holsum.key_phrases.ranking import DEFAULT_COUNT, keywords


@click.command("keywords", cls=GroupedCommand)
@click.argument("paths", nargs=-1)
@click.option(
    "--count", metavar="N", default=DEFAULT_COUNT, show_default=True, help="At most this many."
)
@options.language_options
@options.input_options
@options.format_option()
def command(paths: tuple[str, ...], output_format: str, **settings: Any) -> None:
    """Print the key phrases of the files, or of standard input, best first."""
    phrases = keywords(options.sources(paths, settings["encoding"]), **settings)
    if output_format == "json":
        output.emit_json([asdict(phrase) for phrase in phrases])
    else:
        for phrase in phrases:
            output.emit(phrase.text)
