"""A tree without a parser: phrases, grouped into clauses around their finite verbs.

Where a phrase belongs cannot be told from function words, so it hangs on the one before it. A
deletion then shortens a stretch from its end, and never joins two phrases that were apart.
"""

from collections.abc import Sequence
from itertools import pairwise

from holsum import Pack

from .phrases import Phrase, find_phrases, inner_arcs
from .tagging import FINITE, RELATIVE, TO, guess_tags, has_grammar_lists
from .tree import ROOT, Tree, projectivize
from .words import Word

_UNIVERSAL = {FINITE: "VERB", TO: "PART", RELATIVE: "PRON"}


def guess_tree(words: Sequence[Word], pack: Pack) -> Tree:
    """Build a tree from function words and punctuation. Without grammar lists it is flat."""
    tags = guess_tags(words, pack)
    phrases = find_phrases(words, tags, pack)
    builder = _TreeBuilder(words, tags, pack)
    for phrase in phrases:
        builder.arcs |= inner_arcs(phrase, tags)
    if has_grammar_lists(pack):
        builder.arcs[builder.clause(phrases)] = ROOT, "root"
    else:
        builder.arcs |= {phrase.head: (ROOT, "dep") for phrase in phrases}
    heads, relations = zip(*(builder.arcs[i] for i in range(len(words))), strict=True)
    return Tree(words, [_UNIVERSAL.get(tag, tag) for tag in tags], projectivize(heads), relations)


class _TreeBuilder:
    """Attaches phrases to each other. `arcs` gives a word's head and relation."""

    def __init__(self, words: Sequence[Word], tags: Sequence[str], pack: Pack) -> None:
        self.words, self.tags, self.pack = words, tags, pack
        self.arcs: dict[int, tuple[int, str]] = {}

    def clause(self, phrases: Sequence[Phrase]) -> int:
        """Link the phrases of a clause, and return the head of them all."""
        at = _main_verb(phrases)
        head = phrases[at].head
        self._before(phrases[:at], head)
        self._after(phrases[at], phrases[at + 1 :])
        return head

    def _is(self, i: int, name: str) -> bool:
        return self.words[i].form in self.pack.word_list(name)

    def _is_time(self, phrase: Phrase) -> bool:
        first = phrase.words.start
        marked = phrase.opening_tags[:1] == ("ADP",) or self._is(first, "time_openers")
        named = any(self._is(i, "times") for i in phrase.words[-2:])
        alone = len(phrase.words) == 1
        return named and (marked or alone) and not self._is(first, "binding_prepositions")

    def _before(self, phrases: Sequence[Phrase], verb: int) -> None:
        """Attach what comes before a verb: adverbials, then the subject, then asides."""
        starts = [i for i, phrase in enumerate(phrases) if i == 0 or phrase.after_punctuation]
        parts = [phrases[start:end] for start, end in pairwise([*starts, len(phrases)])]
        nominal = (
            part
            for part in parts
            if part[0].bare
            and not (part is not parts[-1] and part[0].opens_clause and len(part) > 1)
            and self.tags[part[0].head] != "ADV"
            and not self._is_time(part[0])
        )
        subject, owner = next(nominal, parts[-1] if parts else None), None
        for part in parts:
            head = self.clause(part) if part[0].opens_clause and part is not subject else None
            if head is None:
                head = part[0].head
                self._after(part[0], part[1:])
            if part is subject:
                self.arcs[head], owner = (verb, "nsubj"), head
            elif owner is None:
                self.arcs[head] = verb, "advcl" if part[0].opens_clause else "advmod"
            else:
                listing = any("CCONJ" in phrase.opening_tags for phrase in part)
                self.arcs[head] = owner, "conj" if listing else "appos"

    def _after(self, first: Phrase, phrases: Sequence[Phrase]) -> None:
        """Attach the phrases and clauses that follow `first`."""
        top, last = first.head, first
        for at, phrase in enumerate(phrases):
            if relation := self._clause_relation(last, phrases[at:]):
                end = _clause_end(phrases, at)
                loose = phrase.after_punctuation or relation in ("advcl", "conj")
                self.arcs[self.clause(phrases[at:end])] = top if loose else last.head, relation
                self._after(first, phrases[end:])
                return
            if phrase.after_punctuation:
                self.arcs[phrase.head] = top, "appos" if phrase.bare else "advcl"
            elif self._is_time(phrase):
                self.arcs[phrase.head] = last.head, "npadvmod"
                following = phrases[at + 1 : at + 2]
                if not (following and self._is(following[0].words.start, "binding_prepositions")):
                    continue
            else:
                self.arcs[phrase.head] = last.head, self._relation(last, phrase)
            last = phrase

    def _relation(self, last: Phrase, phrase: Phrase) -> str:
        if "CCONJ" in phrase.opening_tags:
            return "conj"
        if phrase.verbal:
            return "xcomp" if last.verbal else "acl"
        if self.tags[phrase.head] == "ADV":
            return "advmod"
        if phrase.bare:
            return "dobj"
        return "obl" if last.verbal else "prep"

    def _clause_relation(self, last: Phrase, rest: Sequence[Phrase]) -> str | None:
        """Return the relation of the clause that `rest` begins with, or None if it is none."""
        first = rest[0]
        verb = next((i for i, phrase in enumerate(rest) if phrase.finite), None)
        if verb is None:
            return "advcl" if first.opens_clause and not last.verbal else None
        if RELATIVE in first.opening_tags:
            return "relcl"
        if first.opens_clause:
            return "ccomp" if self._is(first.words.start, "complementizers") else "advcl"
        if verb == 0:
            return "conj" if "CCONJ" in first.opening_tags else "acl"
        if not first.bare or any(p.opens_clause or p.after_punctuation for p in rest[1 : verb + 1]):
            return None
        if "CCONJ" in rest[verb].opening_tags:
            return None
        if self._is(last.head, "speech_verbs"):
            return "ccomp"
        if verb > 1 and not first.after_punctuation:
            return None
        if "CCONJ" in first.opening_tags:
            return "conj"
        if first.after_punctuation:
            return "parataxis"
        return "ccomp" if last.verbal else "relcl"


def _main_verb(phrases: Sequence[Phrase]) -> int:
    """Find the first finite verb that no subordinator waits for, or else the first phrase."""
    marks = [at for at, phrase in enumerate(phrases) if at and phrase.after_punctuation]
    if marks and not any(phrase.finite for phrase in phrases[: marks[0]]):
        # After an aside, whatever verbs that holds.
        for at in marks[1:]:
            if phrases[at].finite and not phrases[at].opening_tags:
                return at
    waiting = 0
    for at, phrase in enumerate(phrases):
        if phrase.after_punctuation:
            waiting = 0
        # What opens these phrases is their own clause's mark, unless it opens the sentence.
        waiting += phrase.opens_clause and (at > 0 or phrase.words.start == 0)
        if phrase.finite and not waiting:
            return at
        waiting -= phrase.finite
    return next((at for at, phrase in enumerate(phrases) if phrase.finite), 0)


def _clause_end(phrases: Sequence[Phrase], start: int) -> int:
    """Find where a clause ends: at the first punctuation after its verb."""
    verb = next((at for at in range(start, len(phrases)) if phrases[at].finite), start)
    marks = (at for at in range(verb + 1, len(phrases)) if phrases[at].after_punctuation)
    return next(marks, len(phrases))
