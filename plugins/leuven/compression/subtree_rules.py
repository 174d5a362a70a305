"""Rules for what it costs to delete a subtree, or all that is around a clause."""

from collections.abc import Collection

from holsum import Pack

from ..syntax import ROOT, Tree, phrase_at
from ..syntax.tree import NOMINAL, SUBJECTS, VERBAL
from .costs import DOUBTFUL, INCOMPLETE, MISLEADING, SLIGHT, UNGRAMMATICAL, Rules

_NEEDED = {
    *("root", "obj", "dobj", "iobj", "dative", "pobj", "pcomp", "attr", "acomp", "oprd", "xcomp"),
    *("aux", "auxpass", "aux:pass", "cop", "neg", "prt", "compound:prt", "case", "mark", "fixed"),
    *("det", "poss", "nmod:poss", "nummod", "quantmod", "predet", "preconj", "flat", "flat:name"),
}


class SubtreeRules(Rules):
    """Prices deletions by a subtree's relation and words.

    `short_names` are the last words of names that the text also uses alone.
    """

    def __init__(self, tree: Tree, pack: Pack, short_names: Collection[str] = ()) -> None:
        super().__init__(tree, pack)
        self._short_names = short_names

    def deletion(self, i: int) -> float:
        """Return the cost of deleting the subtree of `i` and keeping its head."""
        tree = self._tree
        relation, head, span = tree.relations[i], tree.heads[i], tree.spans[i]
        if relation in SUBJECTS or self._has(i, "negations"):
            return 2 * UNGRAMMATICAL
        if relation in _NEEDED:
            return UNGRAMMATICAL
        if head == ROOT:
            return 0.0
        if relation == "cc":
            return UNGRAMMATICAL if 0 < i < head else 0.0
        if len(span) < 3 and self._opens_clause(i) and not self._has(i, "prepositions"):
            return UNGRAMMATICAL
        if self._has(span.start, "conditions") and relation != "ccomp":
            return UNGRAMMATICAL
        qualifies = any(self._has(k, "qualifiers") or self._has(k, "negations") for k in span)
        if qualifies and len(span) < 4 and (self._has(i, "qualifiers") or not self._is_time(span)):
            return MISLEADING if self._has(i, "superlatives") else DOUBTFUL
        return self._before_head(i) if i < head else self._after_head(i)

    def promotion(self, i: int) -> float | None:
        """Return the cost of keeping only the clause of `i`; None if it cannot stand alone."""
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
        leans = leans or any(
            self._has(k, "masculine") or self._has(k, "feminine")
            for k in tree.spans[i]
            if tree.tags[k] == "PRON"
        )
        if leans or tree.relations[i] == "parataxis":
            return None
        if tree.relations[i] == "conj":
            return DOUBTFUL
        denied = any(self._has(k, "negations") for k in range(tree.spans[i].start))
        return INCOMPLETE if self._has(head, "speech_verbs") and not denied else None

    def _before_head(self, i: int) -> float:
        """Price a premodifier. A name can lose a description, but not a part of itself."""
        tree = self._tree
        head, tags, last = tree.heads[i], tree.tags, tree.spans[i][-1]
        if tree.relations[i] == "ccomp":
            return UNGRAMMATICAL
        if tags[head] in VERBAL:
            return 0.0
        if self._has(max(tree.spans[i].start - 1, 0), "infinitive_markers") and not tree.parsed:
            return DOUBTFUL  # It may be a verb that the pack does not list.
        if tags[last] == tags[last + 1] == "PROPN":
            if head > last + 1:
                return 0.0 if self._has(last, "titles") else DOUBTFUL
            return SLIGHT if self._is_surname(head) else DOUBTFUL
        if tags[head] == "NUM" or tags[i] == "NUM":
            return DOUBTFUL
        if tags[head] == "PROPN" and tags[last] != "ADJ":
            return 0.0
        word, cost = tree.words[i], INCOMPLETE * len(tree.spans[i])
        if word.text[0].isupper() or word.opening or self._is_inside_phrase(head):
            return DOUBTFUL + cost
        if last + 1 == head:  # "The copper industry" is not "the industry".
            return (DOUBTFUL - INCOMPLETE if tags[i] in NOMINAL else 2 * INCOMPLETE) + cost
        return cost

    def _is_surname(self, i: int) -> bool:
        """Tell whether a name's last word will do for it. Names in a list are left whole."""
        tree = self._tree
        in_row = any(tree.relations[k] == "conj" for k in (i, *tree.children[i]))
        person = i in tree.people if tree.people is not None else not self._is_inside_phrase(i)
        thing = any(self._has(k, "articles") for k in tree.children[i])  # The Premier League
        return tree.words[i].stem in self._short_names and person and not (in_row or thing)

    def _is_main_subject(self, i: int) -> bool:
        tree = self._tree
        common = tree.tags[i] == "NOUN" and tree.relations[i] in SUBJECTS
        return common and not any(ROOT < tree.heads[a] < a for a in tree.ancestors(i))

    def _is_inside_phrase(self, i: int) -> bool:
        return self._tree.relations[i] in ("amod", "compound") and self._tree.heads[i] > i

    def _after_head(self, i: int) -> float:
        """Price a complement or a postmodifier."""
        tree = self._tree
        relation, head, span = tree.relations[i], tree.heads[i], tree.spans[i]
        if relation == "conj" and tree.tags[head] not in VERBAL:
            in_subject = tree.relations[head] in SUBJECTS or i < (tree.verb or 0)
            return DOUBTFUL if in_subject else INCOMPLETE
        if tree.words[span.start].after_punctuation:
            return INCOMPLETE if relation == "ccomp" else 0.0
        bound = phrase_at(tree.words, span.start, "binding_prepositions", self._pack)
        if relation == "ccomp" or bound:
            return UNGRAMMATICAL
        completes = tree.relations[span.start] == "mark" and self._has(
            span.start, "complementizers"
        )
        if relation == "appos" or (completes and tree.tags[span.start] == "SCONJ"):
            return DOUBTFUL
        follows_head = tree.relations[span.start - 1] == "prt" or all(
            tree.relations[k] in ("advmod", "neg") for k in range(head + 1, span.start)
        )
        if self._is_time(span):
            return 0.0
        if follows_head and self._is_main_subject(head) and tree.tags[span.start] == "ADP":
            return 2 * INCOMPLETE  # "Shares in the mill fell" is not "Shares fell".
        verb = tree.heads[head] if tree.relations[head] in ("dobj", "obj") else head
        after_object = any(
            tree.relations[k] in ("dobj", "obj") for k in (span.start - 1, *tree.children[head])
        )
        if after_object and self._has(verb, "placing_verbs") and tree.tags[span.start] == "ADP":
            return INCOMPLETE
        if not follows_head:
            return 0.0
        if tree.tags[head] in ("AUX", "ADP"):
            return UNGRAMMATICAL if len(span) > 1 or span.stop == tree.spans[head].stop else 0.0
        if self._has(head, "incomplete") or tree.tags[head] in ("ADJ", "ADV"):
            return DOUBTFUL
        if tree.tags[head] == "VERB":
            return DOUBTFUL + INCOMPLETE if len(span) > 1 else 0.0
        return INCOMPLETE if relation in ("relcl", "acl") and tree.tags[head] == "NOUN" else 0.0
