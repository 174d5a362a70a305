"""Runs a batch: one summary for each of many files, tasks or rows."""

import os
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import nullcontext
from itertools import chain, islice
from pathlib import Path
from typing import Any

from holsum._helpers.atomic_write import file_identity, protect_inputs, write_lock
from holsum._helpers.files import file_errors
from holsum._helpers.notes import note
from holsum._helpers.parallel import WorkerDiedError, parallel_map
from holsum.errors import HolsumError, UsageError
from holsum.io.paths import is_file
from holsum.packs import Pack

from .fingerprints import difference
from .inputs import Entry, Inputs, entries, is_one_input
from .json_lines import Record, finished_records, is_batch_output, record_writer
from .workers import Results, Work, chunks, with_data

NOTHING = "nothing to summarize: the input has no files or tasks; check the path"


def summarize_each(
    inputs: Inputs,
    language: str | Pack | None = None,
    *,
    column: str | None = None,
    group_by: str | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    **options: Any,
) -> Iterator[Record]:
    """Summarize each text, file, task or row on its own, on every core.

    Args:
        inputs: The Path of a folder, a JSON Lines file or a table; or any number of Paths, texts,
            bytes, binary files, Documents and Tasks.
        language: The language of what is not a task with a language of its own. Default: detected.
        column: The column of a table that holds the texts. Each row gets a summary.
        group_by: Another column. The rows that have the same value in it get one summary.
        jobs: The number of processes. Default: one for each core.
        scheduler: The address of a Dask scheduler, whose workers then do the work.
        **options: As for `Summarizer`.

    Returns:
        An iterator over the records, in input order. A record has an `id`, a `fingerprint` of its
        input and options, and either the keys of `Summary.to_dict` or an `error`. A bad file, a
        blank cell and a missing value (None, NaN) get an error record, and the rest go on.

    Raises:
        UsageError: An option is wrong.
        HolsumError: The input is missing or breaks off. The records before that come first.

    Example:
        >>> records = holsum.summarize_each(["The mill turns.", None], "en", jobs=1)
        >>> [record.get("text") for record in records]
        ['The mill turns.', None]
    """
    work = Work.of(language, options, column, group_by)
    return _records(work, entries(inputs, work.reading, group_by), jobs, scheduler)


def summarize_batch(
    inputs: Inputs,
    output: str | os.PathLike[str],
    language: str | Pack | None = None,
    *,
    resume: bool = False,
    on_record: Callable[[Record], object] | None = None,
    column: str | None = None,
    group_by: str | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    **options: Any,
) -> int:
    """Write the records of `summarize_each` to a JSON Lines file, each as soon as it is made.

    Args:
        inputs: As for `summarize_each`.
        output: The file to write. One named `*.gz` is gzipped.
        language: As for `summarize_each`.
        resume: Keep the records that the file has, and go on after them.
        on_record: A function to call with every record of the file, old and new.
        column: As for `summarize_each`.
        group_by: As for `summarize_each`.
        jobs: As for `summarize_each`.
        scheduler: As for `summarize_each`.
        **options: As for `Summarizer`.

    Returns:
        How many of the file's records are errors.

    Raises:
        UsageError: An option is wrong, or the output is also an input.
        HolsumError: There is nothing to summarize, the output cannot be written or is being
            written, or the input or options are not those that the resumed file was begun with.

    Example:
        >>> holsum.summarize_batch(["The mill turns."], "summaries.jsonl", "en", jobs=1)
        0
    """
    path, work = Path(output), Work.of(language, options, column, group_by)
    todo = entries(inputs, work.reading, group_by, path)
    _protect(path, inputs, options, resume)
    errors = offset = 0

    def count(record: Record) -> None:
        nonlocal errors
        errors += "error" in record
        if on_record:
            on_record(record)

    is_device = file_identity(path) and not is_file(path)
    with (
        file_errors(path, "check the path and the room on the disk, then use --resume"),
        nullcontext() if is_device else write_lock(path),
    ):
        if resume and is_file(path):
            offset = _skip_finished(path, work, todo, count)
        records = _records(work, todo, jobs, scheduler)
        # An older output is touched only when there is something to put in its place.
        first = list(islice(records, 1))
        if not first and not offset:
            raise HolsumError(NOTHING)
        with record_writer(path, offset) as write:
            for record in chain(first, records):
                write(record)
                count(record)
    return errors


def _protect(output: Path, inputs: Inputs, options: dict[str, Any], resume: bool) -> None:
    """Raise if writing the output would destroy something that the batch reads."""
    if not is_file(output):
        return
    is_older_output = resume or is_batch_output(output)  # Resuming refuses any other file.
    read: list[object] = []
    if is_one_input(inputs):
        read.append(inputs)
    elif isinstance(inputs, Collection):
        read += [item for item in inputs if not isinstance(item, str)]
    elif not is_older_output:  # What an iterator will read is known only when it is too late.
        raise UsageError(f"{output} exists and may be an input; remove it or write to another file")
    for name, value in options.items():
        if name not in ("method", "query"):
            read += value if isinstance(value, list | tuple) else [getattr(value, "path", value)]
    protect_inputs(output, read, is_older_output)


def _skip_finished(
    path: Path, work: Work, todo: Iterator[Entry], count: Callable[[Record], None]
) -> int:
    """Take the entries that the output has records for from `todo`. Return where those end."""
    offset, is_unchecked = 0, False
    for record, offset in finished_records(path):  # noqa: B007
        if cause := difference(record, next(todo, None), work.options_hash, work.reading.limit):
            raise HolsumError(
                f"{path}: {cause}; resume with the same input and options, or start again without"
                " --resume"
            )
        is_unchecked |= "fingerprint" not in record
        count(record)
    if is_unchecked:
        note(f"{path} was begun by an older holsum, so a change of options cannot be noticed")
    return offset


def _records(
    work: Work, todo: Iterable[Entry], jobs: int | None, scheduler: str | None
) -> Iterator[Record]:
    if scheduler is not None:
        work = work.with_absolute_paths()
        todo = (with_data(entry, work.reading.limit) for entry in todo)
    failure: list[HolsumError] = []
    for results in _results(work, chunks(_until_failure(todo, failure)), jobs, scheduler):
        for record, notes in results:
            for message in notes:
                note(message if record["id"] in message else f"{record['id']}: {message}")
            yield record
    if failure:
        raise failure[0]


def _results(
    work: Work, todo: Iterator[list[Entry]], jobs: int | None, scheduler: str | None
) -> Iterator[Results]:
    """Yield each chunk's results. If a worker dies, redo what was in flight entry by entry."""
    in_flight: deque[list[Entry]] = deque()

    def sent() -> Iterator[list[Entry]]:
        for chunk in todo:
            in_flight.append(chunk)
            yield chunk

    while True:
        try:
            for results in parallel_map(work, sent(), jobs, scheduler):
                in_flight.popleft()
                yield results
            return
        except WorkerDiedError:
            pass
        yield from (_in_own_process(work, entry) for chunk in in_flight for entry in chunk)
        in_flight.clear()


def _in_own_process(work: Work, entry: Entry) -> Results:
    try:
        [results] = parallel_map(work, [[entry]], jobs=2)  # One job would be this very process.
    except WorkerDiedError:
        error = f"{entry.id}: its worker died, perhaps for lack of memory; try it on its own"
        return [(work.record(entry, {"error": error}), [])]
    return results


def _until_failure(todo: Iterable[Entry], failure: list[HolsumError]) -> Iterator[Entry]:
    """Yield entries until one raises, so that half a gzip file does not cost those before it."""
    try:
        yield from todo
    except HolsumError as error:
        failure.append(error)
