"""What every headline method starts from: trees, and the weights of topic terms."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from holsum import Text

from .rendering import size
from .syntax import Tree, Word, trees
from .syntax.tree import NOMINAL
from .topic_tree import term_weights

_MOST_SENTENCES = 200
"""Of each document. A long text says what it is about before then."""
_SHORTEST_LEAD = 4
"""In words. A shorter first sentence is a dateline, a byline or a teaser."""
_KEYWORDS = 10
_BEFORE_NAME = ("VERB", "ADP", "CCONJ", "SCONJ")


@dataclass(frozen=True)
class Story:
    """A text's trees by sentence number, and its topic terms' weights, the greatest being 1."""

    text: Text
    trees: Mapping[int, Tree]
    weights: Mapping[str, float]

    @classmethod
    def of(cls, text: Text, no_parse: bool = False) -> "Story":
        read = trees(text, (i for i in text.body if text.position[i] < _MOST_SENTENCES), no_parse)
        return cls(text, read, term_weights(text, read))

    @cached_property
    def keywords(self) -> frozenset[str]:
        return frozenset(list(self.weights)[:_KEYWORDS])

    @cached_property
    def short_names(self) -> frozenset[str]:
        """The stems of names that stand alone somewhere, or with only a title: Brown, Mr Brown."""
        titles = self.text.pack.word_list("titles")
        return frozenset(
            word.stem
            for tree in self.trees.values()
            for i, word in enumerate(tree.words)
            if tree.tags[i] == "PROPN"
            and not NOMINAL.intersection(tree.tags[i + 1 : i + 2])
            and (i == 0 or tree.words[i - 1].form in titles or tree.tags[i - 1] in _BEFORE_NAME)
        )

    def weight(self, word: Word) -> float:
        return max((self.weights.get(term, 0.0) for term in word.terms), default=0.0)

    def sentences(self, from_: str) -> list[int]:
        """The sentences in order of preference: the `first`, or the one with most `keywords`."""

        def keywords(i: int) -> int:
            return len(self.keywords.intersection(terms_of(self.trees[i].words)))

        if from_ == "keywords":
            return sorted(self.trees, key=keywords, reverse=True)
        return sorted(self.trees, key=lambda i: len(self.trees[i]) < _SHORTEST_LEAD)


def terms_of(words: Iterable[Word]) -> set[str]:
    return {term for word in words for term in word.terms}


def opening_words(story: Story, limit: int) -> str:
    """The last resort: the first words that fit."""
    for tree in story.trees.values():
        line = ""
        for word in tree.words:
            if size(longer := line + word.gap * bool(line) + word.text) <= limit:
                line = longer
            elif line:
                break
        if line:
            return line
    return ""
