"""Defines `holsum space` and its subcommands."""

from dataclasses import asdict
from typing import Any

import click

from holsum.cli import options, output
from holsum.cli.grouped_help import READING, GroupedCommand, grouped_option
from holsum.io.raw_text import corpus_size
from holsum.spaces.importing import import_space
from holsum.spaces.models import MODELS
from holsum.spaces.stored import WordSpace
from holsum.spaces.training import add_to_space, merge_spaces, train_space

_language = click.option("-l", "--language", required=True, metavar="CODE", help="A code or name.")
_output = click.option("-o", "--output", "path", required=True, metavar="PATH", help="The space.")
_MODEL = "The model"
_encoding = grouped_option(READING, "--encoding", help="Of text files. Default: detected.")
_min_count = click.option(
    "--min-count", default=1, help="Drop terms seen fewer times. The space then cannot grow."
)


def _corpus_options(function: options.Function) -> options.Function:
    for option in (
        options.worker_options,
        options.pack_option,
        options.limit_option,
        _encoding,
        _min_count,
        click.option("--lines", is_flag=True, help="Each line of a text file is a document."),
        click.argument("corpus", nargs=-1, required=True),
    ):
        function = option(function)
    return function


@click.group("space")
def command() -> None:
    """Train, grow and look into word spaces."""


@command.command(cls=GroupedCommand)
@_language
@_output
@_corpus_options
@grouped_option(
    _MODEL, "--model", default="random", metavar="|".join(MODELS), help="Default: random."
)
@grouped_option(_MODEL, "--dimensions", default=500, help="Default: 500.")
@grouped_option(
    _MODEL, "--window", type=int, help="Terms of context on each side. Default: 2; hal: 10."
)
@grouped_option(_MODEL, "--seed", default=0, help="For all that is random.")
@options.raw_option
@options.format_option()
def train(corpus: tuple[str, ...], output_format: str, **settings: Any) -> None:
    """Train a space on raw text: folders and files, gzipped or not."""
    with output.progress("Training", corpus_size(corpus)) as advance:
        space = train_space(corpus, progress=advance, **settings)
    _describe(space, output_format)


@command.command(cls=GroupedCommand)
@click.argument("path")
@_corpus_options
@options.format_option()
def add(path: str, corpus: tuple[str, ...], output_format: str, **settings: Any) -> None:
    """Grow a space by more text."""
    with output.progress("Adding", corpus_size(corpus)) as advance:
        space = add_to_space(path, corpus, progress=advance, **settings)
    _describe(space, output_format)


@command.command()
@click.argument("spaces", nargs=-1, required=True)
@_output
@_min_count
@options.format_option()
def merge(output_format: str, **settings: Any) -> None:
    """Join spaces that were trained with the same settings."""
    _describe(merge_spaces(**settings), output_format)


@command.command("import")
@click.argument("vectors")
@_language
@_output
@click.option("--limit", type=int, help="Read only this many words, from the top.")
@click.option("--encoding", help="Default: UTF-8.")
@options.pack_option
@options.raw_option
@options.format_option()
def import_(vectors: str, output_format: str, **settings: Any) -> None:
    """Make a space of word2vec, fastText or GloVe text vectors."""
    with output.progress("Importing", corpus_size(vectors)) as advance:
        space = import_space(vectors, progress=advance, **settings)
    _describe(space, output_format)


@command.command()
@click.argument("path")
@options.format_option()
def info(path: str, output_format: str) -> None:
    """Show how a space was made, and from how much."""
    _describe(WordSpace(path), output_format)


@command.command()
@click.argument("path")
@click.argument("word")
@click.option("-n", "--count", default=10, help="How many to show. Default: 10.")
@options.pack_option
@options.format_option()
def similar(path: str, word: str, count: int, packs: tuple[str, ...], output_format: str) -> None:
    """Show the words nearest to WORD, with their cosines."""
    nearest = WordSpace(path).similar(word, count, packs)
    if output_format == "json":
        output.emit_json([{"word": name, "similarity": cosine} for name, cosine in nearest])
    else:
        output.emit("\n".join(f"{cosine:.4f}  {name}" for name, cosine in nearest))


def _describe(space: WordSpace, output_format: str) -> None:
    facts = {"path": str(space.path), **asdict(space.info), "can_grow": space.can_grow}
    if output_format == "json":
        output.emit_json(facts)
    else:
        shown = {k: ("no", "yes")[v] if isinstance(v, bool) else v for k, v in facts.items()}
        output.emit("\n".join(f"{k.replace('_', ' '):<12}{v}".rstrip() for k, v in shown.items()))
