"""Deletions that break a sentence or change what it says, however likely the counts make them."""

from holsum import Pack

from .syntax import ROOT, Tree, listed
from .syntax.tree import NOMINAL, SUBJECTS, VERBAL

BROKEN = 12.0
"""In nats. It is a cost and not a ban, so that a tight budget still gets a headline."""
CLIPPED = 3.0

_NEEDED = SUBJECTS | {
    *("root", "obj", "dobj", "iobj", "dative", "pobj", "pcomp", "attr", "acomp", "oprd", "xcomp"),
    *("aux", "auxpass", "aux:pass", "cop", "neg", "prt", "compound:prt", "case", "mark", "fixed"),
    *("det", "poss", "nmod:poss", "nummod", "quantmod", "predet", "preconj", "flat", "flat:name"),
}


def deletion_cost(tree: Tree, i: int, pack: Pack) -> float:
    """What it costs to delete the subtree of `i` and keep its head."""
    relation, head, span, words = tree.relations[i], tree.heads[i], tree.spans[i], tree.words

    def has(k: int, name: str) -> bool:
        return 0 <= k < len(tree) and words[k].form in pack.word_list(name)

    if relation in _NEEDED or has(i, "negations"):
        return BROKEN
    if head == ROOT:
        return 0.0
    if relation == "cc":
        return BROKEN if head > i and span.start > 0 else 0.0
    if i < head:
        if any(has(k, "qualifiers") or has(k, "negations") for k in span) and len(span) < 4:
            return BROKEN / 2
        if relation == "ccomp" or has(span.start, "conditions"):
            return BROKEN
        if words[span.stop - 1].text[-2:] in ("'s", "’s", "s'", "s’"):
            return CLIPPED
        return _modifier_cost(tree, i, pack) if tree.tags[head] not in VERBAL else 0.0
    if words[span.start].after_pause:
        return 0.0 if relation != "ccomp" else CLIPPED
    if relation == "ccomp" or listed(words, span.start, pack.word_list("binding_prepositions")):
        return BROKEN
    if has(span.start, "conditions") or (len(span) == 1 and has(i, "qualifiers")):
        return BROKEN / 2
    is_time = len(span) < 5 and any(has(k, "times") for k in span[-2:])
    follows_head = span.start == head + 1 or tree.relations[span.start - 1] == "prt"
    if is_time or not follows_head:
        return 0.0
    if tree.tags[head] == "AUX" or tree.tags[head] == "ADP":
        return BROKEN if len(span) > 1 or span.stop == tree.spans[head].stop else 0.0
    if has(head, "incomplete") or tree.tags[head] in ("ADJ", "ADV"):
        return BROKEN / 2
    if tree.tags[head] == "VERB":
        return BROKEN / 2 if len(span) > 1 else 0.0
    return CLIPPED if relation in ("relcl", "acl") and tree.tags[head] == "NOUN" else 0.0


def _modifier_cost(tree: Tree, i: int, pack: Pack) -> float:
    """A name can lose the description before it, but not a part of itself."""
    head, tags, span = tree.heads[i], tree.tags, tree.spans[i]
    if listed(tree.words, span.stop - 1, pack.word_list("fixed_phrases")) > 1:
        return BROKEN
    if tags[i] == tags[i + 1] == "PROPN":
        return 0.0 if tree.words[i].form in pack.word_list("titles") else BROKEN / 2
    if tags[head] == "PROPN" and tags[i] != "PROPN":
        return 0.0
    if tags[head] == "NUM":
        return BROKEN / 2
    return CLIPPED if tags[i] in NOMINAL else 0.0


def joint_cost(tree: Tree, previous: int | None, child: int | None) -> float:
    """What it costs for two children of one head to be neighbours; None is the head or an edge.

    spaCy's English trees hang a conjunction beside what it joins, and they must go together.
    """
    after_conjunction = previous is not None and tree.relations[previous] == "cc"
    if after_conjunction and previous is not None and previous > tree.heads[previous]:
        return 0.0 if child is not None and tree.relations[child] == "conj" else BROKEN
    if child is not None and tree.relations[child] == "conj":
        before = tree.spans[child].start - 1
        return BROKEN if tree.relations[before] == "cc" and tree.heads[before] < before else 0.0
    return 0.0
