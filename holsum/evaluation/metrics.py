"""Finding the metrics that plugins offer, and naming their scores."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from holsum import registry
from holsum.contracts.evaluator import Evaluator
from holsum.contracts.options import resolve_options
from holsum.contracts.task import Task
from holsum.errors import UsageError, suggestion
from holsum.packs import Pack


def default_metrics() -> list[str]:
    """Return the names of the metrics that are used when the user names none."""
    return [
        name for name, metric in registry.offered("holsum_evaluators").items() if metric.default
    ]


def scorer_of(score: str, **options: Any) -> Callable[[Task, str, Pack], Mapping[str, float]]:
    """Return the scoring function of the default metric that shows `score`, with its options."""
    for name in default_metrics():
        metric: Evaluator = registry.find("holsum_evaluators", name, "metric")
        if score in metric.shown:
            return partial(metric.score, **resolve_options(name, metric.options, options))
    raise UsageError(f"no default metric gives the score {score}; reinstall holsum")


class Columns:
    """Names the scores that metrics give, and chooses those for a table.

    Attributes:
        names: By metric and score, the score's own name, or "metric/score" if that was taken.
    """

    def __init__(self, metrics: Sequence[Evaluator], wanted: Sequence[str]) -> None:
        self._metrics, self._wanted = {metric.name: metric for metric in metrics}, wanted
        self.names: dict[tuple[str, str], str] = {}

    def add(self, keys: Iterable[tuple[str, str]]) -> None:
        """Name any new scores of one task, and check that those wanted are among them."""
        for metric, score in keys:
            if (metric, score) not in self.names:
                taken = score in self.names.values()
                self.names[metric, score] = f"{metric}/{score}" if taken else score
        for score in self._wanted:
            if score not in self.names.values():
                raise UsageError(
                    f"unknown score {score!r}; {suggestion(score, self.names.values())}"
                )

    @property
    def shown(self) -> dict[str, str]:
        """Return the scores for a table, each with its heading."""
        chief: list[str] = []
        headings: dict[str, str] = {}
        for name, metric in self._metrics.items():
            own = {score: column for (of, score), column in self.names.items() if of == name}
            chief += [own[score] for score in metric.shown if score in own] or own.values()
            if isinstance(metric.shown, Mapping):
                headings |= metric.shown
        return {column: headings.get(column, column) for column in self._wanted or chief}

    @property
    def counts(self) -> list[str]:
        """Return the scores that are added up, not averaged."""
        return [
            column
            for (metric, score), column in self.names.items()
            if score in self._metrics[metric].counts
        ]
