from typing import Any

import click

from holsum._helpers.words import unwrap
from holsum.cli import options, output
from holsum.summarizer import split


@click.command("split")
@click.argument("paths", nargs=-1)
@options.language_options
@options.format_option()
def command(paths: tuple[str, ...], output_format: str, **settings: Any) -> None:
    """Print the sentences and headings, one a line."""
    sentences = split(options.sources(paths, settings["encoding"]), **settings)
    if output_format == "json":
        output.emit_json([sentence.to_dict() for sentence in sentences])
    else:
        for sentence in sentences:
            output.emit(unwrap(sentence.text))
