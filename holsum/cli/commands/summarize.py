from typing import Any

import click

from ...summarizer import Summarizer
from .. import options, output


@click.command("summarize")
@click.argument("paths", nargs=-1)
@options.language_options
@options.input_options
@options.budget_options
@options.method_option
@options.method_options
@options.format_option()
def command(paths: tuple[str, ...], output_format: str, **settings: Any) -> None:
    """Make one summary of the files, or of standard input.

    With no budget it is a fifth of the words, at most 250.
    """
    summary = Summarizer(**settings).summarize(options.sources(paths, settings["encoding"]))
    if output_format == "json":
        output.emit_json(summary.to_dict())
    else:
        output.emit(summary.text)
