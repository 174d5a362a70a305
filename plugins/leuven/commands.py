"""`holsum topics` and `holsum train-channel`."""

from dataclasses import asdict
from typing import Any

import click

from holsum import atomic_write
from holsum.cli import emit, emit_json, format_option, input_options, language_options, sources

_SCREENFUL = 25
_no_parse = click.option(
    "--no-parse", is_flag=True, help="Use no parser, even if one is installed."
)


@click.command("topics")
@click.argument("path", required=False)
@click.option("--depth", type=int, metavar="N", help="All topics down to this many levels.")
@click.option(
    "--count",
    type=int,
    metavar="N",
    help=f"Only the longest topics. Default: {_SCREENFUL}, or all with --depth or --format json.",
)
@language_options
@input_options
@_no_parse
@format_option()
def topics_command(path: str | None, output_format: str, **settings: Any) -> None:
    """Print a table of contents: topic terms and their ranges of characters."""
    from .api import topics

    if output_format == "text" and settings["depth"] is None and settings["count"] is None:
        settings["count"] = _SCREENFUL
    root = topics(sources([] if path is None else [path], settings["encoding"]), **settings)
    if output_format == "json":
        emit_json([asdict(root)])
    else:
        for depth, topic in root.walk():
            emit("  " * depth + " ".join([*topic.terms, str(topic.start), str(topic.end)]))


@click.command("train-channel")
@click.argument("corpora", nargs=-1, required=True)
@click.option("-o", "--output", required=True, metavar="FILE", help="Where to write the model.")
@click.option("-l", "--language", metavar="CODE", help="Default: each task's own.")
@click.option("--pack", "packs", multiple=True, metavar="DIR", help="A pack, or a folder of packs.")
@click.option("--encoding", help="Of text files. Default: detected.")
@_no_parse
def train_channel_command(corpora: tuple[str, ...], output: str, **settings: Any) -> None:
    """Train the headline method `channel` on sentences and their reductions."""
    from .api import train_channel
    from .compression.channel_model import SIGNATURE, encode

    with atomic_write(output, inputs=[*corpora, *settings["packs"]], signature=SIGNATURE) as file:
        model = train_channel(corpora, **settings)
        file.write(encode(model))
    click.echo(f"{output}: learned from {model.pairs} pairs", err=True)
