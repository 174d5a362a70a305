"""Results as a table, and each task's scores as CSV."""

import csv
import io
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from .results import Evaluation, Outcome
from .statistics import RESAMPLES

_LEVEL = 0.05
_FORMULA = ("=", "+", "-", "@")
"""A spreadsheet runs a cell that begins with one of these."""


@dataclass(frozen=True)
class Cell:
    value: str = "-"
    interval: str = ""
    p: float | None = None

    @property
    def mark(self) -> str:
        return "*" if self.p is not None and self.p < _LEVEL else ""


@dataclass(frozen=True)
class Row:
    method: str
    tasks: int
    words: float
    cells: Sequence[Cell]


def rows(evaluation: Evaluation, scores: Sequence[str], counts: Collection[str]) -> list[Row]:
    def cell(method: str, score: str) -> Cell:
        if score not in evaluation.results[method]:
            return Cell()
        value, (low, high) = evaluation.results[method][score], evaluation.intervals[method][score]
        p = evaluation.p_values.get(method, {}).get(score)
        if score in counts:
            return Cell(f"{round(value, 1):g}", p=p)
        return Cell(f"{value:.1f}", f"{low:.1f}-{high:.1f}", p)

    data = evaluation.to_dict()
    return [
        Row(method, data["tasks"][method], data["words"][method], [cell(method, s) for s in scores])
        for method in evaluation.results
    ]


def legend(evaluation: Evaluation) -> list[str]:
    first, *others = evaluation.results
    test = f"* differs from {first} at p < {_LEVEL} (paired randomization test)."
    intervals = (
        f"Means are in percent, with 95% intervals from {RESAMPLES:,} resamples of the tasks."
    )
    return [intervals, test] if others else [intervals]


def as_text(evaluation: Evaluation, scores: Sequence[str], counts: Collection[str]) -> str:
    table = rows(evaluation, scores, counts)
    columns = [
        _padded(["method", *(row.method for row in table)], "<"),
        _padded(["tasks", *(str(row.tasks) for row in table)], ">"),
        _padded(["words", *(f"{row.words:.0f}" for row in table)], ">"),
    ]
    for score, *cells in zip(scores, *(row.cells for row in table), strict=True):
        values = _padded([cell.value for cell in cells], ">")
        texts = [
            f"{value}{cell.mark:1}{cell.interval and f' [{cell.interval}]'}"
            for value, cell in zip(values, cells, strict=True)
        ]
        columns.append(_padded([score, *texts], "<"))
    lines = ["  ".join(line).rstrip() for line in zip(*columns, strict=True)]
    return "\n".join([*lines, "", *legend(evaluation), evaluation.signature])


def as_csv(outcomes: Sequence[Outcome]) -> str:
    scores = list(dict.fromkeys(score for outcome in outcomes for score in outcome.scores))
    buffer = io.StringIO()
    writer = csv.writer(buffer, lineterminator="\n")
    writer.writerow(["id", "method", "language", "source_words", "words", *map(_inert, scores)])
    for outcome in outcomes:
        names = outcome.task.id, outcome.method, outcome.pack.code
        numbers = outcome.source_words, outcome.words, *map(outcome.scores.get, scores)
        writer.writerow([*map(_inert, names), *(n if n is None else round(n, 4) for n in numbers)])
    return buffer.getvalue()


def _inert(text: str) -> str:
    """Control characters go first, since dropping them later could lay a formula bare."""
    text = "".join(c if c.isprintable() else " " for c in text)
    return f"'{text}" if text.lstrip().startswith(_FORMULA) else text


def _padded(texts: Sequence[str], side: str) -> list[str]:
    width = max(map(len, texts))
    return [f"{text:{side}{width}}" for text in texts]
