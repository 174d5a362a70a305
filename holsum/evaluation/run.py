"""From corpora and options to an evaluation."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from holsum import registry
from holsum._helpers.notes import note
from holsum._helpers.parallel import parallel_map
from holsum.contracts.options import Option, number_range
from holsum.errors import HolsumError
from holsum.packs import Folders, Pack, load_pack
from holsum.summarizer import DEFAULT_METHOD

from . import caveats
from .corpus import Corpora, Corpus, File, load_corpora
from .metrics import Columns, default_metrics
from .notes import Notes
from .outcome import Outcome
from .plan import Plan, Request
from .results import Evaluation
from .signature import signature
from .summaries import by_task, read_summaries
from .trial import Trial, run_trial


def evaluate(
    corpus: Corpora,
    language: str | Pack | None = None,
    *,
    methods: str | Iterable[str] = (),
    summaries: File | Iterable[File] | Mapping[str, Mapping[str, str]] = (),
    metrics: str | Iterable[str] = (),
    scores: str | Iterable[str] = (),
    length: str | None = None,
    seeds: int = 1,
    seed: int | None = None,
    text_column: str | None = None,
    reference_column: str | Iterable[str] = (),
    jobs: int = 1,
    packs: Folders = None,
    encoding: str | None = None,
    max_mb: float | None = None,
    progress: Callable[[float], None] | None = None,
    **options: Any,
) -> Evaluation:
    """Score methods, and summaries made elsewhere, against the human summaries of corpora.

    Args:
        corpus: A path that `read_corpus` reads, or tasks. For several corpora, a list of paths
            or a mapping from names to either.
        language: For every task. Default: the task's own, or else detected.
        methods: Summary or headline methods, "human", "majority" or "opening". Each may have
            options of its own, as in "holsum:position=0". Default, if there are no `summaries`
            either: holsum and lead.
        summaries: JSON Lines files with `id` and `text`, or texts by name and then by id.
        metrics: The metrics' names. Default: those that plugins offer as defaults.
        scores: The scores that tables show. Default: the chief ones of each metric.
        length: "reference" (the default), "short" or "long", in place of a budget.
        seeds: How many seeds to take the mean over.
        seed: The first of them, which the statistics also use. Default: 0.
        text_column: As for `read_corpus`.
        reference_column: As for `read_corpus`.
        jobs: How many processes to work in. The result is the same for any number.
        packs: Folders to look for packs in first.
        encoding: Of the files, when it is not to be detected.
        max_mb: The most megabytes of text in one task. Default: 100.
        progress: Called after each task with that task's share of the work.
        **options: A budget and other keywords of `Summarizer`, and the metrics' own. Each goes to
            every method and metric that has it.

    Returns:
        The scores, with intervals and tests against the first method.

    Raises:
        UsageError: A method, metric or option is unknown, or they do not go together.
        HolsumError: A task is malformed, or a corpus lacks the human summaries that are needed.

    Example:
        >>> task = holsum.Task("a", ["Boats sank. Gulls cried."], ["Gulls cried."], "en")
        >>> found = holsum.evaluate([task], methods=["lead", "oracle"])
        >>> found.results["lead"]["rouge1_f"], found.results["oracle"]["rouge1_f"]
        (0.0, 100.0)
    """
    notes = Notes()
    options = {k: v for k, v in sorted(options.items()) if v is not None and v is not False}
    methods, scores = _distinct(methods, notes), _distinct(scores, notes)
    metrics, packs = _distinct(metrics, notes) or default_metrics(), _distinct(packs or (), notes)
    seeds = Option("seeds", type=number_range(1)).convert(seeds)
    seed = Option("seed", type=number_range(0)).convert(seed or 0)
    jobs = Option("jobs", type=number_range(1)).convert(jobs)
    files = [] if isinstance(summaries, Mapping) else _distinct(summaries, notes)
    if not isinstance(summaries, Mapping):
        summaries = read_summaries(files, encoding, max_mb)
    methods = methods or ([] if summaries else [DEFAULT_METHOD, "lead"])
    named = {"text_column": text_column, "reference_column": _distinct(reference_column, notes)}

    with registry.blame_plugins():
        pack = load_pack(language, packs) if isinstance(language, str) else language
        corpora = load_corpora(corpus, pack, encoding, max_mb, notes, **named)
        summaries = {row: by_task(row, texts, corpora, notes) for row, texts in summaries.items()}
        numbers = range(seed, seed + seeds)
        plan = Plan(
            Request(language, packs, max_mb, methods, summaries, metrics, length, numbers, options)
        )

    columns = Columns([metric for metric, _ in plan.metrics], scores)
    trials: dict[str, list[Trial]] = {name: [] for name in corpora}
    for name, trial in _trials(plan, corpora, jobs, progress):
        notes.extend(trial.notes)
        if trial.rows:
            columns.add(key for row in trial.rows.values() for key in row.scores)
            trials[name].append(trial)
    _add_caveats(plan, trials, notes)
    told = notes.tell()
    for name, scored in trials.items():
        if not scored:
            raise _nothing_to_judge_by(corpora[name], plan)

    outcomes = list(_outcomes(plan, trials, columns))
    arguments = {"language": pack, "packs": packs, "encoding": encoding, "max_mb": max_mb, **named}
    arguments |= {"metrics": metrics, "scores": scores, "methods": methods}
    arguments |= {"summaries": [*(files or summaries)], **options, "seeds": seeds, "seed": seed}
    signed = signature(plan, corpora, arguments, {outcome.pack for outcome in outcomes})
    return Evaluation(signed, outcomes, told, columns.shown, columns.counts, seed)


def _trials(
    plan: Plan, corpora: Mapping[str, Corpus], jobs: int, progress: Callable[[float], None] | None
) -> Iterator[tuple[str, Trial]]:
    """Yield each task's trial after its corpus's name. What plugins note is logged once."""
    names = [name for name, corpus in corpora.items() for _ in corpus.tasks]
    tasks = (task for corpus in corpora.values() for task in corpus.tasks)
    logged: set[str] = set()
    for trial, name in zip(parallel_map(partial(run_trial, plan), tasks, jobs), names, strict=True):
        for message in trial.logged:
            if message not in logged:
                logged.add(message)
                note(message)
        if progress:
            progress(1 / len(names))
        yield name, trial


def _outcomes(plan: Plan, trials: Mapping[str, list[Trial]], columns: Columns) -> Iterator[Outcome]:
    """Yield the outcomes row by row."""
    codes = {trial.language for some in trials.values() for trial in some}
    packs = {code: plan.pack or load_pack(code, plan.request.packs) for code in codes}
    for method in plan.rows:
        for corpus, some in trials.items():
            for trial in some:
                if row := trial.rows.get(method):
                    scores = {columns.names[key]: value for key, value in row.scores.items()}
                    made = row.words, row.text, row.sentences, trial.source_words
                    yield Outcome(method, trial.task, packs[trial.language], scores, *made, corpus)


def _add_caveats(plan: Plan, trials: Mapping[str, Sequence[Trial]], notes: Notes) -> None:
    if everything := [trial for some in trials.values() for trial in some]:
        for caveat in (*caveats.about_options(plan), *caveats.about_rows(plan, everything)):
            notes.add("notes on options", caveat)
    for name, some in trials.items():
        for caveat in caveats.about_corpus(plan, some) if some else ():
            notes.add("notes on scores", f"{name}: {caveat}" if len(trials) > 1 else caveat)


def _nothing_to_judge_by(corpus: Corpus, plan: Plan) -> HolsumError:
    wanted = " and ".join(sorted(plan.needs)) or "summaries"
    remedy = "add some"
    if columns := corpus.tasks[0].columns:
        remedy += f", or name one of these with --reference-column: {', '.join(columns)}"
    return HolsumError(
        f"{corpus.path}: no task has the human {wanted} that this run needs; {remedy}"
    )


def _distinct(given: Any, notes: Notes) -> list[Any]:
    """Return one value or several as a list, with a note on any that is repeated."""
    listed = [given] if isinstance(given, str | os.PathLike) else list(given)
    distinct = list(dict.fromkeys(listed))
    for value in distinct:
        if listed.count(value) > 1:
            notes.add("repeated arguments", f"{value} is given more than once, and is used once")
    return distinct
