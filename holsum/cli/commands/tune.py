"""The command `holsum tune`."""

from typing import Any

import click

from holsum.cli import options, output
from holsum.tuning.tune import tune


@click.command("tune")
@click.argument("corpora", nargs=-1, required=True, metavar="CORPUS...")
@click.option("-o", "--output", "path", required=True, metavar="WEIGHTS", help="The file to write.")
@options.language_options
@click.option(
    "--folds",
    default="5",
    metavar="N|languages",
    help="Parts to hold out in turn for the gain; 0 for none. Default: 5.",
)
@click.option("--from-scratch", is_flag=True, help="Do not start from the shipped weights.")
@click.option("--seed", type=int, default=0, help="The seed of the sampling and the fit.")
@options.limit_option
@options.format_option()
def command(corpora: tuple[str, ...], path: str, output_format: str, **settings: Any) -> None:
    """Fit weights to human summaries or extracts, for --weights."""
    with output.progress("Tuning", total=1) as advance:
        tuning = tune(corpora, path, progress=advance, **settings)
    if output_format == "json":
        output.emit_json(tuning.to_dict())
    else:
        output.emit(str(tuning))
