"""The Python functions behind the plugin's two commands."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from holsum import Pack, Summarizer, Task, UsageError, load_pack, read_corpus

from .compression.channel_model import ChannelModel
from .compression.training import train
from .syntax import parse_sentences
from .topic_tree import DocumentTopics, Topic

__all__ = ["ChannelModel", "Topic", "topics", "train_channel"]

Path = str | os.PathLike[str]


def topics(
    source: Any, language: str | Pack | None = None, *, no_parse: bool = False, **reading: Any
) -> Topic:
    """The main topic of one text or file, with the others below it.

    `reading` is `packs`, `encoding` and `max_mb`, as for `holsum.Summarizer`.
    """
    text = Summarizer(language, **reading).prepare(source)
    if len(text.documents) > 1:
        raise UsageError(f"topics are of one document, not of {len(text.documents)}; give one")
    root = DocumentTopics(text, parse_sentences(text, range(len(text)), no_parse)).tree()
    return replace(root, start=text.sentences[0].start, end=text.sentences[-1].end)


def train_channel(
    corpora: Path | Iterable[Path],
    language: str | Pack | None = None,
    *,
    no_parse: bool = False,
    packs: Any = None,
    encoding: str | None = None,
) -> ChannelModel:
    """Train a model for the headline method `channel` on sentences and their reductions.

     Args:     corpora: One or more corpora. Each task has a sentence as its document, and that
    sentence         with words left out as its references.     language: A code, name or `Pack`.
    None uses each task's own.     no_parse: Whether to use no parser, even if one is installed.
    packs: Folders to look for packs in first.     encoding: The encoding of text files, when it is
    not to be detected.

    Returns:
        The model, to save or to pass as `channel_model`.

    Raises:
        UsageError: If a task has no language and none is given.
        HolsumError: If a corpus cannot be read, or holds no pair to learn from.
    """
    pack = load_pack(language, packs) if isinstance(language, str) else language

    def tasks() -> Iterator[tuple[Task, Pack]]:
        for corpus in [corpora] if isinstance(corpora, str | os.PathLike) else corpora:
            for task in read_corpus(corpus, pack, encoding):
                if own := pack or (task.language and load_pack(task.language, packs)):
                    yield task, own
                else:
                    raise UsageError(f"{corpus}: task {task.id} has no language; name it with -l")

    return train(tasks(), no_parse)
