"""A task made ready: its text prepared once, its human summaries as the metrics need them."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import Any, cast

from holsum._helpers.words import count_words, has_words, unwrap
from holsum.contracts.document import Document, Sentence
from holsum.contracts.task import Task
from holsum.errors import HolsumError
from holsum.packs import Pack
from holsum.summarizer import Summarizer, split
from holsum.text import Text

from .alignment import align
from .notes import Notes


@dataclass(frozen=True)
class Case:
    """Where extracts are compared, `units` are the places of `task.sentences` in the text."""

    task: Task
    text: Text
    units: Sequence[Sentence] = ()

    @property
    def extracts(self) -> Sequence[Sequence[int]]:
        return cast(Sequence[Sequence[int]], self.task.extracts)

    @cached_property
    def human_lengths(self) -> list[int]:
        """In words."""
        if self.units:
            return [count_words(self.quote(extract)) for extract in self.extracts]
        return [count_words(reference) for reference in self.task.references]

    def quote(self, numbers: Iterable[int]) -> str:
        return "\n".join(unwrap(self.task.sentences[number]) for number in numbers)

    def numbers(self, sentences: Iterable[Sentence]) -> tuple[int, ...]:
        """The units that begin in some sentences. Joined sentences hold several."""
        return tuple(
            number
            for s in sentences
            for number in range(
                bisect_left(self._starts, (s.document, s.start)),
                bisect_left(self._starts, (s.document, s.end)),
            )
        )

    @cached_property
    def _starts(self) -> list[tuple[int, int]]:
        return [(unit.document, unit.start) for unit in self.units]


def prepare(
    task: Task, language: Pack | None, needs: Set[str], notes: Notes, settings: Mapping[str, Any]
) -> Case | None:
    """None, with a note, if the task lacks what the run `needs`. `settings` are a summarizer's."""
    task = replace(task, origin=task.origin or f"task {task.id}")
    documents = _own_split(task) if "extracts" in needs and task.sentences else task.documents
    documents = [Document(d, f"task {task.id}") if isinstance(d, str) else d for d in documents]
    try:
        text = Summarizer(language or task.language, **settings).prepare(documents)
    except HolsumError as error:
        raise HolsumError(f"{task.origin}: {error}") from error

    units = split(text.documents, text.pack) if "extracts" in needs else []
    task = replace(task, sentences=task.sentences or [unit.text for unit in units])
    given = task.extracts or (task.references if units else ())
    references = [r for r in task.references or _quoted(task) if has_words(r)]
    if len(references) < len(task.references) and "references" in needs:
        notes.add("empty references", f"{task.origin}: an empty reference is skipped")
    # Where no metric looks at the extracts, what is wrong with them is of no account.
    heard = notes if units else Notes()
    extracts = list(_extracts(task, given, text.pack, heard)) if task.sentences else []

    case = Case(replace(task, references=references, extracts=extracts), text, units)
    for need in sorted(needs):
        if not getattr(case.task, need):
            notes.add("skipped tasks", f"{task.origin}: the task has no {need} and is skipped")
            return None
    return case


def _quoted(task: Task) -> list[str]:
    return [
        extract if isinstance(extract, str) else "\n".join(task.sentences[i] for i in extract)
        for extract in task.extracts
    ]


def _extracts(
    task: Task, given: Iterable[Sequence[int] | str], pack: Pack, notes: Notes
) -> Iterator[list[int]]:
    for person, extract in enumerate(given, 1):
        if isinstance(extract, str):
            extract, strays = align(extract, task.sentences, pack)
            notes.unaligned(task.origin, f"extract {person}", strays)
        if extract:
            yield sorted(set(extract))
        else:
            notes.add("empty extracts", f"{task.origin}: extract {person} is empty and is skipped")


def _own_split(task: Task) -> list[Document]:
    """The task's sentences as documents. One that is in none goes where there is text left."""
    wholes = [unwrap(d if isinstance(d, str) else d.text) for d in task.documents] or [""]
    parts: list[list[str]] = [[] for _ in wholes]
    current = reached = 0
    for sentence in task.sentences:
        wanted = unwrap(sentence)
        for number in range(current, len(wholes)):
            if (at := wholes[number].find(wanted, reached * (number == current))) >= 0:
                current, reached = number, at + len(wanted)
                break
        else:
            if reached == len(wholes[current]) and current + 1 < len(wholes):
                current, reached = current + 1, 0
        parts[current].append(sentence)
    return [_document(part) for part in parts if part]


def _document(sentences: list[str]) -> Document:
    starts = accumulate((len(sentence) + 1 for sentence in sentences), initial=0)
    spans = tuple((start, start + len(s)) for start, s in zip(starts, sentences, strict=False))
    return Document("\n".join(sentences), sentences=spans)
