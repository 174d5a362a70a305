"""Sentences as trees of whole words, from a parser or else from punctuation and function words."""

from collections.abc import Iterable

from holsum import Text

from .clauses import guess_tree
from .projection import project
from .tree import ROOT, Tree
from .words import Word, listed, plain, split_words

__all__ = ["ROOT", "Tree", "Word", "listed", "split_words", "trees"]

_LONGEST = 150
"""In words. What follows in a longer sentence is not read: it is a table or a run-on list."""


def trees(text: Text, sentences: Iterable[int], no_parse: bool = False) -> dict[int, Tree]:
    """The trees of some sentences, by number. What is in parentheses is left out."""
    lines = {int(i): plain(text.lines[i]) for i in sentences}
    words = {i: split_words(line, text.pack, _LONGEST) for i, line in lines.items()}
    words = {i: found for i, found in words.items() if found}
    if no_parse or (parser := text.pack.parser) is None:
        return {i: guess_tree(found, text.pack) for i, found in words.items()}
    # The mark after the last word tells the parser what kind of sentence it is.
    parsed = parser([lines[i][: found[-1].end + 2] for i, found in words.items()])
    return {i: project(tokens, words[i]) for i, tokens in zip(words, parsed, strict=True)}
