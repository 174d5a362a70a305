"""What every headline method starts from: trees, and the weights of topic terms."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from holsum import Text

from ..compression.rendering import byte_length
from ..compression.scopes import find_scopes
from ..syntax import Tree, Word, parse_sentences, terms_of
from ..syntax.tree import NOMINAL
from ..topic_tree import term_weights

_MOST_SENTENCES = 200
"""Of each document. A long text says what it is about before then."""
_SHORTEST_LEAD = 4
"""In words. A shorter first sentence is a dateline, a byline or a teaser."""
_KEYWORDS = 10
_BEFORE_NAME = ("VERB", "ADP", "CCONJ", "SCONJ")


@dataclass(frozen=True)
class Story:
    """Holds a text's trees by sentence number, and its topic terms' weights, up to 1."""

    text: Text
    trees: Mapping[int, Tree]
    weights: Mapping[str, float]

    @classmethod
    def of(cls, text: Text, no_parse: bool = False) -> "Story":
        """Parse the opening of each document, and weigh its topic terms."""
        opening = (i for i in text.body if text.position[i] < _MOST_SENTENCES)
        trees = parse_sentences(text, opening, no_parse)
        return cls(text, trees, term_weights(text, trees))

    @cached_property
    def keywords(self) -> frozenset[str]:
        return frozenset(list(self.weights)[:_KEYWORDS])

    @cached_property
    def short_names(self) -> frozenset[str]:
        """Holds the stems of names that stand alone somewhere, or after a title: Mr Brown."""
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
        """Return the weight of a word's heaviest topic term."""
        return max((self.weights.get(term, 0.0) for term in word.terms), default=0.0)

    def sentences(self, from_: str) -> list[int]:
        """Rank the sentences as sources of a headline: the `first`, or by their `keywords`."""

        def keywords(i: int) -> int:
            return len(self.keywords.intersection(terms_of(self.trees[i].words)))

        if from_ == "keywords":
            return sorted(self.trees, key=keywords, reverse=True)
        return sorted(self.trees, key=lambda i: len(self.trees[i]) < _SHORTEST_LEAD)


def opening_words(story: Story, limit: int, keep_scopes: bool = False) -> str:
    """Return the first words that fit, for when a method finds nothing better.

    With `keep_scopes`, they stop short of what a later negation or condition is about.
    """
    for tree in story.trees.values():
        scopes = find_scopes(tree, story.text.pack) if keep_scopes else []
        line = fitting = ""
        for i, word in enumerate(tree.words):
            if byte_length(longer := line + word.gap * bool(line) + word.text) <= limit:
                line, rest = longer, range(i + 1, len(tree))
                fitting = fitting if any(scope.is_broken_by(rest) for scope in scopes) else line
            elif line:
                break
        if fitting:
            return fitting
    return ""
