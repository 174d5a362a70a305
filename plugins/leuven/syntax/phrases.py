"""Phrases: runs of content words, each with the function words that lead up to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from holsum import Pack

from .tagging import FINITE, RELATIVE, TO, has_ending, has_grammar_lists
from .words import Word, phrase_at

_LEADING = {
    "CCONJ": "cc",
    "SCONJ": "mark",
    RELATIVE: "mark",
    TO: "mark",
    "ADP": "case",
    "X": "case",
    "DET": "det",
}
_VERBS = ("AUX", "VERB", FINITE)
_NOUNS = ("NOUN", "PROPN", "NUM")


@dataclass(frozen=True)
class Phrase:
    """Holds a chunk of a sentence.

    Attributes:
        words: Its words' numbers in the sentence.
        opening_tags: The tags of the function words that it begins with.
    """

    words: range
    head: int
    opening_tags: tuple[str, ...]
    verbal: bool
    finite: bool
    after_punctuation: bool

    @property
    def bare(self) -> bool:
        """Tells whether it is a noun phrase with no preposition, as a subject or an object is."""
        return not self.verbal and "ADP" not in self.opening_tags

    @property
    def opens_clause(self) -> bool:
        return "SCONJ" in self.opening_tags or RELATIVE in self.opening_tags


def find_phrases(words: Sequence[Word], tags: Sequence[str], pack: Pack) -> list[Phrase]:
    """Divide a sentence into phrases."""
    starts = [i for i in range(len(words)) if i == 0 or _breaks(words, tags, i, pack)]
    spans = map(range, starts, [*starts[1:], len(words)])
    return [_phrase(words, tags, span, pack) for span in spans]


def inner_arcs(phrase: Phrase, tags: Sequence[str]) -> dict[int, tuple[int, str]]:
    """Return the head and relation of each word of a phrase but its head.

    A modifier hangs on the next word, so a noun phrase can only be shortened from the left.
    """
    arcs = {}
    for i in phrase.words:
        tag = tags[i]
        if i == phrase.head:
            continue
        if i < phrase.words.start + len(phrase.opening_tags):
            arcs[i] = phrase.head, _LEADING[tag]
        elif phrase.verbal or i > phrase.head:
            arcs[i] = phrase.head, {"ADV": "advmod", "PART": "prt"}.get(tag, "aux")
        elif tag == "NUM":
            arcs[i] = i + 1, "nummod"
        else:
            arcs[i] = i + 1, "compound" if tag == tags[i + 1] == "PROPN" else "amod"
    return arcs


def _breaks(words: Sequence[Word], tags: Sequence[str], i: int, pack: Pack) -> bool:
    """Tell whether word `i` begins a new phrase."""
    before, tag = tags[i - 1], tags[i]
    after = tags[i + 1] if i + 1 < len(tags) else ""
    if words[i].after_punctuation:
        return True
    if before in _LEADING:
        return False
    if phrase_at(words, i - 1, "fixed_phrases", pack) > 1:
        return False
    if tag in _LEADING or tag == "PRON":
        return True
    if tag == "PART":
        return False
    if tag in _VERBS:
        if before == "ADV":
            return i > 1 and tags[i - 2] in ("VERB", FINITE) and not words[i - 1].after_punctuation
        return before != "AUX"
    if tag == "ADV":
        return before not in ("AUX", "ADV") or (after not in _VERBS and before != "AUX")
    times = pack.word_list("times")
    if words[i].form in pack.word_list("time_openers") and after and words[i + 1].form in times:
        return True
    if before == "ADV":
        return i > 1 and tags[i - 2] in _VERBS and not words[i - 1].after_punctuation
    if not has_grammar_lists(pack):
        return not before == tag == "PROPN" and before != "NUM"
    return before not in _NOUNS


def _phrase(words: Sequence[Word], tags: Sequence[str], span: range, pack: Pack) -> Phrase:
    body = next((i for i in span if tags[i] not in _LEADING), span.stop)
    opening_tags = tuple(tags[span.start : body])
    verbs = [i for i in span if tags[i] in _VERBS]
    finite = bool(verbs) and tags[verbs[0]] != "VERB" and not {TO, "ADP"} & set(opening_tags[-1:])
    finite = finite and not has_ending(words[verbs[0]].form, "gerund_endings", pack)
    head = verbs[-1] if verbs else span[-1]
    return Phrase(
        span, head, opening_tags, bool(verbs), finite, words[span.start].after_punctuation
    )
