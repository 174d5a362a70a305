"""The headline method `channel`: which sentence is compressed, and what each word is worth."""

from math import inf

from holsum import Pack, Text

from .bigrams import BigramCorpus, Bigrams
from .channel_model import ChannelModel, Counts, shipped
from .costs import DOUBTFUL
from .reduction import Channel
from .rendering import capitalised, render, size, unspoken
from .story import Story, opening_words
from .syntax import Tree, listed, trees
from .syntax.tagging import knows_grammar
from .syntax.tree import VERBAL

# In nats: the prior of the heaviest keyword, and the reward for a word, without which the
# shortest reduction would always be the likeliest.
_KEYWORD, _WORD = 8.0, 4.0
_SOURCE_WORD = 1.0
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

    def shorten(tree: Tree, room: int) -> tuple[float, str]:
        counts = _counts(channel_model, tree)
        channel = Channel(tree, text.pack, counts, words, _prior(story, tree), story.short_names)
        silent = unspoken(tree, text.pack) if len(story.trees) > 1 else set()
        if not (best := channel.reduce(room, silent)):
            return inf, ""
        line = render(tree, best.kept, silent)
        stunted = len(best.kept) < len(tree) and size(line) < room / 2
        return best.damage + DOUBTFUL * stunted, line

    for i in story.sentences(from_)[:1]:
        mark = last if (last := text.lines[i][-1]) in "?？؟" else ""  # A question must stay one.
        room = max(limit - size(mark), 0)
        damage, line = shorten(story.trees[i], room)
        if damage >= DOUBTFUL and story.trees[i].parsed and knows_grammar(text.pack):
            # A tree that leaves no sound reduction is often the parser's mistake.
            guessed = shorten(trees(text, [i], no_parse=True)[i], room)
            line = guessed[1] if guessed[0] < damage else line
        if line:
            return capitalised(line) + mark
    return opening_words(story, limit)


def _prior(story: Story, tree: Tree) -> list[float]:
    if len(story.trees) == 1:
        return [_LONE_WORD] * len(tree)
    reward, fading = (_LOOSE_WORD, _FADING) if tree.is_loose else (_WORD, 0.0)
    prior = [reward - fading * k + _KEYWORD * story.weight(w) for k, w in enumerate(tree.words)]
    for k in _attribution(tree, story.text.pack):
        prior[k] = _SOURCE_WORD
    return prior


def _attribution(tree: Tree, pack: Pack) -> range:
    """The words of a closing ", the council said" or ", according to the council"."""
    pauses = [k for k, word in enumerate(tree.words) if k and word.after_pause]
    for start in pauses:
        if VERBAL.isdisjoint(tree.tags[:start]) or tree.tags[start] in ("CCONJ", "SCONJ"):
            continue
        end = next((k for k in pauses if k > start), len(tree))
        if any(listed(tree.words, k, pack.word_list("speech_verbs")) for k in range(start, end)):
            return range(start, len(tree)) if end == len(tree) else range(0)
    return range(0)


def _counts(model: ChannelModel | None, tree: Tree) -> Counts:
    """A model that was trained without a parser knows nothing of a parser's trees."""
    if not tree.parsed:
        return (model or shipped()).guessed
    return (model and model.parsed) or shipped().parsed or shipped().guessed
