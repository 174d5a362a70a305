from collections import Counter
from typing import Any

import click

from holsum import registry
from holsum.cli import options, output
from holsum.cli.grouped_help import GroupedCommand
from holsum.errors import UsageError
from holsum.evaluation.lengths import LENGTHS
from holsum.evaluation.metrics import default_metrics
from holsum.evaluation.rows import offered_methods
from holsum.evaluation.run import evaluate

_METRICS = registry.offered("holsum_evaluators")
_FLAGGED = {"words", "bytes"} | {
    option.name
    for method in registry.offered("holsum_methods").values()
    for option in method.options
}
_OTHER_OPTIONS = [
    option
    for owner in [*registry.offered("holsum_headline_methods").values(), *_METRICS.values()]
    for option in owner.options
    if option.name not in _FLAGGED
]


class _Command(GroupedCommand):
    """Refuses an option that is given twice, of which Click would keep only the last value."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for option, count in Counter(given).items():
            if (
                count > 1
                and isinstance(option, click.Option)
                and not (option.multiple or option.is_flag)
            ):
                raise UsageError(
                    f"{option.opts[-1]} is given {count} times; give it once, or give each row"
                    " its own value, as in --method NAME:OPTION=VALUE"
                )
        return super().parse_args(ctx, args)


@click.command("evaluate", cls=_Command)
@click.argument("corpora", nargs=-1, required=True, metavar="CORPUS...")
@click.option(
    "--method",
    "methods",
    multiple=True,
    metavar="NAME[:OPTION=VALUE,...]",
    help=f"A row: any of {', '.join(offered_methods())}. Default: holsum and lead.",
)
@click.option(
    "--summaries", multiple=True, metavar="FILE", help="JSON Lines with `id` and `text`, to judge."
)
@click.option(
    "--metric",
    "metrics",
    multiple=True,
    metavar="NAME",
    help=f"Any of {', '.join(_METRICS)}. Default: {', '.join(default_metrics())}.",
)
@click.option(
    "--score", "scores", multiple=True, metavar="NAME", help="A score for the table to show."
)
@click.option("--text-column", metavar="NAME", help="Of the texts, if it has no usual name.")
@click.option(
    "--reference-column", multiple=True, metavar="NAME", help="Of the human summaries, likewise."
)
@options.format_option("csv", "html", "latex", "markdown")
@click.option(
    "--length",
    metavar="|".join(LENGTHS),
    help="A budget that follows the human summaries. Default: reference, their mean length.",
)
@click.option("--seeds", type=int, default=1, metavar="N", help="Take the mean over N seeds.")
@click.option("-j", "--jobs", type=int, default=1, metavar="N", help="Processes. Default: 1.")
@options.language_options
@options.budget_options
@options.method_options
@options.declared_options(_OTHER_OPTIONS)
@options.limit_option
def command(corpora: tuple[str, ...], output_format: str, **settings: Any) -> None:
    """Score methods against the human summaries of one corpus or several.

    --method, --summaries, --metric, --score and --reference-column may be repeated. Each row is
    tested against the first.
    """
    with output.progress("Evaluating", total=1) as advance:
        evaluation = evaluate(corpora, progress=advance, **settings)
    if output_format == "json":
        output.emit_json(evaluation.to_dict())
    elif output_format == "text":
        output.emit(str(evaluation))
    else:
        output.emit(getattr(evaluation, f"to_{output_format}")().rstrip("\n"))
