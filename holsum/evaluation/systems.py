"""The systems under test: each turns a case into the summaries that are scored."""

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


@dataclass(frozen=True)
class Output:
    """Holds a summary, and the task that it is scored against.

    Attributes:
        sentences: The numbers of the task's sentences that it holds.
        was_cut: Whether no whole sentence fitted, so that one was cut.
        unaligned: The passages that match none of the task's sentences.
    """

    task: Task
    text: str
    sentences: Sequence[int] = ()
    was_cut: bool = False
    unaligned: Sequence[str] = ()


System = Callable[[Case, Length], list[Output]]
"""A system gives a summary for each seed or person."""


def summarizing(method: Method, options: Mapping[str, Any], seeds: range) -> System:
    """Make a system of a summary method and its resolved options."""

    def run(case: Case, length: Length) -> list[Output]:
        outputs = []
        for settings in _settings(options, case.task, seeds):
            if method.uses_references:
                settings["references"] = case.task.references
            summary = extract(case.text, method, length, settings)
            was_cut = summary.sentences[0].end != case.text.sentences[summary.chosen[0]].end
            outputs.append(
                Output(case.task, summary.text, case.numbers(summary.sentences), was_cut)
            )
        return outputs

    return run


def headlining(method: HeadlineMethod, options: Mapping[str, Any], seeds: range) -> System:
    """Make a system of a headline method and its resolved options."""

    def run(case: Case, length: Length) -> list[Output]:
        with registry.blame_plugins():
            return [
                Output(case.task, method.write(case.text, int(length.amount), **settings))
                for settings in _settings(options, case.task, seeds)
            ]

    return run


def outside(name: str, summaries: Mapping[str, str]) -> System:
    """Make a system of summaries that were made elsewhere, by their tasks' ids."""

    def run(case: Case, length: Length) -> list[Output]:
        task = case.task
        if task.id not in summaries:
            raise HolsumError(f"{name} has no summary with the id {task.id!r}; add one")
        if not case.units:
            return [Output(task, summaries[task.id])]
        numbers, unaligned = align(summaries[task.id], task.sentences, case.text.pack)
        return [Output(task, summaries[task.id], numbers, unaligned=unaligned)]

    return run


def human(case: Case, by_extracts: bool) -> list[Output]:
    """Return each person's summary, to be scored against the others' extracts or references."""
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
    """Take the sentences that most people chose, as far as they fit."""
    votes = Counter(chain.from_iterable(case.extracts))
    held = [case.numbers([sentence]) for sentence in case.text.sentences]
    mean = [sum(votes[unit] for unit in units) / max(len(units), 1) for units in held]
    ranking = sorted((i for i in range(len(held)) if mean[i]), key=lambda i: -mean[i])
    method = Method("majority", lambda text, budget: budget.prefix(ranking) or ranking)
    return summarizing(method, {}, range(1))(case, replace(length, minimum=None))


def opening(case: Case, length: Length) -> list[Output]:
    """Take the text's headings and body, cut exactly at the budget."""
    counted = (~case.text.is_set_aside).nonzero()[0].tolist()
    lines, amount = [case.text.lines[i] for i in counted], int(length.amount)
    whole = unicodedata.normalize("NFC", "\n".join(lines))
    if length.unit == "sentences":
        kept = "\n".join(lines[:amount])
    elif length.unit == "chars":
        kept = whole[:amount]
    elif length.unit == "bytes":
        kept = whole.encode(errors="replace")[:amount].decode(errors="ignore")
    elif length.unit == "tokens":
        kept = length.cut(whole, str, case.text.pack)
    else:
        *_, (_, end) = islice(word_spans(whole), max(length.budget(case.text).limit, 1))
        kept = whole[:end]
    begun = [case.text.sentences[i] for i in counted[: kept.rstrip().count("\n") + 1]]
    return [Output(case.task, kept, case.numbers(begun))]


def _settings(options: Mapping[str, Any], task: Task, seeds: range) -> list[dict[str, Any]]:
    """Return a method's options for a task: with its query, and once for each seed."""
    settings = dict(options)
    if "query" in options:
        settings["query"] = options["query"] or task.query
    return [{**settings, "seed": seed} for seed in seeds] if "seed" in options else [settings]
