"""What a plugin hands over to add a way of judging summaries."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from .options import Option


@dataclass(frozen=True)
class Evaluator:
    """Names a metric.

    Attributes:
        name: What `--metric` calls it.
        score: Called as `score(task, summary, pack, **options)`. It returns scores by name, in
            percent, and leaves out any that is not defined for the task.
        options: Its own options. Those named `words` and `bytes` get the run's budget, if it is
            one of those.
        help: One sentence that describes it.
        needs: What a task must have. With "extracts", the summary and each of `task.extracts` are
            numbers of `task.sentences`; otherwise the summary is text.
        shown: The scores that a table has room for, the chief one first. Default: all. A mapping
            also gives each one's heading in LaTeX and Markdown.
        counts: Scores that are 0 or 1, and are added up over the tasks instead of averaged.
        of_several: Scores that mean nothing when one person's summary is all there is to judge
            by. A note then says so.
        default: Whether the metric is used when the user names none.

    Example:
        >>> def brevity(task, summary, pack):
        ...     return {"brevity": 100 * len(summary) / len(task.references[0])}
        >>> holsum.Evaluator("brevity", brevity).needs
        'references'
    """

    name: str
    score: Callable[..., Mapping[str, float]]
    options: Sequence[Option] = ()
    help: str = ""
    needs: Literal["references", "extracts"] | None = "references"
    shown: Sequence[str] | Mapping[str, str] = ()
    counts: Sequence[str] = ()
    of_several: Sequence[str] = ()
    default: bool = False
