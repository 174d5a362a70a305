"""Every hook. An implementation may leave out arguments it does not need.

Hooks are factories: one that takes a pack is called once for each language, never for each token.
Where the first result wins, None means "not mine".
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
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

Splitter = Callable[[str], Iterable["Span"]]
Tokenizer = Callable[[str], Iterable[str]]
Stemmer = Callable[[list[str]], Sequence[str]]


@hookspec
def holsum_pack_paths() -> Iterable[str | Path] | None:
    """Folders that are packs or hold packs."""


@hookspec(firstresult=True)
def holsum_sentence_splitter(pack: Pack) -> Splitter | None:
    """A function from a text to the spans of its sentences and headings, in order."""


@hookspec(firstresult=True)
def holsum_tokenizer(pack: Pack) -> Tokenizer | None:
    """A function from a text to its words as written, without punctuation."""


@hookspec(firstresult=True)
def holsum_stop_words(pack: Pack) -> Iterable[str] | None:
    """The words that say nothing of a text's topic."""


@hookspec(firstresult=True)
def holsum_stemmer(pack: Pack) -> Stemmer | None:
    """A function from lower-case words to their stems, one for each."""


@hookspec(firstresult=True)
def holsum_corpus_reader(
    pack: Pack, path: Path, encoding: str | None, limit: int
) -> Iterable[Task] | None:
    """The tasks of the corpus at `path`, lazily.

    `encoding` is set if the user named one. `limit` is the most bytes of text in one task.
    """


@hookspec(firstresult=True)
def holsum_document_reader(
    path: Path, encoding: str | None, limit: int
) -> Callable[[Path], Document] | None:
    """A function that reads the file at `path`.

    `encoding` is set if the user named one. `limit` is the most bytes to read or unpack.
    """


@hookspec(firstresult=True)
def holsum_parser(pack: Pack) -> Parser | None:
    """A function from sentences to their dependency trees."""


@hookspec
def holsum_methods() -> Iterable[Method] | None:
    """Ways to summarize."""


@hookspec
def holsum_headline_methods() -> Iterable[HeadlineMethod] | None:
    """Ways to write a headline."""


@hookspec
def holsum_evaluators() -> Iterable[Evaluator] | None:
    """Ways to judge a summary."""


@hookspec
def holsum_commands() -> Iterable[click.Command] | None:
    """Subcommands of `holsum`."""
