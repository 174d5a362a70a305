"""Making a study from files and corpora."""

import hashlib
import os
import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from holsum import registry
from holsum._helpers.atomic_write import atomic_write
from holsum._helpers.notes import note
from holsum._helpers.words import has_words
from holsum.contracts.document import Document
from holsum.contracts.task import Task
from holsum.errors import HolsumError, UsageError
from holsum.io.corpora import find_tasks
from holsum.io.options import ReadOptions
from holsum.io.sources import read_source
from holsum.io.tasks import document_of_sentences, documents_of
from holsum.packs import GENERIC, Folders, load_pack
from holsum.reports.paragraphs import paragraph_openings
from holsum.reports.rendering import text_direction
from holsum.search.budget import Length
from holsum.summarizer import Summarizer
from holsum.text import Text

from .records import Measure, StudyText, Unit
from .study import Study, new_database, unique_name
from .wording import read_wording

File = str | os.PathLike[str]

_LONGEST_TITLE = 80
_MANY_SENTENCES = 300


def create_study(
    sources: Sequence[File],
    path: File,
    language: str | None = None,
    *,
    words: int | None = None,
    sentences: int | None = None,
    ratio: float | None = None,
    people: int = 5,
    title: str | None = None,
    wording: File | None = None,
    id: str | None = None,
    packs: Folders = None,
    encoding: str | None = None,
    max_mb: float | None = None,
    column: str | None = None,
) -> Study:
    """Write a new study file, and open it.

    Args:
        sources: Files, folders and corpora. Each document, or each task of a corpus, is one text.
        path: The study file, which must not exist.
        language: A code or name. Default: a task's own, or else detected in each text.
        words, sentences, ratio: The target length of an extract, at most one of them. With none,
            a fifth of the words and at most 250.
        people: How many extracts each text should get.
        title: What speakers see at the top. Default: the file's name.
        wording: A YAML file with the words of the speakers' page. Default: English.
        id: Studies with the same id and the same sentences accept each other's files of answers.
            Default: random.
        packs: Folders to look for packs in first.
        encoding: Of the files, when it is not to be detected.
        max_mb: The most megabytes of text in one source. Default: 100.
        column: The column of a table that holds the texts.

    Raises:
        HolsumError: A source cannot be read, none has a text to choose from, or `path` exists.
    """
    if os.path.lexists(path):
        raise HolsumError(f"{path}: it exists, and a study is never replaced; choose another name")
    if not all(map(os.fspath, sources)):  # Path("") would be the current folder.
        raise UsageError("a path is empty; name a file")
    if people < 1:
        raise UsageError(f"people is {people}; give a whole number of 1 or more")
    length = Length.of(words=words, sentences=sentences, ratio=ratio)
    measure: Measure = "sentences" if sentences else "words"
    phrases = read_wording(wording) if wording else {}

    with atomic_write(path) as file, registry.blame_plugins():
        Path(file.name).chmod(0o600)  # It holds people's names and the links' tokens.
        tasks = _tasks(sources, language, packs, ReadOptions.of(encoding, max_mb, column))
        texts = list(_study_texts(tasks, length, language, packs, max_mb))
        if not texts:
            raise HolsumError(f"{sources[0]}: no text has two sentences or more; check the input")
        split = [[unit.text for unit in text.units] for text, _ in texts]
        fingerprint = hashlib.sha256(ascii([id or secrets.token_hex(), split]).encode()).hexdigest()
        title = title or Path(path).stem
        file.write(new_database(fingerprint[:16], title, measure, people, phrases, texts))
    return Study(path)


def _tasks(
    sources: Iterable[File], language: str | None, packs: Folders, options: ReadOptions
) -> Iterator[Task]:
    """Yield a corpus's own tasks, and one for each document of any other source."""
    pack = load_pack(language or GENERIC, packs)
    for path in map(Path, sources):
        tasks = find_tasks(path, pack, options) if os.path.lexists(path) else None
        if tasks is None:
            documents = read_source(path, options.encoding, options.limit / 1e6, options.column)
            tasks = (Task(_id_of(d), [d], title=d.title, origin=d.name) for d in documents)
        for task in tasks:
            if task.error:
                raise HolsumError(task.error)
            yield task


def _id_of(document: Document) -> str:
    """Return a file's name without its folder and extension, which a corpus should not reveal."""
    path = Path(document.name)
    return path.stem if path.suffix[1:].isalnum() else path.name


def _study_texts(
    tasks: Iterable[Task],
    length: Length,
    language: str | None,
    packs: Folders,
    max_mb: float | None,
) -> Iterator[tuple[StudyText, list[str]]]:
    """Yield each text that offers a choice, with its documents."""
    ids: set[str] = set()
    for task in tasks:
        where = task.origin or task.id
        documents = [Document(d) if isinstance(d, str) else d for d in documents_of(task)]
        # A corpus's own split stands, so that the new extracts line up with its old ones.
        source = [document_of_sentences(task.sentences)] if task.sentences else documents
        summarizer = Summarizer(language or task.language, packs=packs, max_mb=max_mb)
        text = summarizer.prepare(source) if any(has_words(d.text) for d in source) else None
        if text is None or len(text) < 2:
            note(f"{where}: skipped, since it has fewer than two sentences")
            continue
        if len(text) > _MANY_SENTENCES:
            note(f"{where}: {len(text):,} sentences are many to read; consider a part of it")
        task = replace(task, id=unique_name(task.id, ids))
        ids.add(task.id)
        yield _study_text(len(ids), task, text, length), [d.text for d in documents]


def _study_text(number: int, task: Task, text: Text, length: Length) -> StudyText:
    budget = length.budget(text)
    headings = (sentence.heading for sentence in text.sentences)
    openings = paragraph_openings(text.documents, text.sentences)
    title = task.title or text.lines[0]
    return StudyText(
        number=number,
        id=task.id,
        title=title if len(title) <= _LONGEST_TITLE else f"{title[:_LONGEST_TITLE].rstrip()}…",
        language=text.pack.code,
        direction=text_direction(" ".join(text.lines)),
        target=max(1, min(budget.limit, int(budget.costs.sum()))),
        units=tuple(map(Unit, text.lines, budget.costs.tolist(), headings, openings)),
        query=task.query,
    )
