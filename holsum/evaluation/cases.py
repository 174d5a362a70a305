"""A task made ready: its text prepared once, its human summaries as the metrics need them."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, cast

from holsum._helpers.words import count_words, has_words, unwrap
from holsum.contracts.document import Document, Sentence
from holsum.contracts.task import Extract, Task
from holsum.errors import HolsumError
from holsum.io.tasks import document_of_sentences, documents_of
from holsum.packs import Pack
from holsum.summarizer import Summarizer, split
from holsum.text import Text

from .alignment import align
from .notes import Notes


@dataclass(frozen=True)
class Case:
    """Holds a task and its prepared text.

    Where extracts are compared, `units` are the places of `task.sentences` in the text.
    """

    task: Task
    text: Text
    units: Sequence[Sentence] = ()

    @property
    def extracts(self) -> Sequence[Sequence[int]]:
        return cast(Sequence[Sequence[int]], self.task.extracts)

    @cached_property
    def human_lengths(self) -> list[int]:
        """Return the number of words in each human summary."""
        if self.units:
            return [count_words(self.quote(extract)) for extract in self.extracts]
        return [count_words(reference) for reference in self.task.references]

    def quote(self, numbers: Iterable[int]) -> str:
        """Return some of the task's sentences, one a line."""
        return "\n".join(unwrap(self.task.sentences[number]) for number in numbers)

    def numbers(self, sentences: Iterable[Sentence]) -> tuple[int, ...]:
        """Return the units that begin in some sentences. Joined sentences hold several."""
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
    """Prepare a task with a summarizer's `settings`, unless it lacks what the run `needs`."""
    task = _with_origin(task)
    by_extracts = "extracts" in needs
    text = _text(task, language, settings, own_split=by_extracts)
    units = split(text.documents, text.pack) if by_extracts else []
    task = replace(task, sentences=task.sentences or [unit.text for unit in units])

    references = [r for r in task.references or _quoted(task) if has_words(r)]
    if len(references) < len(task.references) and "references" in needs:
        notes.add("empty references", f"{task.origin}: an empty reference is skipped")
    if task.sentences and (task.extracts or by_extracts):
        # Where no metric looks at the extracts, what is wrong with them is of no account.
        task = _numbered(task, lambda: text.pack, notes if by_extracts else Notes())
    elif task.extracts:
        task = replace(task, extracts=(), people=() if task.references else task.people)

    case = Case(replace(task, references=references), text, units)
    for need in sorted(needs):
        if not getattr(case.task, need):
            notes.add("skipped tasks", f"{task.origin}: the task has no {need} and is skipped")
            return None
    return case


def with_numbered_extracts(
    task: Task, language: Pack | None, notes: Notes, settings: Mapping[str, Any]
) -> Task:
    """Return the task with its extracts as sentence numbers. Its text is read only if need be."""
    task = _with_origin(task)
    text = cache(lambda: _text(task, language, settings, own_split=True))
    sentences = task.sentences or [s.text for s in split(text().documents, text().pack)]
    return _numbered(replace(task, sentences=sentences), lambda: text().pack, notes)


def _with_origin(task: Task) -> Task:
    return task if task.origin else replace(task, origin=f"task {task.id}")


def _text(task: Task, language: Pack | None, settings: Mapping[str, Any], own_split: bool) -> Text:
    """Prepare a task's documents. With `own_split`, its `sentences` stand, if it has any."""
    try:
        given = documents_of(task, settings.get("max_mb"))
        documents = [Document(d, f"task {task.id}") if isinstance(d, str) else d for d in given]
        if own_split and task.sentences:
            documents = _split_as(task.sentences, documents)
        return Summarizer(language or task.language, **settings).prepare(documents)
    except HolsumError as error:
        raise HolsumError(f"{task.origin}: {error}") from error


def _quoted(task: Task) -> list[str]:
    return [
        extract if isinstance(extract, str) else "\n".join(task.sentences[i] for i in extract)
        for extract in task.extracts
    ]


def _numbered(task: Task, pack: Callable[[], Pack], notes: Notes) -> Task:
    """Align the extracts that are text, and drop empty ones.

    If there are none, the references that were mostly copied from the text stand in.
    """
    given: list[Extract] = list(task.extracts or task.references)
    extracts: list[Extract] = []
    people: list[str] = []
    abstracts = 0
    for place, extract in enumerate(given):
        name = task.people[place : place + 1]
        whose = f"the extract of {name[0]!r}" if name else f"extract {place + 1}"
        if isinstance(extract, str):
            extract, unaligned = align(extract, task.sentences, pack())
            if not task.extracts and len(unaligned) > len(extract):
                abstracts += 1
                continue
            notes.unaligned(task.origin, whose, unaligned)
        if extract:
            extracts.append(sorted(set(extract)))
            people += name
        else:
            notes.add("empty extracts", f"{task.origin}: {whose} is empty and is skipped")
    if abstracts and extracts:
        note = f"{task.origin}: {abstracts} of its references are not extracts, and are skipped"
        notes.add("tasks with abstracts", note)
    return replace(task, extracts=extracts, people=people)


def _split_as(sentences: Sequence[str], documents: Sequence[Document]) -> list[Document]:
    """Deal sentences out to their documents. One that is in none goes where there is text left."""
    wholes = [unwrap(document.text) for document in documents] or [""]
    if len(wholes) == 1:
        return [document_of_sentences(sentences)]
    parts: list[list[str]] = [[] for _ in wholes]
    current = reached = 0
    for sentence in sentences:
        wanted = unwrap(sentence)
        for number in range(current, len(wholes)):
            if (at := wholes[number].find(wanted, reached * (number == current))) >= 0:
                current, reached = number, at + len(wanted)
                break
        else:
            if reached == len(wholes[current]) and current + 1 < len(wholes):
                current, reached = current + 1, 0
        parts[current].append(sentence)
    return [document_of_sentences(part) for part in parts if part]
