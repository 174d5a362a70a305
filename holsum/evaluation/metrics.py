"""Finding the metrics that plugins offer."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from holsum import registry
from holsum.contracts.evaluator import Evaluator
from holsum.contracts.options import resolve_options
from holsum.contracts.task import Task
from holsum.errors import UsageError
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
