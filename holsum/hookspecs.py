"""The hooks that a plugin can implement. An implementation may leave out arguments.

Hooks are factories: one that takes a pack is called once for each language, never for each token.
Where the first result wins, None means "not mine".
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pluggy

if TYPE_CHECKING:
    import click

    from holsum.contracts.document import Document, Span
    from holsum.contracts.evaluator import Evaluator
    from holsum.contracts.method import HeadlineMethod, Method
    from holsum.contracts.parsing import Parser
    from holsum.contracts.task import Task
    from holsum.packs import Pack

hookspec = pluggy.HookspecMarker("holsum")
hookimpl = pluggy.HookimplMarker("holsum")
"""Marks a function of a plugin as the implementation of the hook that it is named after."""

Splitter = Callable[[str], Iterable["Span"]]
Tokenizer = Callable[[str], Iterable[str]]
Stemmer = Callable[[list[str]], Sequence[str]]


@hookspec
def holsum_pack_paths() -> Iterable[str | Path] | None:
    """Return folders that are packs or hold packs."""


@hookspec(firstresult=True)
def holsum_sentence_splitter(pack: Pack) -> Splitter | None:
    """Return a function from a text to the spans of its sentences and headings, in order."""


@hookspec(firstresult=True)
def holsum_tokenizer(pack: Pack) -> Tokenizer | None:
    """Return a function from a text to its words as written, without punctuation."""


@hookspec(firstresult=True)
def holsum_stop_words(pack: Pack) -> Iterable[str] | None:
    """Return the words that say nothing of a text's topic."""


@hookspec(firstresult=True)
def holsum_stemmer(pack: Pack) -> Stemmer | None:
    """Return a function from lower-case words to their stems, one for each."""


@hookspec(firstresult=True)
def holsum_corpus_reader(
    pack: Pack, path: Path, encoding: str | None, limit: int, columns: Mapping[str, Sequence[str]]
) -> Iterable[Task] | None:
    """Return the tasks of the corpus at `path`, lazily.

    `encoding` is set if the user named one. `limit` is the most bytes of text in one task.
    `columns` has, under "text" and "reference", any names that the user gave for those columns.
    It is empty when only the texts are wanted, as by a batch.
    """


@hookspec(firstresult=True)
def holsum_document_reader(
    path: Path, encoding: str | None, limit: int, column: str | None
) -> Callable[[Path], Document | Iterable[Document]] | None:
    """Return a function that reads the file at `path` as one document or several.

    `encoding` is set if the user named one. `limit` is the most bytes to read or unpack. `column`
    is set if the user named the column of a table that holds the text.
    """


@hookspec(firstresult=True)
def holsum_parser(pack: Pack) -> Parser | None:
    """Return a function from sentences to their dependency trees."""


@hookspec
def holsum_methods() -> Iterable[Method] | None:
    """Return ways to summarize."""


@hookspec
def holsum_headline_methods() -> Iterable[HeadlineMethod] | None:
    """Return ways to write a headline."""


@hookspec
def holsum_evaluators() -> Iterable[Evaluator] | None:
    """Return ways to judge a summary."""


@hookspec
def holsum_commands() -> Iterable[click.Command] | None:
    """Return subcommands of `holsum`."""
