"""The scopes of negations, conditions and qualifiers: what must go if one of them goes.

A compression that drops "not", "if it rains" or "falsely" and keeps the rest says something else.
No score can buy such a deletion. Scopes rest on word order more than on the tree, which is often
wrong about these words.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from holsum import Pack

from ..syntax import ROOT, Tree, phrase_at
from ..syntax.tagging import FINITE, TO, guess_tags, has_grammar_lists
from ..syntax.tree import VERBAL

_BEFORE_NEGATION, _BEFORE_CONDITION = 3, 10
"""Where no verbs are known: within so many words before the cue, its verb is expected."""
_IN_NOUN_PHRASE = frozenset({"NOUN", "PROPN", "NUM", "ADJ"})


@dataclass(frozen=True)
class Scope:
    """Word number `cue` may be deleted only with all of `words`, which include it."""

    cue: int
    words: range

    def is_broken_by(self, deleted: range) -> bool:
        """Tell whether deleting these words, between two kept ones, leaves a part of the scope."""
        whole = deleted.start <= self.words.start and self.words.stop <= deleted.stop
        return self.cue in deleted and not whole


def find_scopes(tree: Tree, pack: Pack) -> list[Scope]:
    """Return the scopes of a sentence's negations, denials, conditions, qualifiers and modals."""
    return list(_ScopeFinder(tree, pack).scopes())


class _ScopeFinder:
    def __init__(self, tree: Tree, pack: Pack) -> None:
        self._tree, self._words, self._pack = tree, tree.words, pack
        self._guessed = guess_tags(tree.words, pack)

    def scopes(self) -> Iterator[Scope]:
        for i in range(len(self._words)):
            if self._is(i, "negations") or phrase_at(self._words, i, "denials", self._pack):
                yield Scope(i, self._of_predicate(i))
            elif length := self._condition_length(i):
                words = range(self._conditioned_start(i), self._conditioned_stop(i))
                yield from (Scope(k, words) for k in self._condition_core(i, length))
            elif length := self._qualifier_length(i):
                words = self._of_qualifier(i, length)
                yield from (Scope(k, words) for k in range(i, i + length))
            elif self._guessed[i] == "AUX" and self._is(i, "modals"):  # "Prices could rise"
                yield Scope(i, range(i, (self._verbs_after(i) or [i])[0] + 1))

    def _is(self, i: int, name: str) -> bool:
        return 0 <= i < len(self._words) and self._words[i].form in self._pack.word_list(name)

    def _is_verb(self, i: int) -> bool:
        return self._tree.tags[i] in VERBAL or self._guessed[i] in (FINITE, *VERBAL)

    def _verbs_after(self, i: int) -> list[int]:
        return [k for k in range(i + 1, self._segment(i).stop) if self._is_verb(k)]

    def _segment(self, i: int) -> range:
        """Return the words around `i` that no punctuation parts from it."""
        marks = [k for k, word in enumerate(self._words) if word.after_punctuation]
        start = max((k for k in marks if k <= i), default=0)
        return range(start, min((k for k in marks if k > i), default=len(self._words)))

    def _of_predicate(self, i: int) -> range:
        """Return the scope of a negation or an adverb: its verb, and on to the next punctuation.

        That takes in what was said in "falsely claimed that ...". A closing ", he falsely
        claimed" and a lone ", allegedly" are about the whole sentence.
        """
        segment, head = self._segment(i), self._tree.heads[i]
        start = i
        if not has_grammar_lists(self._pack) and not self._tree.parsed:
            start = max(i - _BEFORE_NEGATION, segment.start)
        elif i > segment.start and self._is_verb(i - 1):
            start = i - 1
        if ROOT < head < start and self._is_verb(head) and self._tree.tags[i] in ("ADV", "PART"):
            start = head
        closes = self._is(segment[-1], "speech_verbs") and segment[-1] - i <= 2
        return (
            range(len(self._words)) if closes or len(segment) == 1 else range(start, segment.stop)
        )

    def _condition_length(self, i: int) -> int:
        """Count the words of a condition's marker.

        One that is also a preposition, as Swedish "om" is, needs a clause after it or a negation
        before it: "not until May".
        """
        preposition = self._guessed[i] == "ADP" and self._is(i, "subordinators")
        negated = any(self._is(k, "negations") for k in range(i))
        if preposition and not (negated or self._is(i + 1, "pronouns")):
            return 0
        return phrase_at(self._words, i, "conditions", self._pack)

    def _conditioned_start(self, i: int) -> int:
        """Return the verb that the condition at `i` limits: the last modal, or else finite verb."""
        if not has_grammar_lists(self._pack):
            return max(i - _BEFORE_CONDITION, 0)
        modals = [k for k in range(i) if self._guessed[k] == "AUX" and self._is(k, "modals")]
        finite = [k for k in range(i) if self._guessed[k] in ("AUX", FINITE)]
        return (modals or finite or [0])[-1]

    def _conditioned_stop(self, i: int) -> int:
        """Return where a condition's scope ends. One that opens a clause limits what follows."""
        segment = self._segment(i)
        if not has_grammar_lists(self._pack):
            return len(self._words) if i == segment.start else segment.stop
        opens = i == segment.start or self._guessed[i - 1] in ("CCONJ", "SCONJ")
        after_speech = self._is(i - 1, "speech_verbs") or self._is(i - 1, "complementizers")
        has_verb = any(map(self._is_verb, range(segment.start, i)))
        return len(self._words) if opens or after_speech or not has_verb else segment.stop

    def _condition_core(self, i: int, length: int) -> set[int]:
        """Return the words without which a condition is as good as gone: marker, noun and verb."""
        stop = i + length
        noun = self._noun_phrase_stop(stop, self._segment(stop - 1).stop) - 1
        return {*range(i, stop), noun, *self._verbs_after(stop - 1)[:1]}

    def _qualifier_length(self, i: int) -> int:
        """Count the words of a listed qualifier, or of a partitive such as "10% of"."""
        if length := phrase_at(self._words, i, "qualifiers", self._pack):
            return length
        return 2 if self._guessed[i] == "NUM" and self._is(i + 1, "partitives") else 0

    def _of_qualifier(self, i: int, length: int) -> range:
        """Return the scope of a qualifier: the predicate or the noun phrase that it modifies."""
        segment, stop = self._segment(i), i + length
        following = self._guessed[stop] if stop < segment.stop else ""
        adverb = length == 1 and "ADV" in (self._tree.tags[i], self._guessed[i])
        # "Allegedly took", "It is possible that ...", "finished last"
        before_clause = not following or self._is_verb(stop) or self._is(stop, "complementizers")
        if before_clause or following == TO or (adverb and following not in _IN_NOUN_PHRASE):
            return self._of_predicate(i)
        return range(i, self._noun_phrase_stop(stop + (following == "ADP"), segment.stop))

    def _noun_phrase_stop(self, start: int, most: int) -> int:
        """Return the end of the noun phrase at `start`, less a name that follows a description.

        "Former" qualifies "minister" in "Former minister Anna Berg", and both may go.
        """
        tags, stop = self._guessed, start
        while stop < most and tags[stop] == "DET":
            stop += 1
        while stop < most and tags[stop] in _IN_NOUN_PHRASE:
            stop += 1
        nouns = [k for k in range(start, stop) if tags[k] == "NOUN" or self._is(k, "titles")]
        return nouns[-1] + 1 if nouns else max(stop, min(start + 1, most))
