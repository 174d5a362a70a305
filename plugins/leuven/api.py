"""What the plugin's two commands do, for Python."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from holsum import Pack, Summarizer, Task, UsageError, load_pack, read_corpus

from .channel_model import ChannelModel
from .syntax import trees
from .topic_tree import Topic, Topics
from .training import train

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
    root = Topics(text, trees(text, range(len(text)), no_parse)).tree()
    return replace(root, start=text.sentences[0].start, end=text.sentences[-1].end)


def train_channel(
    corpora: Path | Iterable[Path],
    language: str | Pack | None = None,
    *,
    no_parse: bool = False,
    packs: Any = None,
    encoding: str | None = None,
) -> ChannelModel:
    """A model for `channel`, from tasks that are a sentence and its reductions.

    Without `language`, each task's own is used.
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
