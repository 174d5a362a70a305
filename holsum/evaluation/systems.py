"""The rows of a table: each turns a case into the summaries that are judged."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Any

from holsum import registry
from holsum._helpers.words import word_spans
from holsum.contracts.method import HeadlineMethod, Method
from holsum.contracts.task import Task
from holsum.errors import HolsumError
from holsum.search.budget import Length
from holsum.search.extraction import extract

from .alignment import align
from .cases import Case
from .notes import Notes


@dataclass(frozen=True)
class Output:
    """A summary, and the task that it is judged by. `sentences` are numbers of the task's."""

    task: Task
    text: str
    sentences: Sequence[int] = ()


System = Callable[[Case, Length], list[Output]]
"""It gives a summary for each seed or person."""


def summarizing(method: Method, options: Mapping[str, Any], seeds: range) -> System:
    def run(case: Case, length: Length) -> list[Output]:
        outputs = []
        for settings in _settings(options, case.task, seeds):
            summary = extract(case.text, method, length, settings)
            outputs.append(Output(case.task, summary.text, case.numbers(summary.sentences)))
        return outputs

    return run


def headlining(method: HeadlineMethod, options: Mapping[str, Any], seeds: range) -> System:
    def run(case: Case, length: Length) -> list[Output]:
        with registry.blame_plugins():
            return [
                Output(case.task, method.write(case.text, int(length.amount), **settings))
                for settings in _settings(options, case.task, seeds)
            ]

    return run


def outside(name: str, summaries: Mapping[str, str], notes: Notes) -> System:
    """Summaries that were made elsewhere, by their tasks' ids."""

    def run(case: Case, length: Length) -> list[Output]:
        task = case.task
        if task.id not in summaries:
            raise HolsumError(f"{name} has no summary with the id {task.id!r}; add one")
        if not case.units:
            return [Output(task, summaries[task.id])]
        numbers, strays = align(summaries[task.id], task.sentences, case.text.pack)
        notes.unaligned(f"{name}, id {task.id}", "the summary", strays)
        return [Output(task, summaries[task.id], numbers)]

    return run


def human(case: Case, by_extracts: bool) -> list[Output]:
    """Each person, to be judged by the others' extracts or references."""
    task = case.task
    people: Sequence[Any] = case.extracts if by_extracts else task.references
    outputs = []
    for person, own in enumerate(people if len(people) > 1 else ()):
        others = [*people[:person], *people[person + 1 :]]
        if by_extracts:
            outputs.append(Output(replace(task, extracts=others), case.quote(own), own))
        else:
            outputs.append(Output(replace(task, references=others), own))
    return outputs


def majority(case: Case, length: Length) -> list[Output]:
    """The sentences that most people chose, as far as they fit."""
    votes = Counter(chain.from_iterable(case.extracts))
    held = [case.numbers([sentence]) for sentence in case.text.sentences]
    mean = [sum(votes[unit] for unit in units) / max(len(units), 1) for units in held]
    ranking = sorted((i for i in range(len(held)) if mean[i]), key=lambda i: -mean[i])
    method = Method("majority", lambda text, budget: budget.prefix(ranking) or ranking)
    return summarizing(method, {}, range(1))(case, replace(length, minimum=None))


def opening(case: Case, length: Length) -> list[Output]:
    """The text, cut exactly at the budget."""
    lines, amount = case.text.lines, int(length.amount)
    whole = unicodedata.normalize("NFC", "\n".join(lines))
    if length.unit == "sentences":
        kept = "\n".join(lines[:amount])
    elif length.unit == "chars":
        kept = whole[:amount]
    elif length.unit == "bytes":
        kept = whole.encode(errors="replace")[:amount].decode(errors="ignore")
    else:
        *_, (_, end) = islice(word_spans(whole), max(length.budget(case.text).limit, 1))
        kept = whole[:end]
    begun = case.text.sentences[: kept.rstrip().count("\n") + 1]
    return [Output(case.task, kept, case.numbers(begun))]


def _settings(options: Mapping[str, Any], task: Task, seeds: range) -> list[dict[str, Any]]:
    settings = dict(options)
    if "query" in options:
        settings["query"] = options["query"] or task.query
    return [{**settings, "seed": seed} for seed in seeds] if "seed" in options else [settings]
