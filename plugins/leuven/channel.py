"""The headline method `channel`: which sentence is compressed, and what each word is worth."""

from collections.abc import Iterable, Iterator
from math import inf

from holsum import Pack, Text

from .bigrams import BigramCorpus, Bigrams
from .channel_model import ChannelModel, Counts, shipped
from .costs import CLIPPED, DOUBTFUL
from .cuts import cut_model
from .damage import Damage
from .reduction import Channel
from .rendering import capitalised, render, size, spare_possessives, unspoken
from .story import Story, opening_words
from .syntax import Tree, listed, trees
from .syntax.tagging import knows_grammar
from .syntax.tree import VERBAL

# In nats: the prior of the heaviest keyword, and the reward for a word, without which the
# shortest reduction would always be the likeliest.
_KEYWORD, _WORD = 8.0, 4.0
_SOURCE_WORD = -8.0
"""Who said so is not worth a word of what was said."""
_LONE_WORD = 16.0
"""A lone sentence has no topics. It is compressed as a sentence, as little as the budget allows."""
_LOOSE_WORD, _FADING = 6.0, 0.05
"""Where no grammar is known: the reward for the first word, and how much less each next gets."""


def write(
    text: Text,
    limit: int,
    from_: str = "first",
    no_parse: bool = False,
    channel_model: ChannelModel | None = None,
    bigrams: BigramCorpus | None = None,
) -> str:
    story = Story.of(text, no_parse)
    words = [Bigrams.of(tree.words for tree in story.trees.values())]
    words += [bigrams.counts(text.pack)] if bigrams else []

    def lines(i: int, room: int) -> Iterator[tuple[float, str]]:
        """With their damage, the preferred one first."""
        risks = model.risks(story.trees[i].words) if (model := cut_model(text.pack)) else None
        for tree in _readings(story, i):
            counts = _counts(channel_model, tree)
            prior = _prior(story, tree)
            damage = Damage(tree, text.pack, risks, story.short_names)
            channel = Channel(tree, text.pack, counts, words, prior, damage)
            for silent in _silences(story, tree):
                if best := channel.reduce(room, silent):
                    line = render(tree, best.kept, silent)
                    stunted = len(best.kept) < len(tree) and size(line) < room / 2
                    verbless = tree.parsed and tree.verb is None
                    yield best.damage + DOUBTFUL * (stunted + verbless), line

    for i in story.sentences(from_)[:1]:
        mark = _question_mark(text.lines[i], story.trees[i])
        if line := _soundest(lines(i, max(limit - size(mark), 0))):
            return capitalised(line) + mark
    return opening_words(story, limit)


def _readings(story: Story, i: int) -> Iterator[Tree]:
    """A tree that leaves no sound reduction is often the parser's mistake, so the lists try too."""
    yield story.trees[i]
    if story.trees[i].parsed and knows_grammar(story.text.pack):
        yield trees(story.text, [i], no_parse=True)[i]


def _silences(story: Story, tree: Tree) -> list[set[int]]:
    """The words to leave unwritten. Possessives go only if their room is needed."""
    if len(story.trees) == 1:
        return [set()]
    usual, more = unspoken(tree, story.text.pack), spare_possessives(tree, story.text.pack)
    return [usual, usual | more] if more else [usual]


def _soundest(lines: Iterable[tuple[float, str]]) -> str:
    """The first line that is hardly damaged, or else the least damaged."""
    least, chosen = inf, ""
    for damage, line in lines:
        if damage < least:
            least, chosen = damage, line
        if least < 2 * CLIPPED:
            break
    return chosen


def _question_mark(line: str, tree: Tree) -> str:
    """A question must stay one, unless it is only tacked on: "It is old, but will it turn?" """
    tacked_on = tree.verb is not None and any(
        word.after_pause and tag == "CCONJ" and tree.tags[0] in ("DET", "NOUN", "PROPN", "PRON")
        for word, tag in zip(tree.words, tree.tags, strict=True)
    )
    return line[-1] if line[-1] in "?？؟" and not tacked_on else ""


def _prior(story: Story, tree: Tree) -> list[float]:
    if len(story.trees) == 1:
        return [_LONE_WORD] * len(tree)
    reward, fading = (_LOOSE_WORD, _FADING) if tree.is_loose else (_WORD, 0.0)
    prior = [reward - fading * k + _KEYWORD * story.weight(w) for k, w in enumerate(tree.words)]
    for k in _attribution(tree, story.text.pack):
        prior[k] = _SOURCE_WORD
    return prior


def _attribution(tree: Tree, pack: Pack) -> range:
    """The words of ", the council said" or a closing ", according to the council"."""
    pauses = [k for k, word in enumerate(tree.words) if k and word.after_pause]
    for start in pauses:
        if VERBAL.isdisjoint(tree.tags[:start]) or tree.tags[start] in ("CCONJ", "SCONJ"):
            continue
        end = next((k for k in pauses if k > start), len(tree))
        if any(listed(tree.words, k, pack.word_list("speech_verbs")) for k in range(start, end)):
            return range(start, end) if end == len(tree) or end - start < 6 else range(0)
    return range(0)


def _counts(model: ChannelModel | None, tree: Tree) -> Counts:
    """A model that was trained without a parser knows nothing of a parser's trees."""
    if not tree.parsed:
        return (model or shipped()).guessed
    return (model and model.parsed) or shipped().parsed or shipped().guessed
