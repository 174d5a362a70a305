"""Deletions that break a sentence or change what it says, however likely the counts make them.

They have costs, in nats, and are not banned, so that a tight budget still gets a headline.
"""

from collections.abc import Collection, Sequence

from holsum import Pack

from .syntax import ROOT, Tree, listed
from .syntax.tagging import guess_tags
from .syntax.tree import NOMINAL, SUBJECTS, VERBAL

BROKEN = 90.0
DOUBTFUL = 30.0
CLIPPED = 12.0
SLIGHT = 3.0
_STUB = 5
"""In words."""

_NEEDED = SUBJECTS | {
    *("root", "obj", "dobj", "iobj", "dative", "pobj", "pcomp", "attr", "acomp", "oprd", "xcomp"),
    *("aux", "auxpass", "aux:pass", "cop", "neg", "prt", "compound:prt", "case", "mark", "fixed"),
    *("det", "poss", "nmod:poss", "nummod", "quantmod", "predet", "preconj", "flat", "flat:name"),
}
_LEADING = frozenset({"ADP", "CCONJ", "SCONJ", "DET", "X"})
_VOWELS = "aeiou"


class Constraints:
    """`short_names` are the last words of names that the text also uses alone."""

    def __init__(self, tree: Tree, pack: Pack, short_names: Collection[str] = ()) -> None:
        self._tree, self._pack, self._short_names = tree, pack, short_names
        # A second opinion, for where a parser takes the end of a noun phrase for something else.
        self._guessed = guess_tags(tree.words, pack) if tree.parsed else tree.tags

    def deletion(self, i: int) -> float:
        """What it costs to delete the subtree of `i` and keep its head."""
        tree = self._tree
        relation, head, span = tree.relations[i], tree.heads[i], tree.spans[i]
        if relation in _NEEDED or self._has(i, "negations"):
            return BROKEN
        if head == ROOT:
            return 0.0
        if relation == "cc":
            return BROKEN if 0 < i < head else 0.0
        if len(span) < 3 and self._opens_clause(i) and not self._has(i, "prepositions"):
            return BROKEN
        if self._has(span.start, "conditions") and relation != "ccomp":
            return DOUBTFUL
        qualifies = any(self._has(k, "qualifiers") or self._has(k, "negations") for k in span)
        if qualifies and len(span) < 4 and (self._has(i, "qualifiers") or not self._is_time(span)):
            return DOUBTFUL
        return self._before_head(i) if i < head else self._after_head(i)

    def seam(self, i: int, j: int, deleted: Sequence[int]) -> float:
        """What it costs for kept words to meet across some subtrees. ROOT is an end of the line."""
        tree = self._tree
        if not deleted:
            return 0.0
        if tree.is_loose:
            return self._loose_seam(i, j)
        fixed = self._pack.word_list("fixed_phrases")
        if any(k >= 0 and listed(tree.words, k, fixed) > 1 for k in (i, j - 1)):
            return BROKEN
        if i == ROOT:
            return 0.0
        if self._is_stranded(i, j):
            return BROKEN
        if self._splits_noun_phrase(i, deleted[0]):
            return DOUBTFUL
        if j == ROOT:
            continues = not tree.words[i + 1].after_pause and not self._is_time(
                tree.spans[deleted[0]]
            )
            unfinished = continues and self._has(i, "incomplete") and tree.heads[deleted[0]] != i
            return DOUBTFUL * unfinished + CLIPPED * self._leaves_stub(i)
        opened = [a for a in (j, *tree.ancestors(j)) if tree.spans[a].start > i]
        before = tree.spans[opened[-1]].start - 1 if opened else i
        if before > i and tree.tags[before] == "CCONJ":
            return BROKEN
        inside_name = tree.tags[i] == tree.tags[j] == "PROPN" and tree.heads[deleted[0]] >= j
        if inside_name or (tree.tags[i] == "CCONJ" and tree.tags[i + 1] != "ADV"):
            return DOUBTFUL
        first, second = (tree.words[k].form[0] in _VOWELS for k in (i + 1, j))
        mismatch = self._has(i, "time_openers") or (self._has(i, "articles") and first != second)
        cost = CLIPPED if mismatch else SLIGHT
        # Trees are least sure of where a phrase belongs, so what follows a cut may belong to it.
        for k in deleted:
            span = tree.spans[k]
            aside = tree.words[span.start].after_pause and tree.words[j].after_pause
            if ROOT < tree.heads[k] < k and not (aside or self._is_time(span)):
                return cost + (CLIPPED if j <= (tree.verb or 0) else DOUBTFUL)
        return cost

    def _loose_seam(self, i: int, j: int) -> float:
        """With no grammar to go by, only unbroken stretches and cuts at pauses read well."""
        words = self._tree.words
        if j == ROOT:
            return 0.0 if words[i + 1].after_pause else SLIGHT
        at_pauses = words[j].after_pause and (i == ROOT or words[i + 1].after_pause)
        return 0.0 if at_pauses else 2 * SLIGHT

    def _is_stranded(self, i: int, j: int) -> bool:
        """Whether a function word has lost the phrase that it led up to."""
        tree = self._tree
        leads = tree.tags[i] in _LEADING or self._has(i, "prepositions")
        if not leads or tree.relations[i] == "prt":
            return False
        following = (a for a in (i + 1, *tree.ancestors(i + 1)) if tree.spans[a].start == i + 1)
        governed = tree.spans[tree.heads[i]] if tree.heads[i] > i else range(0)
        return not (j in governed or any(j in tree.spans[a] for a in following))

    def _splits_noun_phrase(self, i: int, deleted: int) -> bool:
        tree = self._tree
        nouns = NOMINAL.issuperset(self._guessed[i : i + 2]) and not tree.words[i + 1].after_pause
        return nouns and tree.heads[deleted] < deleted and not self._is_time(tree.spans[deleted])

    def _leaves_stub(self, last: int) -> bool:
        """Whether the line would end a few words into a clause or an aside."""
        tree = self._tree
        return any(
            tree.spans[a][-1] > last
            and last - (start := tree.spans[a].start) < _STUB
            and start > (tree.verb or 0)
            and (tree.words[start].after_pause or self._opens_clause(start))
            for a in (last, *tree.ancestors(last))
        )

    def promotion(self, i: int) -> float | None:
        """What it costs to keep only the clause of `i`; None if it cannot stand alone."""
        tree = self._tree
        subject, head = tree.subject(i), tree.heads[i]
        if subject is None or self._has(i, "speech_verbs"):
            return None
        if i < head:
            return 0.0
        leans = any(
            self._has(k, "pronouns") or self._has(k, "possessives")
            for k in tree.spans[subject]
            if tree.tags[k] != "PROPN"
        )
        if leans or tree.relations[i] == "parataxis":
            return None
        if tree.relations[i] == "conj":
            return DOUBTFUL
        denied = any(self._has(k, "negations") for k in range(tree.spans[i].start))
        return CLIPPED if self._has(head, "speech_verbs") and not denied else None

    def _has(self, i: int, name: str) -> bool:
        return self._tree.words[i].form in self._pack.word_list(name)

    def _opens_clause(self, i: int) -> bool:
        return self._has(i, "subordinators") or self._has(i, "relatives")

    def _is_time(self, span: range) -> bool:
        return len(span) < 5 and any(self._has(k, "times") for k in span[-2:])

    def _before_head(self, i: int) -> float:
        """A name can lose the description before it, but not a part of itself."""
        tree = self._tree
        head, tags, last = tree.heads[i], tree.tags, tree.spans[i][-1]
        if tree.relations[i] == "ccomp":
            return BROKEN
        if tags[head] in VERBAL:
            return 0.0
        if self._has(max(tree.spans[i].start - 1, 0), "infinitive_markers") and not tree.parsed:
            return DOUBTFUL  # It may be a verb that the pack does not list.
        if tags[last] == tags[last + 1] == "PROPN":
            if head > last + 1:
                return 0.0 if self._has(last, "titles") else DOUBTFUL
            return 0.0 if tree.words[head].stem in self._short_names else DOUBTFUL
        if tags[head] == "NUM" or tags[i] == "NUM":
            return DOUBTFUL
        if tags[head] == "PROPN" and tags[last] != "ADJ":
            return 0.0
        named = tree.words[i].text[0].isupper() and (i > 0 or tags[i] != "ADJ")
        if named or self._is_inside_phrase(head):
            return DOUBTFUL
        return CLIPPED * len(tree.spans[i]) if tags[i] in NOMINAL or i == 0 else 2 * SLIGHT

    def _is_inside_phrase(self, i: int) -> bool:
        return self._tree.relations[i] in ("amod", "compound") and self._tree.heads[i] > i

    def _after_head(self, i: int) -> float:
        tree = self._tree
        relation, head, span = tree.relations[i], tree.heads[i], tree.spans[i]
        if relation == "conj" and tree.tags[head] not in VERBAL:
            paired = any(self._has(k, "pairing") for k in range(max(head - 5, 0), head))
            return BROKEN if paired else DOUBTFUL if tree.relations[head] in SUBJECTS else SLIGHT
        if tree.words[span.start].after_pause:
            return CLIPPED if relation == "ccomp" else 0.0
        binding = self._pack.word_list("binding_prepositions")
        if relation == "ccomp" or listed(tree.words, span.start, binding):
            return BROKEN
        completes = tree.relations[span.start] == "mark" and self._has(
            span.start, "complementizers"
        )
        if relation == "appos" or (completes and tree.tags[span.start] == "SCONJ"):
            return DOUBTFUL
        follows_head = span.start == head + 1 or tree.relations[span.start - 1] == "prt"
        if self._is_time(span):
            return 0.0
        verb = tree.heads[head] if tree.relations[head] in ("dobj", "obj") else head
        after_object = any(
            tree.relations[k] in ("dobj", "obj") for k in (span.start - 1, *tree.children[head])
        )
        if after_object and self._has(verb, "placing_verbs") and tree.tags[span.start] == "ADP":
            return CLIPPED
        if not follows_head:
            return 0.0
        if tree.tags[head] in ("AUX", "ADP"):
            return BROKEN if len(span) > 1 or span.stop == tree.spans[head].stop else 0.0
        if self._has(head, "incomplete") or tree.tags[head] in ("ADJ", "ADV"):
            return DOUBTFUL
        if tree.tags[head] == "VERB":
            return DOUBTFUL + CLIPPED if len(span) > 1 else 0.0
        return CLIPPED if relation in ("relcl", "acl") and tree.tags[head] == "NOUN" else 0.0
