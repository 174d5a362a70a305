"""From a corpus and options to an evaluation."""

import os
from collections.abc import Callable, Iterable, Mapping, Set
from pathlib import Path
from typing import Any

from holsum import registry
from holsum.contracts.options import Option, number_range
from holsum.contracts.task import Task
from holsum.errors import HolsumError, UsageError
from holsum.packs import Folders, Pack, load_pack
from holsum.search.budget import Length
from holsum.summarizer import DEFAULT_METHOD

from .cases import prepare
from .corpus import File, load_corpus, normal_id
from .lengths import LENGTHS
from .metrics import default_metrics
from .notes import Notes
from .outcome import Outcome
from .plan import Plan
from .results import Evaluation
from .signature import signature
from .summaries import name_of, read_summaries

_UNITS = ("words", "sentences", "ratio", "chars", "bytes")
_PREPARATION = ("raw", "drop_parentheses", "join_connectives")


def evaluate(
    corpus: File | Iterable[Task],
    language: str | Pack | None = None,
    *,
    methods: str | Iterable[str] = (),
    summaries: File | Iterable[File] | Mapping[str, Mapping[str, str]] = (),
    metrics: str | Iterable[str] = (),
    length: str | None = None,
    seeds: int = 1,
    seed: int | None = None,
    packs: Folders = None,
    encoding: str | None = None,
    max_mb: float | None = None,
    progress: Callable[[float], None] | None = None,
    **options: Any,
) -> Evaluation:
    """Score methods, and summaries made elsewhere, against a corpus's human summaries.

    Args:
        language: for every task. Default: the task's own, or else detected.
        methods: summary or headline methods, "human", "majority" or "opening". Default, if there
            are no `summaries` either: holsum and lead.
        summaries: JSON Lines files with `id` and `text`, or texts by name and then by id.
        metrics: default: those that plugins mark so.
        length: "reference" (the default), "short" or "long", in place of a budget.
        seeds: how many seeds to take the mean over, counting from `seed`.
        progress: is called after each task with that task's share of the work.
        options: a budget and other keywords of `Summarizer`, and the metrics' own. Each goes to
            every method and metric that has it.
    """
    options = {k: v for k, v in sorted(options.items()) if v is not None and v is not False}
    methods, metrics, packs = (
        _listed(methods),
        _listed(metrics) or default_metrics(),
        _listed(packs or ()),
    )
    seeds = Option("seeds", type=number_range(1)).convert(seeds)
    seed = Option("seed", type=number_range(0)).convert(seed or 0)
    files = [] if isinstance(summaries, Mapping) else list(map(Path, _listed(summaries)))
    if not isinstance(summaries, Mapping):
        summaries = {name_of(file): read_summaries(file, encoding, max_mb) for file in files}
        if len(summaries) < len(files):
            raise UsageError("two summaries files have the same name; rename one")
    methods = methods or ([] if summaries else [DEFAULT_METHOD, "lead"])

    notes, own = Notes(), dict(options)
    reading = {"packs": packs, "max_mb": max_mb} | _take(own, _PREPARATION)
    with registry.blame_plugins():
        pack = load_pack(language, packs) if isinstance(language, str) else language
        budget = _length(length, own.pop("min_length", None), _take(own, _UNITS))
        loaded = load_corpus(corpus, pack, encoding, max_mb)
        name, tasks = loaded.path, loaded.tasks
        ids = {task.id for task in tasks}
        summaries = {row: _by_task(texts, ids) for row, texts in summaries.items()}
        plan = Plan(methods, summaries, metrics, budget, range(seed, seed + seeds), own, notes)

    outcomes: list[Outcome] = []
    for task in tasks:
        if case := prepare(task, pack, plan.needs, notes, reading):
            outcomes += plan.outcomes(case)
        if progress:
            progress(1 / len(tasks))
    for row, texts in summaries.items():
        if unused := sorted(texts.keys() - ids):
            notes.add("unused", f"{row}: {len(unused)} ids are no task's, such as {unused[0]!r}")
    told = notes.tell()
    if not outcomes:
        wanted = " and ".join(sorted(plan.needs)) or "summaries"
        raise HolsumError(f"{name}: no task has the human {wanted} that this run needs; add some")

    order = list(plan.rows)
    outcomes.sort(key=lambda outcome: order.index(outcome.method))
    settings: dict[str, Any] = {
        "language": pack,
        "packs": packs,
        "encoding": encoding,
        "max_mb": max_mb,
    }
    settings |= {"metrics": metrics, "methods": methods, "summaries": [*(files or summaries)]}
    settings |= {"length": plan.length if isinstance(plan.length, str) else None, **options}
    signed = signature(name, settings | {"seeds": seeds, "seed": seed}, tasks, summaries)
    return Evaluation(signed, outcomes, told, plan.shown, plan.counts, seed)


def _length(
    name: str | None, minimum: float | None, amounts: Mapping[str, Any]
) -> Length | str | None:
    if name and amounts:
        raise UsageError(f"length and {' and '.join(amounts)} each set a budget; give only one")
    if amounts:
        return Length.of(minimum, **amounts)
    if minimum is not None:
        raise UsageError("a minimum length needs a budget, such as a number of words")
    return name and str(Option("length", choices=LENGTHS).convert(name))


def _by_task(texts: Mapping[str, str], ids: Set[str]) -> dict[str, str]:
    """A batch names a summary by its file, and a corpus names the task without the extension."""
    exact = {normal_id(name): text for name, text in texts.items()}
    free = ids - exact.keys()

    def task_of(name: str) -> str:
        return bare if name not in ids and (bare := name.rpartition(".")[0]) in free else name

    return {task_of(name): text for name, text in exact.items()}


def _listed(given: Any) -> list[Any]:
    return [given] if isinstance(given, str | os.PathLike) else list(dict.fromkeys(given))


def _take(options: dict[str, Any], names: Iterable[str]) -> dict[str, Any]:
    return {name: options.pop(name) for name in names if name in options}
