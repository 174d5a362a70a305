from typing import Any

import click

from holsum.cli import options, output
from holsum.evaluation.agreement import agreement


@click.command("agreement")
@click.argument("corpus")
@options.language_options
@options.limit_option
@options.format_option()
def command(corpus: str, output_format: str, **settings: Any) -> None:
    """Measure how far the people of an extract corpus agree.

    Gives Krippendorff's alpha, and each person's agreement with the others, the lowest first.
    """
    found = agreement(corpus, **settings)
    if output_format == "json":
        output.emit_json(found.to_dict())
    else:
        output.emit(str(found))
