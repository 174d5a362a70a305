"""One task's part in a run: every row's summaries, and their scores. It may run in a worker."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from statistics import fmean
from typing import Any

from holsum import registry
from holsum._helpers.notes import held_notes
from holsum._helpers.words import count_words
from holsum.contracts.evaluator import Evaluator
from holsum.contracts.task import Task
from holsum.summarizer import Summarizer

from . import lengths, systems
from .cases import Case, prepare
from .notes import Notes
from .outcome import HUMAN
from .plan import Plan, Row
from .systems import Output


@dataclass(frozen=True)
class Scored:
    """Holds one row's result on a task. `scores` are by the metric's name and the score's."""

    scores: Mapping[tuple[str, str], float]
    words: float
    text: str
    sentences: Sequence[int]
    was_cut: bool
    varies_by_seed: bool


@dataclass
class Trial:
    """Holds a task as it was scored, with each row's result. A skipped task has no rows."""

    task: Task
    language: str = ""
    source_words: int = 0
    rows: dict[str, Scored] = field(default_factory=dict)
    notes: Notes = field(default_factory=Notes)
    logged: Sequence[str] = ()


def run_trial(plan: Plan, task: Task) -> Trial:
    """Summarize a task in each row's way, and score the summaries."""
    trial = Trial(task)
    with held_notes() as trial.logged, registry.blame_plugins():
        if case := prepare(task, plan.pack, plan.needs, trial.notes, plan.preparation):
            trial.task, trial.language = case.task, case.text.pack.code
            trial.source_words = sum(map(count_words, case.text.lines))
            outputs = _outputs(plan, case)
            for name in plan.rows:
                _score_row(plan, case, name, outputs.get(name, []), trial)
    return trial


def _outputs(plan: Plan, case: Case) -> dict[str, list[Output]]:
    """Run every row's system. Those that match another's length go last."""
    usual = plan.length
    outputs: dict[str, list[Output]] = {}
    for name, row in sorted(plan.rows.items(), key=lambda item: item[1].matching is not None):
        if row.system is None:
            continue
        own = _case_for(row, case, plan)
        length = row.length or (
            lengths.length_for(case, usual) if isinstance(usual, str) else usual
        )
        if row.matching:
            if leader := next((outputs[n] for n in outputs if not plan.rows[n].is_baseline), None):
                length = row.matching(own, lengths.size(leader))
            length = replace(length, minimum=None)
        outputs[name] = row.system(own, length)
    return outputs


def _case_for(row: Row, case: Case, plan: Plan) -> Case:
    """Return the case, with its text prepared again if the row has a pack or a way of its own."""
    if not (row.pack or row.preparation):
        return case
    pack = row.pack(case.text.pack) if row.pack else case.text.pack
    summarizer = Summarizer(pack, **{**plan.preparation, **row.preparation})
    return replace(case, text=summarizer.prepare(case.text.documents))


def _score_row(plan: Plan, case: Case, name: str, outputs: list[Output], trial: Trial) -> None:
    scores: dict[tuple[str, str], float] = {}
    judged: list[Output] = []
    for metric, options in plan.metrics:
        made = systems.human(case, metric.needs == "extracts") if name == HUMAN else outputs
        scores |= _mean_scores(metric, options, made, case, any_of=name == HUMAN)
        judged = judged or made
    if scores:
        first, varies = judged[0], len({output.text for output in outputs}) > 1
        trial.notes.unaligned(f"{name}, id {case.task.id}", "the summary", first.unaligned)
        words = lengths.size(judged)
        trial.rows[name] = Scored(scores, words, first.text, first.sentences, first.was_cut, varies)
    elif name == HUMAN:
        note = f"{case.task.origin}: only one person, so the row {HUMAN} leaves this task out"
        trial.notes.add("tasks with one person", note)


def _mean_scores(
    metric: Evaluator, options: Mapping[str, Any], outputs: list[Output], case: Case, any_of: bool
) -> dict[tuple[str, str], float]:
    """Return the means over some outputs. With `any_of`, a count is 1 if it is for any of them."""
    score = partial(metric.score, **options)
    values: dict[str, list[float]] = {}
    for output in outputs:
        summary = output.sentences if metric.needs == "extracts" else output.text
        # The run's pack scores every row, whichever pack made its summary.
        for name, value in score(output.task, summary, case.text.pack).items():
            values.setdefault(name, []).append(float(value))
    return {
        (metric.name, name): max(found) if any_of and name in metric.counts else fmean(found)
        for name, found in values.items()
    }
