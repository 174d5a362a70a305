"""Defines `holsum batch`."""

import sys
from pathlib import Path
from typing import Any, BinaryIO, cast

import click

from holsum._helpers.atomic_write import file_identity
from holsum._helpers.json_text import to_json
from holsum._helpers.notes import held_notes
from holsum.batch.inputs import Inputs, entries
from holsum.batch.json_lines import Record
from holsum.batch.run import NOTHING, summarize_batch, summarize_each
from holsum.cli import options, output
from holsum.cli.grouped_help import GroupedCommand
from holsum.errors import HolsumError, UsageError
from holsum.io.options import ReadOptions
from holsum.io.paths import is_file, is_folder

_MOST_ERRORS_SHOWN = 10


@click.command("batch", cls=GroupedCommand)
@click.argument("paths", nargs=-1, required=True)
@click.option(
    "-o", "--output", "out", metavar="FILE", help="Gzipped if named *.gz. Default: standard output."
)
@click.option("--resume", is_flag=True, help="Keep the records in FILE and go on after them.")
@click.option("--column", metavar="NAME", help="Summarize each cell of this column of a table.")
@click.option("--group-by", metavar="NAME", help="One summary for each value of this other column.")
@options.worker_options
@options.language_options
@options.limit_option
@options.budget_options
@options.method_option
@options.method_options
def command(paths: tuple[str, ...], out: str | None, resume: bool, **settings: Any) -> None:
    """Make a summary of each file, each line of JSON Lines or each row of a table.

    The output is JSON Lines. `-` is standard input. A bad file, line or row becomes a record
    with an `error`, and the exit status is then 1.
    """
    given = [_input(path) for path in paths]
    inputs = given[0] if len(given) == 1 else given
    file = None if out in (None, "-") else Path(out)
    if resume and file is None:
        raise UsageError("--resume goes on with a file; name it with -o")
    stdout = file_identity(sys.stdout) if file is None else None
    for path in given:  # With `>>`, the batch would read its own records without end.
        if isinstance(path, Path) and is_file(path) and file_identity(path) == stdout:
            raise UsageError(f"{path} is both input and output; write to another file")
    # A bar would garble records that go to the same terminal.
    shown = sys.stderr.isatty() and not (file is None and sys.stdout.isatty())
    rereadable = all(isinstance(p, Path) and (is_file(p) or is_folder(p)) for p in given)
    total = _count(inputs, file, settings) if shown and rereadable else None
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


def _input(path: str) -> Path | BinaryIO:
    if path != "-":
        [source] = options.sources([path], None)
        return cast(Path, source)
    if sys.stdin is None:
        raise UsageError("standard input is closed; name a file")
    return sys.stdin.buffer


def _count(inputs: Inputs, file: Path | None, settings: dict[str, Any]) -> int | None:
    """Count the records to come. The batch itself reports the notes and errors on the way."""
    try:
        reading = ReadOptions.of(settings["encoding"], settings["max_mb"], settings["column"])
        with held_notes():
            return sum(1 for _ in entries(inputs, reading, settings["group_by"], file))
    except HolsumError:
        return None
