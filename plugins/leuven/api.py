"""The Python functions behind the plugin's two commands."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from holsum import (
    Option,
    Pack,
    Summarizer,
    Task,
    Text,
    UsageError,
    load_pack,
    number_range,
    read_corpus,
)

from .compression.channel_model import ChannelModel
from .compression.training import train
from .syntax import parse_sentences
from .topic_tree import DocumentTopics, Topic, pruned

__all__ = ["ChannelModel", "Topic", "topics", "train_channel"]

Path = str | os.PathLike[str]


def topics(
    source: Any,
    language: str | Pack | None = None,
    *,
    depth: int | None = None,
    count: int | None = None,
    no_parse: bool = False,
    **reading: Any,
) -> Topic:
    """Make a table of contents: a tree of topic terms, each with the stretch that is about it.

    Args:
        source: One text, file or `Document`.
        language: A code, name or `Pack`. None has it detected.
        depth: The most levels below the main topic. None gives them all.
        count: The most topics, the main one included. Those with the longest stretches stay.
        no_parse: Whether to use no parser, even if one is installed.
        **reading: `packs`, `encoding` and `max_mb`, as for `holsum.Summarizer`.

    Returns:
        The main topic, with the others below it.

    Raises:
        UsageError: If the source is several documents, or a limit is out of range.
        HolsumError: If the source cannot be read or has no words.

    Example:
        >>> from holsum.plugins.leuven import topics
        >>> topics("The mill is old. The mill has a pond.", "en", no_parse=True).terms
        ('mill', 'old')
    """
    depth = None if depth is None else Option("depth", type=number_range(0)).convert(depth)
    count = None if count is None else Option("count", type=number_range(1)).convert(count)
    text = Summarizer(language, **reading).prepare(source)
    if len(text.documents) > 1:
        raise UsageError(f"topics are of one document, not of {len(text.documents)}; give one")
    root = DocumentTopics(text, parse_sentences(text, _outlined(text), no_parse)).tree()
    root = replace(root, start=text.sentences[0].start, end=text.sentences[-1].end)
    return pruned(root, depth, count)


def _outlined(text: Text) -> Iterator[int]:
    """Yield the body and the headings, but for a heading such as "References" with no body."""
    starts = [i for i in range(len(text)) if i == 0 or text.is_heading[i]]
    for start, stop in pairwise([*starts, len(text)]):
        kept = [i for i in range(start, stop) if not text.is_set_aside[i]]
        if start == 0 or len(kept) > 1 or stop == start + 1:
            yield from kept


def train_channel(
    corpora: Path | Iterable[Path],
    language: str | Pack | None = None,
    *,
    no_parse: bool = False,
    packs: Any = None,
    encoding: str | None = None,
) -> ChannelModel:
    """Train a model for the headline method `channel` on sentences and their reductions.

    Args:
        corpora: One or more corpora. Each task has a sentence as its document, and that sentence
            with words left out as its references.
        language: A code, name or `Pack`. None uses each task's own.
        no_parse: Whether to use no parser, even if one is installed.
        packs: Folders to look for packs in first.
        encoding: The encoding of text files, when it is not to be detected.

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
