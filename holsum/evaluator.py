"""What a plugin hands over to add a way of judging summaries."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from .method import Option


@dataclass(frozen=True)
class Evaluator:
    """A named metric. `score(task, summary, pack, **options)` gives its scores by name."""

    name: str
    score: Callable[..., Mapping[str, float]]
    options: Sequence[Option] = ()
    help: str = ""
