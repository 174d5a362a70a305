"""One summary for each of many files or tasks."""

import logging
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from itertools import chain, islice
from pathlib import Path
from typing import Any

from holsum._helpers.decoding import byte_limit, file_errors
from holsum._helpers.parallel import parallel_map
from holsum.errors import HolsumError
from holsum.packs import Pack

from .inputs import Entry, Inputs, entries
from .json_lines import Record, finished_records, to_json
from .workers import Results, Work, parcels, with_data

NOTHING = "nothing to summarize: the input has no files or tasks; check the path"


def summarize_each(
    inputs: Inputs,
    language: str | Pack | None = None,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    **options: Any,
) -> Iterator[Record]:
    """A record for each text, file or task, lazily and in input order.

    A record is `Summary.to_dict()` and an `id`, or else an `id` and an `error`.

    Args:
        inputs: the Path of a folder or a JSON Lines file, or any number of Paths, texts and tasks.
        language: for what is not a task with a language of its own.
        jobs: the number of processes. Default: one for each core.
        scheduler: the address of a Dask scheduler, whose workers then do the work.
        options: as for `Summarizer`.
    """
    work = Work(language, options)
    work.check()
    todo = entries(inputs, options.get("encoding"), options.get("max_mb"))
    return _records(work, todo, jobs, scheduler)


def summarize_batch(
    inputs: Inputs,
    output: str | os.PathLike[str],
    language: str | Pack | None = None,
    *,
    resume: bool = False,
    on_record: Callable[[Record], object] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    **options: Any,
) -> int:
    """Write the records of `summarize_each` to a JSON Lines file, and return how many are errors.

    With `resume`, the records already there stay, and the batch goes on after them. `on_record` is
    called with every record of the file, old and new.
    """
    path, work = Path(output), Work(language, options)
    work.check()
    todo = entries(inputs, options.get("encoding"), options.get("max_mb"), path)
    errors = end = 0
    if resume and os.path.isfile(path):  # noqa: PTH113
        with file_errors(path):
            for record, end in finished_records(path):  # noqa: B007
                _check_turn(record, next(todo, None), path)
                errors += "error" in record
                if on_record:
                    on_record(record)

    records = _records(work, todo, jobs, scheduler)
    # An older output is touched only when there is something to put in its place.
    first = list(islice(records, 1))
    if not first and not end:
        raise HolsumError(NOTHING)
    with (
        file_errors(path, "check the path and the room on the disk, then use --resume"),
        path.open("r+b" if end else "wb") as file,
    ):
        if end:
            file.truncate(file.seek(end))
        for record in chain(first, records):
            file.write(f"{to_json(record)}\n".encode())
            file.flush()
            errors += "error" in record
            if on_record:
                on_record(record)
    return errors


def _records(
    work: Work, todo: Iterable[Entry], jobs: int | None, scheduler: str | None
) -> Iterator[Record]:
    if scheduler is not None:
        work, limit = work.for_elsewhere(), byte_limit(work.options.get("max_mb"))
        todo = (with_data(entry, limit) for entry in todo)
    failure: list[HolsumError] = []
    for results in _results(work, parcels(_until_failure(todo, failure)), jobs, scheduler):
        for record, notes in results:
            for note in notes:
                named = note if record["id"] in note else f"{record['id']}: {note}"
                logging.getLogger("holsum").warning("%s", named)
            yield record
    if failure:
        raise failure[0]


def _results(
    work: Work, todo: Iterator[list[Entry]], jobs: int | None, scheduler: str | None
) -> Iterator[Results]:
    """If a process dies, what was in flight is redone entry by entry, to find the one to blame."""
    in_flight: deque[list[Entry]] = deque()

    def sent() -> Iterator[list[Entry]]:
        for parcel in todo:
            in_flight.append(parcel)
            yield parcel

    while True:
        try:
            for results in parallel_map(work, sent(), jobs, scheduler):
                in_flight.popleft()
                yield results
            return
        except HolsumError as error:
            if not isinstance(error.__cause__, BrokenExecutor):
                raise
        yield from (_alone(work, entry) for parcel in in_flight for entry in parcel)
        in_flight.clear()


def _alone(work: Work, entry: Entry) -> Results:
    try:
        [results] = parallel_map(work, [[entry]], jobs=2)  # One job would be this very process.
    except HolsumError:
        cause = "its worker died, perhaps for lack of memory; try it on its own"
        return [({"id": entry.id, "error": f"{entry.id}: {cause}"}, [])]
    return results


def _until_failure(todo: Iterable[Entry], failure: list[HolsumError]) -> Iterator[Entry]:
    """Input that breaks off, like half a gzip file, must not cost the entries before the break."""
    try:
        yield from todo
    except HolsumError as error:
        failure.append(error)


def _check_turn(record: Record, entry: Entry | None, path: Path) -> None:
    if entry is None or entry.id != record["id"]:
        expected = "nothing more" if entry is None else repr(entry.id)
        raise HolsumError(
            f"{path}: it has {record['id']!r} where the input has {expected};"
            " resume with the same input, or start again without --resume"
        )
