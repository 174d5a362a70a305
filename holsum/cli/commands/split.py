from dataclasses import asdict
from typing import Any

import click

from ...summarizer import split
from ...words import unwrap
from .. import options, output


@click.command("split")
@click.argument("paths", nargs=-1)
@options.language_options
@options.format_option()
def command(paths: tuple[str, ...], output_format: str, **settings: Any) -> None:
    """Print the sentences and headings, one a line."""
    sentences = split(options.sources(paths, settings["encoding"]), **settings)
    if output_format == "json":
        output.emit_json([asdict(sentence) for sentence in sentences])
    else:
        for sentence in sentences:
            output.emit(unwrap(sentence.text))
