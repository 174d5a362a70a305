from typing import Any

import click

from holsum import registry
from holsum.cli import options, output
from holsum.evaluation.lengths import LENGTHS
from holsum.evaluation.metrics import default_metrics
from holsum.evaluation.plan import offered_methods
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


@click.command("evaluate")
@click.argument("corpus")
@options.language_options
@click.option(
    "--method",
    "methods",
    multiple=True,
    metavar="NAME",
    help=f"Any of {', '.join(offered_methods())}. Default: holsum and lead.",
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
    "--length",
    metavar="|".join(LENGTHS),
    help="A budget that follows the human summaries. Default: reference, their mean length.",
)
@options.budget_options
@click.option("--seeds", type=int, default=1, metavar="N", help="Take the mean over N seeds.")
@options.method_options
@options.declared_options(_OTHER_OPTIONS)
@options.limit_option
@options.format_option("csv", "html")
def command(corpus: str, output_format: str, **settings: Any) -> None:
    """Score methods against the human summaries of a corpus.

    --method, --summaries and --metric may be repeated. Each row is tested against the first.
    """
    with output.progress("Evaluating", total=1) as advance:
        evaluation = evaluate(corpus, progress=advance, **settings)
    if output_format == "json":
        output.emit_json(evaluation.to_dict())
    else:
        render = {"text": evaluation.__str__, "csv": evaluation.to_csv, "html": evaluation.to_html}
        output.emit(render[output_format]().rstrip("\n"))
