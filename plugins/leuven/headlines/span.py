"""The headline method `span`: the longest stretches between two keywords inside a clause."""

from collections.abc import Iterator
from itertools import accumulate

from holsum import Text

from ..compression.rendering import SEPARATOR, byte_length, capitalised, render
from ..syntax import Tree, terms_of
from .keywords import add_keywords
from .story import Story


def write(text: Text, limit: int, from_: str = "first", no_parse: bool = False) -> str:
    """Write a headline of at most `limit` bytes from stretches, and fill it up with keywords."""
    story = Story.of(text, no_parse)
    parts: list[str] = []
    said: set[str] = set()
    ranked = [story.trees[i] for i in story.sentences(from_)]
    for group in (ranked[:1], ranked[1:]):
        stretches = [(tree, kept) for tree in group for kept in _stretches(story, tree, limit)]
        for tree, kept in sorted(stretches, key=lambda stretch: -len(stretch[1])):
            terms = terms_of(tree.words[i] for i in kept)
            if terms & said & story.keywords:
                continue
            if byte_length(SEPARATOR.join([*parts, part := render(tree, kept)])) <= limit:
                parts.append(part)
                said |= terms
        if not parts:
            break  # Another sentence must not take the place of the chosen one.
    return capitalised(add_keywords(story, from_, parts, said, limit))


def _stretches(story: Story, tree: Tree, limit: int) -> Iterator[list[int]]:
    """Yield the words from each keyword to each later one, less determiners and auxiliaries."""
    pack = story.text.pack
    light = (pack.word_list("determiners") | pack.word_list("auxiliaries")) - pack.word_list(
        "negations"
    )
    for clause in tree.clauses:
        kept = [i for i in clause if tree.words[i].form not in light or tree.tags[i] == "PROPN"]
        marks = [at for at, i in enumerate(kept) if story.keywords & set(tree.words[i].terms)]
        starts = dict.fromkeys(_name_edge(tree, kept, at, -1) for at in marks)
        ends = dict.fromkeys(_name_edge(tree, kept, at, 1) for at in marks)
        sizes = [0, *accumulate(byte_length(tree.words[i].text) for i in kept)]
        for start in starts:
            for end in ends:
                may_fit = sizes[end + 1] - sizes[start] <= limit
                if may_fit and sum(start <= at <= end for at in marks) > 1:
                    yield kept[start : end + 1]


def _name_edge(tree: Tree, kept: list[int], at: int, step: int) -> int:
    """Move the start or end of a stretch outwards until it is not inside a name."""
    while 0 <= at + step < len(kept):
        first, second = sorted((kept[at], kept[at + step]))
        named = tree.tags[first] == tree.tags[second] == "PROPN"
        if not named or second > first + 1 or tree.words[second].after_punctuation:
            break
        at += step
    return at
