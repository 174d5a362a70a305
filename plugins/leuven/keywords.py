"""What every headline method starts from, and the plainest of them: a list of keywords."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from holsum import Text

from .rendering import size
from .syntax import Tree, Word, trees
from .topic_tree import topics_by_document

_MOST_SENTENCES = 200
"""Of each document. A long text says what it is about before then."""
_SHORTEST_LEAD = 4
"""In words. A shorter first sentence is a dateline, a byline or a teaser."""
_KEYWORDS = 10
_CONTENT = frozenset({"NOUN", "PROPN", "ADJ", "NUM"})
SEPARATOR = "; "


@dataclass(frozen=True)
class Story:
    """A text's trees by sentence number, and its topic terms' weights, the greatest being 1."""

    text: Text
    trees: Mapping[int, Tree]
    weights: Mapping[str, float]

    @classmethod
    def of(cls, text: Text, no_parse: bool = False) -> "Story":
        read = trees(text, (i for i in text.body if text.position[i] < _MOST_SENTENCES), no_parse)
        weights: dict[str, float] = defaultdict(float)
        for topics in topics_by_document(text, read).values():
            for stem, weight in topics.weights().items():
                weights[stem] += weight
        top = max(weights.values(), default=1.0)
        ranked = sorted(weights, key=weights.__getitem__, reverse=True)
        return cls(text, read, {stem: weights[stem] / top for stem in ranked})

    @cached_property
    def keywords(self) -> frozenset[str]:
        return frozenset(list(self.weights)[:_KEYWORDS])

    def weight(self, word: Word) -> float:
        return max((self.weights.get(term, 0.0) for term in word.terms), default=0.0)

    def sentences(self, from_: str) -> list[int]:
        """The sentences in order of preference: the `first`, or the one with most `keywords`."""

        def keywords(i: int) -> int:
            return len(self.keywords.intersection(terms_of(self.trees[i].words)))

        if from_ == "keywords":
            return sorted(self.trees, key=keywords, reverse=True)
        return sorted(self.trees, key=lambda i: len(self.trees[i]) < _SHORTEST_LEAD)

    def collocations(self) -> Iterator[list[Word]]:
        """Each topic term, heaviest first, with the neighbours that it keeps; then other terms."""
        places: dict[str, list[tuple[Tree, int]]] = defaultdict(list)
        pairs: Counter[tuple[str, str]] = Counter()
        for tree in self.trees.values():
            pairs.update((a.stem, b.stem) for a, b in pairwise(tree.words))
            for i, word in enumerate(tree.words):
                for term in word.terms:
                    places[term].append((tree, i))

        def joined(tree: Tree, i: int) -> bool:
            """Whether words i - 1 and i are one name, or a pair that recurs."""
            if not 0 < i < len(tree) or tree.words[i].after_pause:
                return False
            first, second = tree.words[i - 1 : i + 1]
            tags = {*tree.tags[i - 1 : i + 1]}
            if not (first.terms and second.terms and tags <= _CONTENT):
                return False
            count = pairs[first.stem, second.stem]
            rarer = min(len(places[first.terms[-1]]), len(places[second.terms[0]]))
            return (count > 1 or tags == {"PROPN"}) and 2 * count >= rarer

        for term in dict.fromkeys([*self.weights, *places]):
            tree, start = places[term][0]
            end = start + 1
            while end - start < 3 and joined(tree, end):
                end += 1
            while end - start < 3 and joined(tree, start):
                start -= 1
            yield list(tree.words[start:end])


def terms_of(words: Iterable[Word]) -> set[str]:
    return {term for word in words for term in word.terms}


def add_keywords(story: Story, parts: list[str], said: set[str], limit: int) -> str:
    """`parts`, followed by as many keywords as fit and are not among the terms `said`."""
    room = limit + len(SEPARATOR) - sum(size(part + SEPARATOR) for part in parts)
    for words in story.collocations():
        new = [word for word in words if not said.issuperset(word.terms)]
        whole = new if len(new) == len(words) else []
        for choice in (whole, sorted(new, key=story.weight, reverse=True)[:1]):
            part = "".join(w.gap * bool(i) + w.text for i, w in enumerate(choice))
            if choice and size(part + SEPARATOR) <= room:
                parts, said = [*parts, part], said | terms_of(choice)
                room -= size(part + SEPARATOR)
                break
        if parts and room < len(SEPARATOR) + 3:
            break
    return SEPARATOR.join(parts) or opening_words(story, limit)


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


def write(text: Text, limit: int, no_parse: bool = False) -> str:
    return add_keywords(Story.of(text, no_parse), [], set(), limit)
