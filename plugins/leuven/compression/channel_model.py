"""The noisy channel's probabilities: counts over tags and relations, never over words."""

import json
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import pairwise
from math import log
from pathlib import Path
from typing import Annotated

import msgspec

from holsum import HolsumError, Pack, atomic_write, read_text

from ..syntax import ROOT, Tree

FORMAT = 1
SIGNATURE = b'{"format":%d,"pairs":' % FORMAT
"""How a model's file begins."""
EDGE = "#"
"""Stands before the first and after the last of a row of tags or children."""
HEAD = "*"
"""A word's own place among its children."""
_BACKOFF = 8
"""How many observations a wider context's estimate counts as."""
_RARE = 10
"""A context that was seen less often is not stored."""
_Count = Annotated[int, msgspec.Meta(ge=0, le=2**53)]


@dataclass(frozen=True)
class Counts:
    """Holds what was seen in sentences and their reductions. Keys are symbols joined by spaces.

    Attributes:
        shapes: A head's tag, one child's relation and the next child's, in the reductions.
        bigrams: Two tags in a row, in the reductions.
        reductions: For a subtree's context, how often it was deleted and how often it was seen.
    """

    shapes: dict[str, _Count] = field(default_factory=dict)
    bigrams: dict[str, _Count] = field(default_factory=dict)
    reductions: dict[str, tuple[_Count, _Count]] = field(default_factory=dict)

    def shape(self, tag: str, previous: str, child: str) -> float:
        """Return log P(child | tag, previous child). A rule's probability is their product."""
        return self._conditional(self.shapes, f"{tag} {previous}", child, 40)

    def bigram(self, previous: str, tag: str) -> float:
        """Return log P(tag | previous tag)."""
        return self._conditional(self.bigrams, previous, tag, 17)

    def deletion(self, context: list[str]) -> float:
        """Return P(deleted | context), each longer part of it backing off to the shorter."""
        chance = 0.5
        for length in range(1, len(context) + 1):
            deleted, seen = self.reductions.get(" ".join(context[:length]), (0, 0))
            chance = (deleted + _BACKOFF * chance) / (seen + _BACKOFF)
        return chance

    def _conditional(
        self, counts: Mapping[str, int], given: str, outcome: str, kinds: int
    ) -> float:
        return log((counts.get(f"{given} {outcome}", 0) + 1) / (self._totals[given] + kinds))

    @cached_property
    def _totals(self) -> Counter[str]:
        totals: Counter[str] = Counter()
        for key, count in (*self.shapes.items(), *self.bigrams.items()):
            totals[key.rpartition(" ")[0]] += count
        return totals


@dataclass(frozen=True)
class ChannelModel:
    """Holds the probabilities of the headline method `channel`. `train_channel` makes one.

    Attributes:
        format: The version of its file format.
        pairs: How many pairs of a sentence and a reduction it has learned from.
        guessed: The counts for trees that are made without a parser.
        parsed: The counts for a parser's trees, if one was at hand in training.
    """

    format: int
    pairs: int
    guessed: Counts
    parsed: Counts | None = None

    def save(self, path: str | Path) -> None:
        """Write the model as JSON, for the option `channel_model`.

        Args:
            path: The file to write.

        Raises:
            HolsumError: If it cannot be written.
        """
        with atomic_write(path) as file:
            file.write(encode(self))


class CountsBuilder:
    """Gathers `Counts` from one reduction after another."""

    def __init__(self) -> None:
        self._shapes: Counter[str] = Counter()
        self._bigrams: Counter[str] = Counter()
        self._deleted: Counter[str] = Counter()
        self._seen: Counter[str] = Counter()

    def add(self, tree: Tree, kept: Collection[int], pack: Pack) -> None:
        alive = {above for i in kept for above in (i, *tree.ancestors(i))}
        for i, head in enumerate(tree.heads):
            if head in kept or (head == ROOT and tree.is_flat):
                self._observe(context(tree, i, pack), i not in alive)
            if i in kept:
                row = sorted([i, *alive.intersection(tree.children[i])])
                labels = [EDGE, *(HEAD if k == i else tree.relations[k] for k in row), EDGE]
                self._shapes.update(f"{tree.tags[i]} {a} {b}" for a, b in pairwise(labels))
        for i in inner_clauses(tree):
            self._observe(frame_context(tree, i, pack), i in alive and tree.heads[i] not in kept)
        tags = [EDGE, *(tree.tags[i] for i in sorted(kept)), EDGE]
        self._bigrams.update(map(" ".join, pairwise(tags)))

    def counts(self) -> Counts:
        seen = {key: count for key, count in sorted(self._seen.items()) if count >= _RARE}
        return Counts(
            dict(sorted(self._shapes.items())),
            dict(sorted(self._bigrams.items())),
            {key: (self._deleted[key], count) for key, count in seen.items()},
        )

    def _observe(self, context: list[str], deleted: bool) -> None:
        for length in range(1, len(context) + 1):
            self._seen[key := " ".join(context[:length])] += 1
            self._deleted[key] += deleted


def context(tree: Tree, i: int, pack: Pack) -> list[str]:
    """Return the features that a subtree's deletion depends on, the most telling first."""
    span, head, words = tree.spans[i], tree.heads[i], tree.words
    set_off = words[span.start].after_punctuation
    if i < head:
        set_off = words[span.stop].after_punctuation
    is_time = len(span) < 5 and any(words[k].form in pack.word_list("times") for k in span)
    speech = any(words[k].form in pack.word_list("speech_verbs") for k in (i, span.start))
    return [
        tree.relations[i],
        "speech" if speech else "time" if is_time else "aside" if set_off else "plain",
        ("before-" if i < head else "after-") + (tree.tags[head] if head != ROOT else EDGE),
        "short" if len(span) < 3 else "long" if len(span) > 7 else "middling",
        "first" if span.start == 0 else "late" if span.start > 14 else "early",
        tree.tags[i],
    ]


def inner_clauses(tree: Tree) -> list[int]:
    """Find the clauses that could stand for the sentence, as what is said does for "X said"."""
    return [
        i
        for root in tree.children[ROOT]
        for i in tree.children[root]
        if tree.relations[i] in ("ccomp", "conj", "parataxis") and tree.subject(i) is not None
    ]


def frame_context(tree: Tree, i: int, pack: Pack) -> list[str]:
    """Return the features for deleting all that is around an inner clause."""
    head = tree.heads[i]
    return [
        f"around-{tree.relations[i]}",
        "before" if i < head else "after",
        "speech" if tree.words[head].form in pack.word_list("speech_verbs") else "plain",
    ]


def encode(model: ChannelModel) -> bytes:
    """Return a model's file, which is one line of JSON."""
    return msgspec.json.encode(model) + b"\n"


def load(model: str | Path | ChannelModel) -> ChannelModel:
    """Read a user's model from its file, or pass one through."""
    if isinstance(model, ChannelModel):
        return model
    try:
        data = json.loads(read_text(Path(model), charset="utf-8"))
        if isinstance(data, dict) and data.get("format", FORMAT) != FORMAT:
            raise HolsumError(
                f"{model}: channel model format {data['format']!r} is not {FORMAT}; train it again"
            )
        return msgspec.convert(data, ChannelModel)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise HolsumError(
            f"{model}: not a channel model ({error}); make one with `holsum train-channel`"
        ) from error


@cache
def shipped() -> ChannelModel:
    """Read the model that comes with the package."""
    return msgspec.json.decode(
        Path(__file__).with_name("channel.json").read_bytes(), type=ChannelModel
    )
