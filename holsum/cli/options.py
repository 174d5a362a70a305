"""Arguments and flags that several subcommands share."""

import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from holsum import registry
from holsum.contracts.document import Document
from holsum.contracts.options import Option
from holsum.errors import UsageError
from holsum.io.sources import read_stream

Function = TypeVar("Function", bound=Callable[..., Any])

_STDIN_SUFFIX = "holsum.stdin_suffix"


def _together(*decorators: Callable[[Any], Any]) -> Callable[[Function], Function]:
    def apply(function: Function) -> Function:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return apply


def format_option(*more: str) -> Callable[[Function], Function]:
    """`--format`, passed as `output_format`: text, json and any `more`."""
    formats = click.Choice(["text", "json", *more])
    return click.option("--format", "output_format", type=formats, default="text")


pack_option = click.option(
    "--pack", "packs", multiple=True, metavar="DIR", help="A pack, or a folder of packs."
)

language_options = _together(
    click.option("-l", "--language", metavar="CODE", help="A code or name. Default: detected."),
    pack_option,
    click.option("--encoding", help="Of text files. Default: detected."),
)
"""`-l`, `--pack` and `--encoding`, passed as `language`, `packs` and `encoding`."""

limit_option = click.option(
    "--max-mb", type=float, metavar="N", help="Refuse more megabytes than this. Default: 100."
)


def _keep_stdin_format(ctx: click.Context, _: click.Parameter, name: str | None) -> None:
    if name and not name.lstrip(".").isalnum():
        raise click.BadParameter("give a file name extension, such as md or txt")
    ctx.meta[_STDIN_SUFFIX] = f".{name.lstrip('.')}" if name else ""


input_options = _together(
    click.option(
        "--stdin-format",
        metavar="EXT",
        expose_value=False,
        callback=_keep_stdin_format,
        help="Read standard input as a file with this extension. Default: told from its content.",
    ),
    limit_option,
)
"""`--max-mb`, passed as `max_mb`, and `--stdin-format`, which `sources` heeds."""

budget_options = _together(
    click.option("--words", type=int, help="At most this many words."),
    click.option("--sentences", type=int, help="This many sentences."),
    click.option("--ratio", type=float, help="At most this share of the words."),
    click.option("--chars", type=int, help="At most this many characters."),
    click.option("--bytes", type=int, help="At most this many bytes of UTF-8."),
    click.option("--min-length", type=float, help="At least this long, in the budget's unit."),
)

worker_options = _together(
    click.option("-j", "--jobs", type=int, metavar="N", help="Processes. Default: one a core."),
    click.option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster instead."),
)

raw_option = click.option("--raw", is_flag=True, help="Use no stop list and no stemmer.")


def declared_options(options: Iterable[Option]) -> Callable[[Function], Function]:
    """A flag for each option that plugins declare. One that is not given is passed as None."""
    flags = {}
    for option in options:
        if option.name not in flags:
            flags[option.name] = click.option(
                f"--{option.name.rstrip('_').replace('_', '-')}",  # `from_` is --from
                option.name,
                is_flag=option.type is bool,
                default=None,
                metavar="|".join(option.choices) or option.name.rstrip("_").upper(),
                help=option.help or None,
            )
    return _together(*flags.values())


def method_options(function: Function) -> Function:
    """Every keyword of `Summarizer` that is not the language's, the budget's or `method`."""
    methods = registry.offered("holsum_methods").values()
    return _together(
        declared_options(option for method in methods for option in method.options),
        raw_option,
        click.option("--drop-parentheses", is_flag=True, help="Leave out what is in parentheses."),
        click.option(
            "--join-connectives", is_flag=True, help="Tie a connective to the sentence before."
        ),
    )(function)


def method_option(function: Function) -> Function:
    names = ", ".join(registry.offered("holsum_methods"))
    return click.option("--method", metavar="NAME", help=f"One of {names}.")(function)


def sources(paths: Sequence[str], encoding: str | None) -> list[Path | Document]:
    """Command line paths as a source. No path, or `-`, is standard input."""
    if not paths and sys.stdin and sys.stdin.isatty():
        raise UsageError("no text was given; name a file, or pipe one in")
    if "" in paths:  # As from an unset shell variable. Path("") would be the current folder.
        raise UsageError("a path is empty; name a file")
    return [_standard_input(encoding) if path == "-" else Path(path) for path in paths or ["-"]]


def _standard_input(encoding: str | None) -> Document:
    if sys.stdin is None:
        raise UsageError("standard input is closed; name a file")
    ctx = click.get_current_context()
    suffix, max_mb = ctx.meta.get(_STDIN_SUFFIX, ""), ctx.params.get("max_mb")
    return read_stream(sys.stdin.buffer, "standard input", suffix, encoding, max_mb)
