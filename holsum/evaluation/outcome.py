"""The record that an evaluation keeps for each task and row."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from holsum.contracts.task import Task
from holsum.packs import Pack

HUMAN = "human"
"""The row in which each person is judged against the others."""


@dataclass(frozen=True)
class Outcome:
    """Records how one method did on one task.

    Attributes:
        method: The name of its row.
        task: The task, with its extracts as sentence numbers.
        pack: The pack that scored the summary.
        scores: By name, the mean over the seeds or the people.
        words: The summary's length, also a mean.
        text: The first seed's or person's summary.
        sentences: Its numbers in `task.sentences`, if the run compares extracts.
        source_words: The length of the task's documents.
        corpus: The name of the task's corpus.
    """

    method: str
    task: Task = field(repr=False)
    pack: Pack
    scores: Mapping[str, float]
    words: float
    text: str
    sentences: Sequence[int]
    source_words: int
    corpus: str = ""
