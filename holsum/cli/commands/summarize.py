"""`holsum summarize`."""

from collections.abc import Sequence
from typing import Any

import click

from holsum.cli import options, output
from holsum.cli.grouped_help import GroupedCommand
from holsum.contracts.summary import Summary
from holsum.packs import Folders
from holsum.search.answer import ANSWER
from holsum.search.sections import Headings, find_sections, heading_line
from holsum.summarizer import Summarizer
from holsum.text import Text

_BOOK_WORDS, _BOOK_SECTIONS = 20_000, 5


@click.command("summarize", cls=GroupedCommand)
@click.argument("paths", nargs=-1)
@options.budget_options
@options.language_options
@options.input_options
@options.column_option
@options.method_options
@click.option("--by-section", is_flag=True, help="Summarize each section or chapter.")
@click.option(
    "--show-source/--no-show-source",
    default=None,
    help="End each sentence with its file, page, section, time and speaker. Default: only for an"
    " answer from several files.",
)
@options.method_option
@options.format_option("html")
def command(
    paths: tuple[str, ...],
    by_section: bool,
    show_source: bool | None,
    output_format: str,
    **settings: Any,
) -> None:
    """Make one summary of the files and folders, or of standard input.

    With no length given it is a fifth of the words, at most 250. `--format html` is a page that
    shows why each sentence was chosen.
    """
    summarizer = Summarizer(**settings)
    text = summarizer.prepare(options.sources(paths, settings["encoding"]))
    if show_source is None:
        answers = settings["method"] == ANSWER.name or settings["encoder"] is not None
        show_source = answers and len(text.documents) > 1
    show_source = show_source and output_format == "text"  # The other formats always show it.

    if by_section:
        sections = summarizer.summarize_sections(text, show_source=show_source)
        _print_sections(sections, output_format, settings["packs"])
    else:
        summary = summarizer.summarize(text, show_source=show_source)
        _print_summary(summary, output_format, settings["packs"])
        if summary.truncated and output_format == "text":
            output.say("note: the best sentence was cut to fit; allow more for a whole one")
        if not settings["query"] and _is_book(text):
            output.say("note: this is a long text; --by-section summarizes each of its parts")


def _print_summary(summary: Summary, output_format: str, packs: Folders) -> None:
    if output_format == "json":
        output.emit_json(summary.to_dict())
    elif output_format == "html":
        from holsum.reports.explanation import explain

        output.emit(explain(summary, packs=packs))
    else:
        output.emit(summary.text)


def _print_sections(
    sections: Sequence[tuple[Headings, Summary]], output_format: str, packs: Folders
) -> None:
    if output_format == "json":
        output.emit_json([{"headings": list(h), **summary.to_dict()} for h, summary in sections])
    elif output_format == "html":
        from holsum.reports.explanation import explain

        output.emit(explain(sections, packs=packs))
    else:
        output.emit("\n\n".join(f"{heading_line(h)}\n{s.text}".lstrip("\n") for h, s in sections))


def _is_book(text: Text) -> bool:
    is_long = len(text.documents) == 1 and text.lengths.sum() >= _BOOK_WORDS
    return bool(is_long) and len(find_sections(text)) >= _BOOK_SECTIONS
