from typing import Any

import click

from holsum._helpers.words import unwrap
from holsum.cli import options, output
from holsum.summarizer import Summarizer


@click.command("summarize")
@click.argument("paths", nargs=-1)
@options.language_options
@options.input_options
@options.budget_options
@options.method_option
@options.method_options
@click.option("--show-source", is_flag=True, help="End each sentence with its file's name.")
@options.format_option("html")
def command(paths: tuple[str, ...], show_source: bool, output_format: str, **settings: Any) -> None:
    """Make one summary of the files and folders, or of standard input.

    With no budget it is a fifth of the words, at most 250. `--format html` is a page that shows
    why each sentence was chosen.
    """
    summary = Summarizer(**settings).summarize(options.sources(paths, settings["encoding"]))
    if output_format == "json":
        output.emit_json(summary.to_dict())
    elif output_format == "html":
        from holsum.reports.explanation import explain

        output.emit(explain(summary, packs=settings["packs"]))
    elif show_source:
        for line, sentence in zip(summary.text.split("\n"), summary.sentences, strict=True):
            output.emit(f"{line} [{unwrap(summary.documents[sentence.document].name)}]")
    else:
        output.emit(summary.text)
