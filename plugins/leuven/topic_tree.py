"""A hierarchical table of contents, from each sentence's topic and how topics spread."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import sqrt

from holsum import Text

from .syntax import Tree
from .syntax.tree import NOMINAL, SUBJECTS

_PERSISTENCE = 2
"""In how many of the next sentences a topic is expected to come back."""
_TERMS_PER_TOPIC = 2
_OPENING, _TOPICAL = 1.25, 0.1
"""What a term gains by standing in the first sentence, and by being a sentence's topic."""


@dataclass(frozen=True)
class Topic:
    """Says what a stretch of a document is about.

    Attributes:
        terms: One or two topic terms, as they are written.
        start: Where the stretch begins in the document's text, in code points.
        end: Where it ends, as in a slice.
        subtopics: The topics of stretches inside it, in order.
    """

    terms: tuple[str, ...]
    start: int
    end: int
    subtopics: tuple["Topic", ...] = ()

    def walk(self, depth: int = 0) -> Iterator[tuple[int, "Topic"]]:
        """Yield this topic and all below it in the order of the text, each after its depth."""
        yield depth, self
        for subtopic in self.subtopics:
            yield from subtopic.walk(depth + 1)


@dataclass
class _Segment:
    """Holds a topic while the tree is built: sentences `first` to `last` of the document."""

    stems: list[str]
    first: int
    last: int
    parts: list["_Segment"] = field(default_factory=list)


class DocumentTopics:
    """Finds the topics of one document, from the trees of its sentences by number."""

    def __init__(self, text: Text, trees: Mapping[int, Tree]) -> None:
        self._sentences = [text.sentences[i] for i in trees]
        self._times = text.pack.word_list("times")
        self._titles = text.pack.word_list("titles")
        self._trees = list(trees.values())
        self._nouns = [self._candidates(trees[i], text.sentences[i].heading) for i in trees]
        self._mentions: dict[str, list[int]] = defaultdict(list)
        for at, nouns in enumerate(self._nouns):
            for stem in nouns:
                self._mentions[stem].append(at)
        self._topic_of = [self._sentence_topic(at) for at in range(len(self._trees))]
        self._times_topic = Counter(filter(None, self._topic_of))

    def weights(self) -> dict[str, float]:
        """Return the topic terms' stems, with weights that grow with spread and earliness.

        A term counts if it is some sentence's topic, or a noun that recurs or opens the text.
        """
        return {
            stem: self._weight(stem)
            for stem, mentions in self._mentions.items()
            if len(mentions) > 1 or stem in self._times_topic or mentions[0] == 0
        }

    def tree(self) -> Topic:
        """Nest the segments under the main topic, each in the open one that holds most of it."""
        root = _Segment(self.main_terms(), 0, len(self._trees) - 1)
        path = [root]
        for segment in self._segments(root.stems):
            while segment.first > path[-1].last or self._shifts(path, segment):
                closed = path.pop()
                _end_before(closed, segment.first)
            segment.last = min(segment.last, path[-1].last)
            if (segment.first, segment.last) == (path[-1].first, path[-1].last):
                path[-1].stems += segment.stems
            else:
                path[-1].parts.append(segment)
                path.append(segment)
        return self._topic(root)

    def _candidates(self, tree: Tree, heading: bool) -> dict[str, int]:
        """Return the stems of a sentence's nouns, each with the number of its first word."""
        found: dict[str, int] = {}
        for i, word in enumerate(tree.words):
            is_title = word.form in self._titles and tree.tags[i + 1 : i + 2] == ["PROPN"]
            if tree.tags[i] in NOMINAL and not (is_title or word.form in self._times):
                for term in word.terms:
                    found.setdefault(term, i)
        if heading and not found:
            return {term: i for i, word in enumerate(tree.words) for term in word.terms}
        return found

    def _sentence_topic(self, at: int) -> str | None:
        """Choose the noun that best combines the marks of a topic: subject, early, persistent."""
        tree, nouns = self._trees[at], self._nouns[at]
        following = self._nouns[at + 1 : at + 1 + _PERSISTENCE]

        def topicality(stem: str) -> float:
            i = nouns[stem]
            early = i < tree.verb if tree.verb is not None else i < len(tree) / 3
            persistence = sum(stem in later for later in following)
            recurrence = 1 - 1 / len(self._mentions[stem])
            return (tree.relations[i] in SUBJECTS) + early + persistence + 2 * recurrence

        return max(nouns, key=topicality, default=None)

    def _weight(self, stem: str) -> float:
        mentions = self._mentions[stem]
        spread = sum(1 / sqrt(1 + at) for at in mentions)
        return spread + _OPENING * (mentions[0] == 0) + _TOPICAL * sqrt(self._times_topic[stem])

    def main_terms(self) -> list[str]:
        """Return the heaviest terms, preferring those that spread over half of the text."""

        def rank(stem: str) -> tuple[bool, float]:
            mentions = self._mentions[stem]
            return 2 * (mentions[-1] - mentions[0] + 1) >= len(self._trees), self._weight(stem)

        return sorted(self._mentions, key=rank, reverse=True)[:_TERMS_PER_TOPIC]

    def _segments(self, taken: Sequence[str]) -> list[_Segment]:
        """Find each run of sentences in which a topic recurs, and each heading's section."""
        count = len(self._trees)
        headings = [at for at, sentence in enumerate(self._sentences) if at and sentence.heading]
        segments = [
            _Segment(list(self._nouns[first])[:_TERMS_PER_TOPIC], first, following - 1)
            for first, following in pairwise([*headings, count])
            if self._nouns[first]
        ]
        section = [0] * count
        for first, following in pairwise([*headings, count]):
            section[first:following] = [first] * (following - first)
        reach = max(_PERSISTENCE + 1, round(sqrt(count) / 2))
        for stem in self._times_topic:
            runs: list[list[int]] = []
            for at in self._mentions[stem] if stem not in taken else ():
                if runs and at - runs[-1][-1] <= reach and section[at] == section[runs[-1][-1]]:
                    runs[-1].append(at)
                else:
                    runs.append([at])
            segments += [
                _Segment([stem], run[0], run[-1])
                for run in runs
                if any(self._topic_of[at] == stem and not self._sentences[at].heading for at in run)
            ]
        return sorted(segments, key=lambda segment: (segment.first, -segment.last))

    @staticmethod
    def _shifts(path: Sequence[_Segment], segment: _Segment) -> bool:
        """Tell whether a topic lies mostly beyond the open one, and so replaces it."""
        inside, beyond = path[-1].last - segment.first + 1, segment.last - path[-1].last
        return len(path) > 1 and beyond >= inside and segment.first > path[-1].first

    def _topic(self, segment: _Segment, above: frozenset[str] = frozenset()) -> Topic:
        stems = list(dict.fromkeys(segment.stems))[:_TERMS_PER_TOPIC]
        parts = list(_without(segment.parts, above := above.union(stems)))
        return Topic(
            tuple(dict.fromkeys(self._written(stem, segment) for stem in stems)),
            self._sentences[segment.first].start,
            self._sentences[segment.last].end,
            tuple(self._topic(part, above) for part in parts),
        )

    def _written(self, stem: str, segment: _Segment) -> str:
        """Return a term's commonest form in the segment, and of those the shortest."""
        forms = Counter(
            self._trees[at].words[self._nouns[at][stem]].text
            for at in self._mentions[stem]
            if segment.first <= at <= segment.last
        )
        return max(forms, key=lambda form: (forms[form], -len(form), form.islower()))


def pruned(root: Topic, depth: int | None, count: int | None) -> Topic:
    """Return the tree down to `depth`, with only the `count` topics that are longest."""
    shallow = [topic for level, topic in root.walk() if depth is None or level <= depth]
    # The sort is stable, so a topic comes before a subtopic of the same length.
    longest = sorted(shallow, key=lambda topic: topic.start - topic.end)[:count]
    kept = {(topic.terms, topic.start, topic.end) for topic in longest}

    def prune(topic: Topic) -> Topic:
        below = (sub for sub in topic.subtopics if (sub.terms, sub.start, sub.end) in kept)
        return replace(topic, subtopics=tuple(map(prune, below)))

    return prune(root)


def topics_by_document(text: Text, trees: Mapping[int, Tree]) -> dict[int, DocumentTopics]:
    """Return each document's topics, by its number."""
    grouped: dict[int, dict[int, Tree]] = defaultdict(dict)
    for i, tree in trees.items():
        grouped[text.sentences[i].document][i] = tree
    return {document: DocumentTopics(text, own) for document, own in grouped.items()}


def term_weights(text: Text, trees: Mapping[int, Tree]) -> dict[str, float]:
    """Return the topic terms of all the documents, heaviest first. That one weighs 1."""
    weights: dict[str, float] = defaultdict(float)
    for topics in topics_by_document(text, trees).values():
        for stem, weight in topics.weights().items():
            weights[stem] += weight
    ranked = sorted(weights, key=weights.__getitem__, reverse=True)
    return {stem: weights[stem] / weights[ranked[0]] for stem in ranked}


def _end_before(segment: _Segment, sentence: int) -> None:
    segment.last = min(segment.last, sentence - 1)
    for part in segment.parts:
        _end_before(part, sentence)


def _without(segments: Sequence[_Segment], stems: frozenset[str]) -> Iterator[_Segment]:
    """Yield the segments, with its parts in place of one that only repeats `stems`."""
    for segment in segments:
        if stems.issuperset(segment.stems):
            yield from _without(segment.parts, stems)
        else:
            yield segment
