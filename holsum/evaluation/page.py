"""The HTML page: the table, and the paper's figures 5 and 6."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain
from statistics import fmean
from typing import Any

import numpy as np

from holsum.reports import rendering

from .alignment import align
from .outcome import HUMAN, Outcome
from .tables import Table

_GROUPS, _LEAST_IN_GROUP = 10, 3


@dataclass(frozen=True)
class Axis:
    """Maps a value to a percentage of the axis's length."""

    ticks: list[float]

    @classmethod
    def over(cls, values: Collection[float]) -> "Axis":
        low, high = min(values), max(values)
        rough = (high - low or 1) / 5
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(n * power for n in (1, 2, 5, 10) if n * power >= rough)
        first = math.floor(low / step)
        last = max(math.ceil(high / step), first + 1)
        return cls([round(i * step, 10) for i in range(first, last + 1)])

    def __call__(self, value: float) -> float:
        return round(100 * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 2)


def as_html(
    table: Table, outcomes: Sequence[Outcome], score: str, signature: str, notes: Sequence[str]
) -> str:
    """Render the page. `score` is the one to chart."""
    by_task: dict[tuple[str, str], list[Outcome]] = {}
    for outcome in outcomes:
        by_task.setdefault((outcome.corpus, outcome.task.id), []).append(outcome)
    tasks = list(by_task.values())
    return rendering.render(
        "evaluation.html",
        table=table,
        methods=table.methods,
        signature=signature,
        notes=notes,
        chart=_chart(tasks, table.methods, score),
        texts=[_text(some) for some in tasks],
        several_corpora=len({corpus for corpus, _ in by_task}) > 1,
    )


def _chart(tasks: list[list[Outcome]], methods: Sequence[str], score: str) -> dict[str, Any]:
    """Group the tasks by compression rate, and give each method's mean in each group."""

    def rate(outcomes: list[Outcome]) -> float:
        return fmean(100 * outcome.words / outcome.source_words for outcome in outcomes)

    tasks = sorted(tasks, key=rate)
    count = min(max(len(tasks) // _LEAST_IN_GROUP, min(len(tasks), 2)), _GROUPS)
    lines: dict[str, list[tuple[float, float]]] = {method: [] for method in methods}
    for numbers in np.array_split(np.arange(len(tasks)), count):
        group = [tasks[number] for number in numbers]
        scored = [outcome for outcome in chain.from_iterable(group) if score in outcome.scores]
        for method, points in lines.items():
            if values := [outcome.scores[score] for outcome in scored if outcome.method == method]:
                points.append((fmean(map(rate, group)), fmean(values)))
    rates, means = zip(*chain.from_iterable(lines.values()), strict=True)
    x, y = Axis.over(rates), Axis.over(means)
    return {"score": score, "groups": count, "lines": lines, "x": x, "y": y}


def _text(outcomes: list[Outcome]) -> dict[str, Any]:
    """Gather a task's summaries and, if it has extracts, each sentence's votes and choosers."""
    task = outcomes[0].task
    votes = Counter(chain.from_iterable(task.extracts)) if task.sentences else Counter()
    made = [outcome for outcome in outcomes if outcome.method != HUMAN]
    return {
        "task": task,
        "corpus": outcomes[0].corpus,
        "votes": [votes[number] for number in range(len(task.sentences))] if votes else [],
        "summaries": {outcome.method: outcome.text for outcome in made},
        "chosen": {outcome.method: _chosen(outcome) for outcome in made if votes},
    }


def _chosen(outcome: Outcome) -> Sequence[int]:
    """Return the task's sentences that a summary holds. Without numbers, it is aligned."""
    return outcome.sentences or align(outcome.text, outcome.task.sentences, outcome.pack)[0]
