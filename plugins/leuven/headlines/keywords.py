"""The headline method `keywords`: a list of the topic terms, with their collocations."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from holsum import Text

from ..compression.rendering import SEPARATOR, byte_length
from ..syntax import terms_of
from .story import Story, opening_words

_CONTENT = frozenset({"NOUN", "PROPN", "ADJ", "NUM"})
_LONGEST_COLLOCATION = 3
_LINK = 4
"""In bytes: the longest function word that joins two keywords, as in "Bank of England"."""
_MOST_TRIED = 60
_LEAD_VERB = 0.8
"""The weight of a verb of the chosen sentence: it says what happened to the topic."""

Place = tuple[int, int]
"""A sentence's number, and a word's within it."""


def write(text: Text, limit: int, from_: str = "first", no_parse: bool = False) -> str:
    """Write a headline of at most `limit` bytes from the heaviest topic terms."""
    return add_keywords(Story.of(text, no_parse), from_, [], set(), limit)


def add_keywords(story: Story, from_: str, parts: Sequence[str], said: set[str], limit: int) -> str:
    """Join `parts` and as many keywords as fit that are not among the terms `said`."""
    chosen: set[Place] = set()
    line = SEPARATOR.join(parts)
    for collocation in islice(_collocations(story, from_), _MOST_TRIED):
        for places in (collocation, collocation[:1]):
            words = [story.trees[i].words[k] for i, k in places if (i, k) not in chosen]
            if not words or any(said.issuperset(word.terms) for word in words):
                continue
            longer = SEPARATOR.join([*parts, *_phrases(story, chosen.union(places))])
            if byte_length(longer) <= limit:
                line, chosen, said = longer, chosen.union(places), said | terms_of(words)
                break
    return line or opening_words(story, limit)


def _phrases(story: Story, places: set[Place]) -> list[str]:
    """Return the keywords in the order of the text, joining those that are neighbours there."""
    phrases: list[str] = []
    for before, (i, k) in pairwise([(-1, -1), *sorted(places)]):
        tree = story.trees[i]
        run = tree.words[before[1] + 1 : k + 1] if before[0] == i else ()
        linked = (
            len(run) == 2 and tree.tags[k - 1] in ("ADP", "X") and byte_length(run[0].text) <= _LINK
        )
        if (len(run) == 1 or linked) and not any(word.after_punctuation for word in run):
            phrases[-1] += "".join(word.gap + word.text for word in run)
        else:
            phrases.append(tree.words[k].text)
    return phrases


def _collocations(story: Story, from_: str) -> Iterator[list[Place]]:
    """Yield each term where it first stands, heaviest first, with its usual neighbours."""
    first: dict[str, Place] = {}
    counts: Counter[str] = Counter()
    pairs: Counter[tuple[str, str]] = Counter()
    for i, tree in story.trees.items():
        counts.update(word.stem for word in tree.words)
        pairs.update((a.stem, b.stem) for a, b in pairwise(tree.words))
        for k, word in enumerate(tree.words):
            for term in word.terms:
                first.setdefault(term, (i, k))

    def joined(i: int, k: int) -> bool:
        """Tell whether words k - 1 and k go together at least half of the time, and twice."""
        tree = story.trees[i]
        if not 0 < k < len(tree) or tree.words[k].after_punctuation:
            return False
        a, b = tree.words[k - 1 : k + 1]
        content = a.terms and b.terms and _CONTENT.issuperset(tree.tags[k - 1 : k + 1])
        return bool(content) and 2 * pairs[a.stem, b.stem] >= max(4, counts[a.stem], counts[b.stem])

    def weight(term: str) -> float:
        i, k = first[term]
        tree = story.trees[i]
        reports = tree.words[k].form in story.text.pack.word_list("speech_verbs")
        acts = i in lead and tree.tags[k] == "VERB" and not reports
        return max(story.weights.get(term, 0.0), _LEAD_VERB * acts)

    lead = story.sentences(from_)[:1]
    for term in sorted(first, key=weight, reverse=True):
        i, k = first[term]
        run = [k]
        while len(run) < _LONGEST_COLLOCATION and joined(i, max(run) + 1):
            run.append(max(run) + 1)
        while len(run) < _LONGEST_COLLOCATION and joined(i, min(run)):
            run.append(min(run) - 1)
        yield [(i, k) for k in run]
