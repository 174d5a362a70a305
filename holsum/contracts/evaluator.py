"""What a plugin hands over to add a way of judging summaries."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from .options import Option


@dataclass(frozen=True)
class Evaluator:
    """A named metric. `score(task, summary, pack, **options)` gives scores by name, in percent.

    A score that is not defined for a task is left out. Options named `words` and `bytes` get the
    run's budget, if it is one of those.

    Attributes:
        needs: what a task must have. With "extracts", the summary and each of `task.extracts` are
            numbers of `task.sentences`; otherwise the summary is text.
        shown: the scores that a table has room for, the chief one first. Default: all.
        counts: scores that are 0 or 1, and are added up over the tasks instead of averaged.
    """

    name: str
    score: Callable[..., Mapping[str, float]]
    options: Sequence[Option] = ()
    help: str = ""
    needs: Literal["references", "extracts"] | None = "references"
    shown: Sequence[str] = ()
    counts: Sequence[str] = ()
