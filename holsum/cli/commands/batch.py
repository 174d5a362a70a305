import sys
from pathlib import Path
from typing import Any

import click

from holsum.batch.inputs import entries
from holsum.batch.json_lines import Record, to_json
from holsum.batch.run import NOTHING, summarize_batch, summarize_each
from holsum.cli import options, output
from holsum.errors import HolsumError, UsageError

_MOST_ERRORS_SHOWN = 10


@click.command("batch")
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@click.option("-o", "--output", "out", metavar="FILE", help="Default: standard output.")
@click.option("--resume", is_flag=True, help="Keep the records in FILE and go on after them.")
@options.worker_options
@options.language_options
@options.limit_option
@options.budget_options
@options.method_option
@options.method_options
def command(paths: tuple[Path, ...], out: str | None, resume: bool, **settings: Any) -> None:
    """Make a summary of each file, or each task of a .jsonl file, as JSON Lines.

    A bad file or task becomes a record with an `error`, and the exit status is then 1.
    """
    inputs = paths[0] if len(paths) == 1 else paths
    file = None if out in (None, "-") else Path(out)
    if resume and file is None:
        raise UsageError("--resume goes on with a file; name it with -o")
    # A bar would garble records that go to the same terminal.
    shown = sys.stderr.isatty() and not (file is None and sys.stdout.isatty())
    total = _count(inputs, file, settings) if shown else None
    done = failed = 0

    with output.progress("Summarizing", total, shown) as advance:

        def tally(record: Record) -> None:
            nonlocal done, failed
            done += 1
            advance(1)
            if "error" in record:
                failed += 1
                if failed <= _MOST_ERRORS_SHOWN:
                    output.say(f"note: {record['error']}")

        if file is not None:
            summarize_batch(inputs, file, resume=resume, on_record=tally, **settings)
        else:
            for record in summarize_each(inputs, **settings):
                output.emit(to_json(record))
                sys.stdout.flush()
                tally(record)
    if not done:
        raise HolsumError(NOTHING)
    if failed:
        raise HolsumError(
            f"{failed} of {done} failed; see the records with an `error` in {file or 'the output'}"
        )


def _count(inputs: Path | tuple[Path, ...], file: Path | None, settings: Any) -> int | None:
    try:
        return sum(1 for _ in entries(inputs, settings["encoding"], settings["max_mb"], file))
    except HolsumError:  # The batch meets it too, after doing what can be done.
        return None
