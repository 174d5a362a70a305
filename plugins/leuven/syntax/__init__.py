"""Sentences as trees of whole words, from a parser or else from punctuation and function words."""

from collections.abc import Iterable

from holsum import Text

from .clauses import guess_tree
from .projection import project
from .tree import ROOT, Tree
from .words import Word, clean_sentence, phrase_at, split_words, terms_of

__all__ = [
    "ROOT",
    "Tree",
    "Word",
    "clean_sentence",
    "parse_sentences",
    "phrase_at",
    "split_words",
    "terms_of",
]

_LONGEST = 150
"""In words. What follows in a longer sentence is not read: it is a table or a run-on list."""


def parse_sentences(
    text: Text, sentences: Iterable[int], no_parse: bool = False
) -> dict[int, Tree]:
    """Return the trees of some sentences, by number.

     They come from the pack's parser, unless there is none or `no_parse` is set. What is in
    parentheses is left out, and so is a sentence without words.
    """
    lines = {int(i): clean_sentence(text.lines[i]) for i in sentences}
    words = {i: split_words(line, text.pack, _LONGEST) for i, line in lines.items()}
    words = {i: found for i, found in words.items() if found}
    if no_parse or (parser := text.pack.parser) is None:
        return {i: guess_tree(found, text.pack) for i, found in words.items()}
    # The mark after the last word tells the parser what kind of sentence it is.
    parsed = parser([lines[i][: found[-1].end + 2] for i, found in words.items()])
    return {i: project(tokens, words[i]) for i, tokens in zip(words, parsed, strict=True)}
