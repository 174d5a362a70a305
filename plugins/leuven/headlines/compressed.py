"""The headline methods `channel` and `neural`, which compress one sentence of the text."""

from collections.abc import Callable, Iterable, Iterator
from math import inf

from holsum import Pack, Text, UsageError

from ..compression import deletion_model
from ..compression.bigrams import BigramCorpus, Bigrams
from ..compression.channel_model import ChannelModel, Counts, shipped
from ..compression.costs import DOUBTFUL, INCOMPLETE
from ..compression.neural import NeuralCompressor
from ..compression.noisy_channel import NoisyChannel
from ..compression.rendering import (
    byte_length,
    capitalised,
    omissible_possessives,
    omissible_words,
    render,
)
from ..compression.search import Compressor
from ..syntax import Tree, parse_sentences, phrase_at
from ..syntax.tagging import has_grammar_lists
from ..syntax.tree import VERBAL
from .story import Story, opening_words

# In nats: the prior of the heaviest keyword, and the reward for a word, without which the
# shortest reduction would always be the likeliest.
_KEYWORD, _WORD = 8.0, 4.0
_ATTRIBUTION_WORD = -8.0
"""Who said so is not worth a word of what was said."""
_LONE_SENTENCE_WORD = 16.0
"""A lone sentence has no topics. It is compressed as a sentence, as little as the budget allows."""
_FLAT_WORD, _DECAY = 6.0, 0.05
"""In a flat tree: the reward for the first word, and how much less each next one gets."""


def write_channel(
    text: Text,
    limit: int,
    from_: str = "first",
    no_parse: bool = False,
    channel_model: ChannelModel | None = None,
    bigrams: BigramCorpus | None = None,
) -> str:
    """Write a headline of at most `limit` bytes with the paper's noisy channel."""
    story = Story.of(text, no_parse)
    words = [Bigrams.of(tree.words for tree in story.trees.values())]
    words += [bigrams.counts(text.pack)] if bigrams else []

    def compressor(tree: Tree, prior: list[float]) -> Compressor:
        counts = _counts(channel_model, tree)
        return NoisyChannel(tree, text.pack, prior, counts, words, story.short_names)

    return _headline(story, from_, limit, compressor)


def write_neural(text: Text, limit: int, from_: str = "first", no_parse: bool = False) -> str:
    """Write a headline of at most `limit` bytes with the pack's deletion model.

    Raises:
        UsageError: if the pack has no such model.
    """
    if not (path := deletion_model.find(text.pack)):
        raise UsageError(
            f"method neural needs a deletion model, and the {text.pack.name} pack has none;"
            " use method channel"
        )
    model = deletion_model.load(path)

    def compressor(tree: Tree, prior: list[float]) -> Compressor:
        return NeuralCompressor(tree, text.pack, prior, model)

    return _headline(Story.of(text, no_parse), from_, limit, compressor)


def _headline(
    story: Story, from_: str, limit: int, compressor: Callable[[Tree, list[float]], Compressor]
) -> str:
    """Compress the chosen sentence, with the compressor that is made for a tree and a prior."""

    def candidates(i: int, room: int) -> Iterator[tuple[float, str]]:
        for tree in _parses(story, i):
            reduce = compressor(tree, _prior(story, tree)).reduce
            for omitted in _omissions(story, tree):
                if best := reduce(room, omitted):
                    line = render(tree, best.kept, omitted)
                    too_short = len(best.kept) < len(tree) and byte_length(line) < room / 2
                    verbless = tree.parsed and tree.verb is None
                    yield best.cost + DOUBTFUL * (too_short + verbless), line

    for i in story.sentences(from_)[:1]:
        mark = _question_mark(story.text.lines[i], story.trees[i])
        if line := _cheapest(candidates(i, max(limit - byte_length(mark), 0))):
            return capitalised(line) + mark
    return opening_words(story, limit, keep_scopes=True)


def _parses(story: Story, i: int) -> Iterator[Tree]:
    """Yield the sentence's tree and, if that is a parser's, the one from the grammar lists.

    A tree that leaves no sound reduction is often the parser's mistake.
    """
    yield story.trees[i]
    if story.trees[i].parsed and has_grammar_lists(story.text.pack):
        yield parse_sentences(story.text, [i], no_parse=True)[i]


def _omissions(story: Story, tree: Tree) -> list[set[int]]:
    """Return the sets of words to leave unwritten. Possessives go only if their room is needed."""
    if len(story.trees) == 1:
        return [set()]
    pack = story.text.pack
    usual, more = omissible_words(tree, pack), omissible_possessives(tree, pack)
    return [usual, usual | more] if more else [usual]


def _cheapest(candidates: Iterable[tuple[float, str]]) -> str:
    """Return the first line that costs little, or else the one that costs least."""
    least, chosen = inf, ""
    for cost, line in candidates:
        if cost < least:
            least, chosen = cost, line
        if least < 2 * INCOMPLETE:
            break
    return chosen


def _question_mark(line: str, tree: Tree) -> str:
    """Return the question mark that the headline keeps, if any.

    A question that is only tacked on loses it: "It is old, but will it turn?"
    """
    tacked_on = tree.verb is not None and any(
        word.after_punctuation
        and tag == "CCONJ"
        and tree.tags[0] in ("DET", "NOUN", "PROPN", "PRON")
        for word, tag in zip(tree.words, tree.tags, strict=True)
    )
    return line[-1] if line[-1] in "?？؟" and not tacked_on else ""


def _prior(story: Story, tree: Tree) -> list[float]:
    """Return the keyword prior: a reward for keeping each word, greater for a topic term."""
    if len(story.trees) == 1:
        return [_LONE_SENTENCE_WORD] * len(tree)
    reward, decay = (_FLAT_WORD, _DECAY) if tree.is_flat else (_WORD, 0.0)
    prior = [reward - decay * k + _KEYWORD * story.weight(w) for k, w in enumerate(tree.words)]
    for k in _attribution(tree, story.text.pack):
        prior[k] = _ATTRIBUTION_WORD
    return prior


def _attribution(tree: Tree, pack: Pack) -> range:
    """Find the words of ", the council said" or of a closing ", according to the council"."""
    starts = [k for k, word in enumerate(tree.words) if k and word.after_punctuation]
    for start in starts:
        if VERBAL.isdisjoint(tree.tags[:start]) or tree.tags[start] in ("CCONJ", "SCONJ"):
            continue
        end = next((k for k in starts if k > start), len(tree))
        if any(phrase_at(tree.words, k, "speech_verbs", pack) for k in range(start, end)):
            return range(start, end) if end == len(tree) or end - start < 6 else range(0)
    return range(0)


def _counts(model: ChannelModel | None, tree: Tree) -> Counts:
    """Choose the counts for this kind of tree, from the user's model if that has them."""
    if not tree.parsed:
        return (model or shipped()).guessed
    return (model and model.parsed) or shipped().parsed or shipped().guessed
