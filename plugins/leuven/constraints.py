"""Deletions that break a sentence or change what it says, however likely the counts make them.

They have costs, in nats, and are not banned, so that a tight budget still gets a headline.
"""

from holsum import Pack

from .syntax import ROOT, Tree, listed
from .syntax.tree import NOMINAL, SUBJECTS, VERBAL

BROKEN = 30.0
DOUBTFUL = 15.0
CLIPPED = 6.0
SLIGHT = 2.0

_NEEDED = SUBJECTS | {
    *("root", "obj", "dobj", "iobj", "dative", "pobj", "pcomp", "attr", "acomp", "oprd", "xcomp"),
    *("aux", "auxpass", "aux:pass", "cop", "neg", "prt", "compound:prt", "case", "mark", "fixed"),
    *("det", "poss", "nmod:poss", "nummod", "quantmod", "predet", "preconj", "flat", "flat:name"),
}
_LEADING = frozenset({"ADP", "CCONJ", "SCONJ", "DET", "X"})
_VOWELS = "aeiou"


class Constraints:
    def __init__(self, tree: Tree, pack: Pack) -> None:
        self._tree, self._pack = tree, pack

    def deletion(self, i: int) -> float:
        """What it costs to delete the subtree of `i` and keep its head."""
        tree = self._tree
        relation, head, span = tree.relations[i], tree.heads[i], tree.spans[i]
        if relation in _NEEDED or self._has(i, "negations"):
            return BROKEN
        if head == ROOT or relation == "cc":
            return 0.0
        if len(span) == 1 and (self._has(i, "subordinators") or self._has(i, "relatives")):
            return BROKEN
        if self._has(span.start, "conditions"):
            return DOUBTFUL
        if len(span) < 4 and not self._is_time(span):
            if any(self._has(k, "qualifiers") or self._has(k, "negations") for k in span):
                return DOUBTFUL
        return self._before_head(i) if i < head else self._after_head(i)

    def seam(self, i: int, j: int) -> float:
        """What it costs for kept words to meet across a deletion. ROOT is an end of the line."""
        tree = self._tree
        if i == ROOT or j == i + 1 or (j == ROOT and i + 1 == len(tree)):
            return 0.0
        if tree.tags[i] in _LEADING and tree.relations[i] != "prt":
            following = (a for a in (i + 1, *tree.ancestors(i + 1)) if tree.spans[a].start == i + 1)
            governed = tree.spans[tree.heads[i]] if tree.heads[i] > i else range(0)
            if not (j in governed or any(j in tree.spans[a] for a in following)):
                return BROKEN
        if j == ROOT:
            return 0.0
        opened = [a for a in (j, *tree.ancestors(j)) if tree.spans[a].start > i]
        if opened and (before := tree.spans[opened[-1]].start - 1) > i:
            if tree.tags[before] == "CCONJ":
                return BROKEN
        first, second = (tree.words[k].form[0] in _VOWELS for k in (i + 1, j))
        return CLIPPED if self._has(i, "articles") and first != second else SLIGHT

    def promotion(self, i: int) -> float | None:
        """What it costs to keep only the clause of `i`; None if it cannot stand alone."""
        tree = self._tree
        subject, head = tree.subject(i), tree.heads[i]
        if subject is None or self._has(i, "speech_verbs"):
            return None
        if i < head:
            return 0.0
        if tree.tags[subject] == "PRON" or tree.relations[i] == "parataxis":
            return None
        if tree.relations[i] == "conj":
            return DOUBTFUL
        denied = any(self._has(k, "negations") for k in range(tree.spans[i].start))
        return CLIPPED if self._has(head, "speech_verbs") and not denied else None

    def _has(self, i: int, name: str) -> bool:
        return self._tree.words[i].form in self._pack.word_list(name)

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
        if listed(tree.words, last, self._pack.word_list("fixed_phrases")) > 1:
            return BROKEN
        if tags[last] == tags[last + 1] == "PROPN":
            return 0.0 if self._has(last, "titles") else DOUBTFUL
        if tags[head] == "NUM" or tags[i] == "NUM":
            return DOUBTFUL
        if tags[head] == "PROPN" and not self._is_inside_phrase(head):
            return 0.0
        return CLIPPED if tags[i] in NOMINAL else SLIGHT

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
        follows_head = span.start == head + 1 or tree.relations[span.start - 1] == "prt"
        if self._is_time(span) or not follows_head:
            return 0.0
        if tree.tags[head] in ("AUX", "ADP"):
            return BROKEN if len(span) > 1 or span.stop == tree.spans[head].stop else 0.0
        if self._has(head, "incomplete") or tree.tags[head] in ("ADJ", "ADV"):
            return DOUBTFUL
        if tree.tags[head] == "VERB":
            return DOUBTFUL if len(span) > 1 else 0.0
        return CLIPPED if relation in ("relcl", "acl") and tree.tags[head] == "NOUN" else 0.0
