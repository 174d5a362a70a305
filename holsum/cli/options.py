"""Arguments and flags that several subcommands share."""

import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import click

from holsum import registry
from holsum.contracts.document import ROLES, Document
from holsum.contracts.method import Method
from holsum.contracts.options import Option
from holsum.errors import UsageError
from holsum.io.documents import read_stream
from holsum.io.options import ReadOptions

from .grouped_help import LENGTH, METHODS, READING, grouped_option
from .grouped_help import Function as Function

_STDIN_SUFFIX = "holsum.stdin_suffix"


def _together(*decorators: Callable[[Any], Any]) -> Callable[[Function], Function]:
    def apply(function: Function) -> Function:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return apply


def format_option(*more: str) -> Callable[[Function], Function]:
    """Add `--format` to a command, passed as `output_format`: text, json and any `more`."""
    formats = click.Choice(["text", "json", *more])
    about = "How to print the result. Default: text."
    return click.option("--format", "output_format", type=formats, default="text", help=about)


pack_option = grouped_option(
    READING, "--pack", "packs", multiple=True, metavar="DIR", help="A pack, or a folder of packs."
)

language_options = _together(
    click.option("-l", "--language", metavar="CODE", help="A code or name. Default: detected."),
    pack_option,
    grouped_option(
        READING, "--encoding", metavar="NAME", help="The encoding of text files. Default: detected."
    ),
)
"""Adds `-l`, `--pack` and `--encoding`, passed as `language`, `packs` and `encoding`."""

limit_option = grouped_option(
    READING,
    "--max-mb",
    type=float,
    metavar="N",
    help="Refuse more megabytes than this. Default: 100.",
)


def _keep_stdin_format(ctx: click.Context, _: click.Parameter, name: str | None) -> None:
    if name and not name.lstrip(".").isalnum():
        raise click.BadParameter("give a file name extension, such as md or txt")
    ctx.meta[_STDIN_SUFFIX] = f".{name.lstrip('.')}" if name else ""


input_options = _together(
    grouped_option(
        READING,
        "--stdin-format",
        metavar="EXT",
        expose_value=False,
        callback=_keep_stdin_format,
        help="Read standard input as a file with this extension. Default: told from its content.",
    ),
    limit_option,
)
"""Adds `--max-mb`, passed as `max_mb`, and `--stdin-format`, which `sources` heeds."""

column_option = grouped_option(
    READING, "--column", metavar="NAME", help="The column of a CSV or TSV file that has the text."
)


def _length_option(flag: str, kind: type, about: str) -> Any:
    return grouped_option(LENGTH, flag, type=kind, metavar="N", help=about)


budget_options = _together(
    click.option("--words", type=int, metavar="N", help="At most this many words."),
    click.option("--sentences", type=int, metavar="N", help="This many sentences."),
    _length_option("--ratio", float, "At most this share of the words, such as 0.1."),
    _length_option("--chars", int, "At most this many characters."),
    _length_option("--bytes", int, "At most this many bytes of UTF-8."),
    _length_option("--tokens", int, "At most this many tokens, as --tokenizer counts them."),
    grouped_option(
        LENGTH, "--tokenizer", metavar="NAME|FILE", help="A Hugging Face name or a tokenizer.json."
    ),
    _length_option("--min-length", float, "At least this long, in the budget's unit."),
)

worker_options = _together(
    click.option("-j", "--jobs", type=int, metavar="N", help="Processes. Default: one a core."),
    click.option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster instead."),
)

raw_option = grouped_option(READING, "--raw", is_flag=True, help="Use no stop list and no stemmer.")


def declared_options(options: Iterable[Option]) -> Callable[[Function], Function]:
    """Add a flag for each option that plugins declare. One that is not given is passed as None."""
    flags = {}
    for option in options:
        if option.name not in flags:
            flags[option.name] = grouped_option(
                "Options" if option.name == "query" else METHODS,
                f"--{option.name.rstrip('_').replace('_', '-')}",  # `from_` is --from
                option.name,
                is_flag=option.type is bool,
                default=None,
                metavar="|".join(option.choices) or option.name.rstrip("_").upper(),
                help=option.help or None,
            )
    return _together(*flags.values())


def method_options(function: Function) -> Function:
    """Add each keyword of `Summarizer` that is not the language's, the budget's or `method`."""
    return _together(
        declared_options(option for method in _methods() for option in method.options),
        grouped_option(
            READING,
            "--roles",
            metavar="ROLE,...",
            callback=lambda ctx, _, roles: roles and roles.lower().replace(",", " ").split(),
            help=f"What may be chosen, of {', '.join(ROLES)}. Default: the first three.",
        ),
        raw_option,
        grouped_option(
            READING, "--drop-parentheses", is_flag=True, help="Leave out what is in parentheses."
        ),
        grouped_option(
            READING,
            "--join-connectives",
            is_flag=True,
            help="Tie a sentence that opens on a connective to the one before.",
        ),
    )(function)


def method_option(function: Function) -> Function:
    """Add `--method`, with the names of the installed methods in its help."""
    about = f"One of {', '.join(method.name for method in _methods())}. Default: holsum."
    return click.option("--method", metavar="NAME", help=about)(function)


def _methods() -> list[Method]:
    """List the methods that can summarize, the default first so that its options lead the help."""
    offered = registry.offered("holsum_methods").values()
    return sorted((m for m in offered if not m.uses_references), key=lambda m: m.name != "holsum")


def sources(paths: Sequence[str], encoding: str | None) -> list[Path | Document]:
    """Turn a command's paths into a source for `summarize` and the like.

    Args:
        paths: The arguments. No path, or `-`, stands for standard input, which is read at once.
        encoding: The value of `--encoding`.

    Returns:
        Paths, and the documents of standard input.

    Raises:
        UsageError: A path is empty, or standard input is a terminal or closed.
    """
    if not paths and sys.stdin and sys.stdin.isatty():
        raise UsageError("no text was given; name a file, or pipe one in")
    if "" in paths:  # As from an unset shell variable. Path("") would be the current folder.
        raise UsageError("a path is empty; name a file")
    source: list[Path | Document] = []
    for path in paths or ["-"]:
        source += _standard_input(encoding) if path == "-" else [Path(path)]
    return source


def _standard_input(encoding: str | None) -> Sequence[Document]:
    if sys.stdin is None:
        raise UsageError("standard input is closed; name a file")
    ctx = click.get_current_context()
    reading = ReadOptions.of(encoding, ctx.params.get("max_mb"), ctx.params.get("column"))
    return read_stream(sys.stdin.buffer, "standard input", ctx.meta.get(_STDIN_SUFFIX, ""), reading)
