"""Learns the noisy channel's probabilities from sentences and their reductions."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from holsum import Document, HolsumError, Pack, Task, Text

from ..syntax import Tree, parse_sentences, split_words
from .channel_model import FORMAT, ChannelModel, CountsBuilder

_ALIGNED = 0.8
"""The share of a reduction's words that must be found, in order, in its sentence."""


def train(tasks: Iterable[tuple[Task, Pack]], no_parse: bool = False) -> ChannelModel:
    """Count a model from tasks and their packs, with and without a parser if there is one."""
    by_pack: dict[Pack, list[tuple[str, Sequence[str]]]] = defaultdict(list)
    offered = 0
    for task, pack in tasks:
        offered += len(task.references)
        sentence = " ".join(d if isinstance(d, str) else d.text for d in task.documents)
        by_pack[pack].append((sentence, task.references))

    guessed, parsed, used, any_parsed = CountsBuilder(), CountsBuilder(), 0, False
    for pack, pairs in by_pack.items():
        text = Text([Document(s, sentences=((0, len(s)),)) for s, _ in pairs], pack)
        references = [pairs[sentence.document][1] for sentence in text.sentences]
        used += _count(guessed, text, references, no_parse=True)
        if not no_parse and pack.parser:
            any_parsed |= bool(_count(parsed, text, references, no_parse=False))
    if not used:
        raise HolsumError(
            "no pair to learn from; give tasks whose document is one sentence"
            " and whose references are that sentence with words left out"
        )
    if used < offered:
        logging.getLogger("holsum").warning(
            "%d of %d references are not reductions of their sentence, and were passed over",
            offered - used,
            offered,
        )
    return ChannelModel(FORMAT, used, guessed.counts(), parsed.counts() if any_parsed else None)


def _count(
    tally: CountsBuilder, text: Text, references: Sequence[Sequence[str]], no_parse: bool
) -> int:
    """Add the references that are reductions of their sentence, and return their number."""
    used = 0
    for i, tree in parse_sentences(text, range(len(text)), no_parse).items():
        for reference in references[i]:
            if kept := _align(tree, reference, text.pack):
                tally.add(tree, kept, text.pack)
                used += 1
    return used


def _align(tree: Tree, reduction: str, pack: Pack) -> set[int]:
    """Return the sentence's words that a reduction keeps; none if it is no reduction."""
    wanted = [word.form for word in split_words(reduction, pack)]
    matcher = SequenceMatcher(None, [word.form for word in tree.words], wanted, autojunk=False)
    kept = {i for at, _, length in matcher.get_matching_blocks() for i in range(at, at + length)}
    return kept if len(kept) >= _ALIGNED * len(wanted) else set()
