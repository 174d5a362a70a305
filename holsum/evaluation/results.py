"""The result of evaluating: means, intervals and tests, and the tables that show them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import fmean
from typing import Any

import numpy as np

from holsum._helpers.arrays import Floats

from . import page, statistics, tables
from .outcome import Outcome
from .tables import Cell, Row, Table


@dataclass(frozen=True)
class Evaluation:
    """Holds the scores of a run, by method and then by name. `str()` gives the table.

    With several corpora, each figure is for the mean of the corpora's means.

    Attributes:
        signature: The command that repeats the run, the version, and a digest of the input.
        outcomes: One record for each method and task, with `method`, `corpus`, `task`, `text`,
            `scores` and `words`.
        notes: What was skipped, cut or did not align.
    """

    signature: str
    outcomes: Sequence[Outcome] = field(repr=False)
    notes: Sequence[str]
    _shown: Mapping[str, str] = field(repr=False)
    _counts: Collection[str] = field(repr=False)
    _seed: int = field(repr=False)

    @cached_property
    def corpora(self) -> dict[str, "Evaluation"]:
        """Return the evaluation of each corpus on its own, by name."""
        groups: dict[str, list[Outcome]] = {}
        for outcome in self.outcomes:
            groups.setdefault(outcome.corpus, []).append(outcome)
        return {name: replace(self, outcomes=outcomes) for name, outcomes in groups.items()}

    @cached_property
    def results(self) -> dict[str, dict[str, float]]:
        """Return the means over the tasks, in percent. A count such as `perfect` is a sum."""
        results: dict[str, dict[str, float]] = {}
        for method, scores in self._scores.items():
            results[method] = {}
            for score, values in zip(scores, self._values(method, scores).T, strict=True):
                combine = sum if score in self._counts else fmean
                known = (values[tasks][~np.isnan(values[tasks])].tolist() for tasks in self._strata)
                results[method][score] = combine([combine(some) for some in known if some])
        return results

    @cached_property
    def intervals(self) -> dict[str, dict[str, tuple[float, float]]]:
        """Return 95% bootstrap intervals of the results. Tasks are drawn within each corpus."""
        intervals = {}
        for method, scores in self._scores.items():
            random, values = np.random.default_rng(self._seed), self._values(method, scores)
            shares = values * self._weights(values, scores)
            estimates = np.zeros((statistics.RESAMPLES, len(scores)))
            for tasks in self._strata:
                known = np.isfinite(values[tasks]).sum(axis=0)
                estimates += (
                    np.where(known, statistics.bootstrap_means(shares[tasks], random), 0) * known
                )
            bounds = map(statistics.percentile_interval, estimates.T)
            intervals[method] = dict(zip(scores, bounds, strict=True))
        return intervals

    @cached_property
    def p_values(self) -> dict[str, dict[str, float]]:
        """Return, for each method but the first, a paired test of its difference from the first.

        The tests of each score are corrected for their number by Holm's method.
        """
        raw = self._uncorrected
        corrected: dict[str, dict[str, float]] = {method: {} for method in raw}
        for score in dict.fromkeys(score for scores in raw.values() for score in scores):
            family = {method: tests[score] for method, tests in raw.items() if score in tests}
            for method, p in zip(family, statistics.holm([*family.values()]), strict=True):
                corrected[method][score] = p
        return corrected

    def to_dict(self) -> dict[str, Any]:
        """Return plain data for JSON. With several corpora, `corpora` has each one's figures."""
        data = {"signature": self.signature, **self._figures(), "notes": list(self.notes)}
        if len(self.corpora) > 1:
            data["corpora"] = {name: part._figures() for name, part in self.corpora.items()}
        return data

    def to_csv(self) -> str:
        """Return every score as CSV, with a row for each task and method."""
        return tables.as_csv(self.outcomes, by_corpus=len(self.corpora) > 1)

    def to_html(self) -> str:
        """Return one self-contained page with the table, a chart and each task's summaries."""
        table = self._table({score: score for score in self._shown})
        return page.as_html(
            table, self.outcomes, next(iter(self._shown)), self.signature, self.notes
        )

    def to_latex(self) -> str:
        """Return the table for a LaTeX document that uses the package booktabs."""
        return tables.as_latex(self._table(self._shown), self.signature)

    def to_markdown(self) -> str:
        """Return the table in Markdown."""
        return tables.as_markdown(self._table(self._shown), self.signature)

    def __str__(self) -> str:
        table = self._table({score: score for score in self._shown})
        return f"{tables.as_text(table)}\n{self.signature}"

    def _figures(self) -> dict[str, Any]:
        return {
            "results": self.results,
            "intervals": self.intervals,
            "p_values": self.p_values,
            "uncorrected_p_values": self._uncorrected,
            "tasks": {method: len(row) for method, row in self._rows.items()},
            "words": {method: fmean(o.words for o in row) for method, row in self._rows.items()},
        }

    def _table(self, headings: Mapping[str, str]) -> Table:
        """Lay out methods by scores, or for several corpora a block of corpora by methods."""
        methods = list(self._rows)
        if len(self.corpora) == 1:
            rows = []
            for method, outcomes in self._rows.items():
                sizes = len(outcomes), fmean(outcome.words for outcome in outcomes)
                scores = (self._cell(method, score) for score in headings)
                rows.append(Row(method, [*(Cell(f"{size:.0f}") for size in sizes), *scores]))
            return Table(["method", "tasks", "words", *headings.values()], {"": rows}, methods)
        blocks = {}
        for score, heading in headings.items():
            parts = [*self.corpora.items(), ("total" if score in self._counts else "mean", self)]
            blocks[heading] = [
                Row(name, [part._cell(m, score, interval=False) for m in methods], part is self)
                for name, part in parts
            ]
        return Table(["corpus", *methods], blocks, methods)

    def _cell(self, method: str, score: str, interval: bool = True) -> Cell:
        value = self.results.get(method, {}).get(score)
        if value is None:
            return Cell("-")
        p = self.p_values.get(method, {}).get(score)
        if score in self._counts:
            return Cell(f"{round(value, 1):g}", p=p)
        return Cell(f"{value:.1f}", self.intervals[method][score] if interval else None, p)

    @cached_property
    def _uncorrected(self) -> dict[str, dict[str, float]]:
        first, *others = self._scores
        tests = {}
        for method in others:
            scores = self._scores[method]
            gaps = self._values(method, scores) - self._values(first, scores)
            found = statistics.p_values(gaps * self._weights(gaps, scores), self._seed).tolist()
            paired = np.isfinite(gaps).sum(axis=0)
            if paired.any():
                tests[method] = {score: found[i] for i, score in enumerate(scores) if paired[i]}
        return tests

    def _values(self, method: str, scores: Sequence[str]) -> Floats:
        """Return a method's scores as (tasks, scores), with NaN where a task has none."""
        values = np.full((len(self._tasks), len(scores)), np.nan)
        for outcome in self._rows[method]:
            row = [outcome.scores.get(score, np.nan) for score in scores]
            values[self._tasks[outcome.corpus, outcome.task.id]] = row
        return values

    def _weights(self, values: Floats, scores: Sequence[str]) -> Floats:
        """Return each value's weight in its score's result, in which all corpora weigh alike."""
        sizes = np.array([np.isfinite(values[tasks]).sum(axis=0) for tasks in self._strata])
        weights = np.ones_like(values)
        for tasks, size in zip(self._strata, sizes, strict=True):
            weights[tasks] /= np.maximum(size * (sizes > 0).sum(axis=0), 1)
        weights[:, [score in self._counts for score in scores]] = 1
        return weights

    @cached_property
    def _rows(self) -> dict[str, list[Outcome]]:
        rows: dict[str, list[Outcome]] = {}
        for outcome in self.outcomes:
            rows.setdefault(outcome.method, []).append(outcome)
        return rows

    @cached_property
    def _scores(self) -> dict[str, list[str]]:
        """Return the names of the scores that each method has."""
        return {
            method: list(dict.fromkeys(score for outcome in row for score in outcome.scores))
            for method, row in self._rows.items()
        }

    @cached_property
    def _tasks(self) -> dict[tuple[str, str], int]:
        """Return each task's number, by its corpus and id."""
        keys = dict.fromkeys((outcome.corpus, outcome.task.id) for outcome in self.outcomes)
        return {key: number for number, key in enumerate(keys)}

    @cached_property
    def _strata(self) -> list[list[int]]:
        """Return the numbers of each corpus's tasks."""
        strata: dict[str, list[int]] = {}
        for (corpus, _), number in self._tasks.items():
            strata.setdefault(corpus, []).append(number)
        return list(strata.values())
