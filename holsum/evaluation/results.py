"""The result of evaluating."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean
from typing import Any

import numpy as np

from holsum._helpers.arrays import Floats
from holsum.contracts.task import Task
from holsum.packs import Pack

from . import statistics


@dataclass(frozen=True)
class Outcome:
    """How one method did on one task.

    Attributes:
        scores, words: means over the seeds or the people.
        text: the first seed's or person's summary.
        sentences: its numbers in `task.sentences`, if the run compares extracts.
        source_words: the length of the task's documents.
    """

    method: str
    task: Task = field(repr=False)
    pack: Pack
    scores: Mapping[str, float]
    words: float
    text: str
    sentences: Sequence[int]
    source_words: int


@dataclass(frozen=True)
class Evaluation:
    """Scores by method and then by name. `str()` gives the table.

    Attributes:
        signature: the command that repeats the run, the version, and a digest of the input.
        notes: what was skipped or did not align.
    """

    signature: str
    outcomes: Sequence[Outcome] = field(repr=False)
    notes: Sequence[str]
    _shown: Sequence[str] = field(repr=False)
    _counts: Collection[str] = field(repr=False)
    _seed: int = field(repr=False)

    @cached_property
    def results(self) -> dict[str, dict[str, float]]:
        """Means over the tasks, in percent; a count such as `perfect` is a sum."""
        return {
            method: {
                score: (sum if score in self._counts else fmean)(column[~np.isnan(column)].tolist())
                for score, column in columns.items()
            }
            for method, columns in self._columns.items()
        }

    @cached_property
    def intervals(self) -> dict[str, dict[str, tuple[float, float]]]:
        """95% bootstrap intervals of the results."""
        intervals: dict[str, dict[str, tuple[float, float]]] = {}
        for method, columns in self._columns.items():
            bounds = statistics.intervals(np.column_stack([*columns.values()]), self._seed)
            intervals[method] = {}
            for (score, column), pair in zip(columns.items(), bounds, strict=True):
                low, high = pair * (np.isfinite(column).sum() if score in self._counts else 1)
                intervals[method][score] = float(low), float(high)
        return intervals

    @cached_property
    def p_values(self) -> dict[str, dict[str, float]]:
        """For each method but the first: a paired test of its difference from the first."""
        (_, first), *others = self._columns.items()
        tests = {}
        for method, columns in others:
            paired = {s: columns[s] - first[s] for s in columns if s in first}
            paired = {s: gaps for s, gaps in paired.items() if np.isfinite(gaps).any()}
            if paired:
                found = statistics.p_values(np.column_stack([*paired.values()]), self._seed)
                tests[method] = dict(zip(paired, found.tolist(), strict=True))
        return tests

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON."""
        rows = self._rows
        return {
            "signature": self.signature,
            "results": self.results,
            "intervals": self.intervals,
            "p_values": self.p_values,
            "tasks": {method: len(row) for method, row in rows.items()},
            "words": {method: fmean(o.words for o in row) for method, row in rows.items()},
            "notes": list(self.notes),
        }

    def to_csv(self) -> str:
        """A row for each task and method."""
        from .tables import as_csv

        return as_csv(self.outcomes)

    def to_html(self) -> str:
        """One self-contained page."""
        from .page import as_html

        return as_html(self, self._shown, self._counts)

    def __str__(self) -> str:
        from .tables import as_text

        return as_text(self, self._shown, self._counts)

    @cached_property
    def _rows(self) -> dict[str, list[Outcome]]:
        rows: dict[str, list[Outcome]] = {}
        for outcome in self.outcomes:
            rows.setdefault(outcome.method, []).append(outcome)
        return rows

    @cached_property
    def _columns(self) -> dict[str, dict[str, Floats]]:
        """For each method and score, (tasks,), with NaN where a task has none."""
        tasks = dict.fromkeys(outcome.task.id for outcome in self.outcomes)
        columns = {}
        for method, row in self._rows.items():
            scores = {outcome.task.id: outcome.scores for outcome in row}
            columns[method] = {
                name: np.array([scores.get(task, {}).get(name, np.nan) for task in tasks])
                for name in dict.fromkeys(name for outcome in row for name in outcome.scores)
            }
        return columns
