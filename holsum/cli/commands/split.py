"""`holsum split`."""

import sys
from typing import Any

import click

from holsum.cli import options, output
from holsum.summarizer import split


@click.command("split")
@click.argument("paths", nargs=-1)
@options.language_options
@options.input_options
@options.column_option
@click.option(
    "--show-roles/--no-show-roles",
    default=None,
    help="Begin each line with its role and a tab. Default: only in a terminal.",
)
@options.format_option()
def command(
    paths: tuple[str, ...], show_roles: bool | None, output_format: str, **settings: Any
) -> None:
    """Print the sentences and headings, one a line."""
    sentences = split(options.sources(paths, settings["encoding"]), **settings)
    if output_format == "json":
        output.emit_json([sentence.to_dict() for sentence in sentences])
        return
    if show_roles is None:  # A program that reads the lines expects bare sentences.
        show_roles = sys.stdout.isatty()
    for sentence in sentences:
        output.emit(f"{sentence.role}\t{sentence}" if show_roles else str(sentence))
