"""A headline's structure and type of clause, with the frequencies of the paper's section 2.3."""

from itertools import pairwise

from holsum import Pack

from ..compression.rendering import needs_article
from ..syntax import ROOT, Tree
from ..syntax.tagging import has_ending, is_past
from ..syntax.tree import NOMINAL, VERBAL

STRUCTURES = {
    "finite": 926,
    "omitted auxiliary": 459,
    "non-finite": 81,
    "subject and place": 18,
    "coordinated verbs": 25,
    "premodified": 10,
    "postmodified": 28,
    "pre- and postmodified": 57,
    "coordinated nouns": 7,
    "prepositional": 5,
    "adverb and preposition": 3,
    "adverb and infinitive": 4,
    "adverb and clause": 7,
    "noun phrase": 15,
    "verbal + verbal": 394,
    "verbal + nominal": 62,
    "nominal + verbal": 49,
    "nominal + nominal": 24,
    "verbal + adjective": 15,
    "several": 67,
    "keywords": 240,
}
"""How many of the headlines that people wrote for DUC 2003 had each."""
CLAUSE_TYPES = {
    "coordinated": 72,
    "quotation and comment": 79,
    "modifying": 20,
    "complementary": 72,
    "adverbial": 98,
    "nominal": 50,
}


def structure(parts: list[Tree], pack: Pack) -> str:
    """Classify a headline, given its `parts` between semicolons and colons."""
    verbal = [any(tag in VERBAL for tag in part.tags) for part in parts]
    pieces = sum(1 + sum(word.after_punctuation for word in part.words) for part in parts)
    if pieces > 2 and sum(map(len, parts)) <= 2.5 * pieces and (len(parts) > 2 or not any(verbal)):
        return "keywords"
    if len(parts) > 2:
        return "several"
    if len(parts) == 2:
        if verbal[0] and parts[1].tags == ["ADJ"]:
            return "verbal + adjective"
        return " + ".join("verbal" if has_verb else "nominal" for has_verb in verbal)
    return _verbal(parts[0], pack) if verbal[0] else _verbless(parts[0], pack)


def clause_type(parts: list[Tree], pack: Pack) -> str | None:
    """Classify the first dependent clause; None if there is none, as the paper counts them."""
    for tree in parts:
        for i, (tag, relation) in enumerate(zip(tree.tags, tree.relations, strict=True)):
            head = tree.heads[i]
            if tag not in VERBAL or head == ROOT:
                continue
            if relation in ("ccomp", "parataxis", "csubj"):
                forms = {tree.words[i].form, tree.words[head].form}
                marked = tree.relations[tree.spans[i].start] == "mark"
                speech = forms & pack.word_list("speech_verbs") and not marked
                return "quotation and comment" if speech else "nominal"
            if kind := _DEPENDENT.get(relation):
                return kind
    return None


_DEPENDENT = {
    "conj": "coordinated",
    "relcl": "modifying",
    "acl:relcl": "modifying",
    "advcl": "adverbial",
    "xcomp": "complementary",
    "pcomp": "complementary",
}


def articles(tree: Tree, pack: Pack, question: bool) -> list[bool]:
    """Tell for each article whether it is one of those that the paper says should remain."""
    words, quoted = tree.words, tree.in_quotation
    question |= words[0].form in pack.word_list("complementizers")

    def may_remain(i: int) -> bool:
        later = words[i + 2 : i + 4]
        binds = any(word.form in pack.word_list("binding_prepositions") for word in later)
        name = i > 0 and tree.tags[i + 1 : i + 3] == ["PROPN", "PROPN"]
        noun_to_be = tree.tags[i + 1 : i + 2] in (["ADJ"], ["VERB"]) and tree.heads[i] == i + 1
        counts = i > 0 and tree.tags[i - 1] == "CCONJ" and "NUM" in tree.tags[:i]
        return any((question, quoted[i], binds, name, noun_to_be, counts))

    return [
        needs_article(tree, i, pack) or may_remain(i)
        for i, word in enumerate(words)
        if word.form in pack.word_list("articles")
    ]


def _verbal(tree: Tree, pack: Pack) -> str:
    verb = tree.verb
    if verb is None:
        verb = next(i for i, tag in enumerate(tree.tags) if tag in VERBAL)
    children, form = tree.children[verb], tree.words[verb].form
    if tree.tags[0] in ("ADV", "SCONJ") and tree.subject(verb) is None:
        marked = tree.words[verb - 1].form in pack.word_list("infinitive_markers")
        return "adverb and infinitive" if marked else "adverb and clause"
    if tree.tags[:2] == ["ADV", "SCONJ"] and not any(word.after_punctuation for word in tree.words):
        return "adverb and clause"
    if verb == 0 and has_ending(form, "gerund_endings", pack):
        return "non-finite"
    joined = (i for i, relation in enumerate(tree.relations) if relation == "conj")
    if any(tree.tags[i] in VERBAL and tree.subject(i) is None for i in joined):
        return "coordinated verbs"
    if tree.tags[verb] == "AUX" or any(tree.tags[i] == "AUX" for i in children if i < verb):
        return "finite"
    passive = is_past(form, pack) and set(tree.tags[verb + 1 : verb + 2]) <= {"ADP"}
    bare = has_ending(form, "gerund_endings", pack) or form in pack.word_list("participles")
    infinitive = verb > 0 and tree.words[verb - 1].form in pack.word_list("infinitive_markers")
    return "omitted auxiliary" if passive or bare or infinitive else "finite"


def _verbless(tree: Tree, pack: Pack) -> str:
    tags = tree.tags
    if tags[0] == "ADP":
        return "prepositional"
    if list(tags[:2]) in (["ADV", "ADP"], ["PART", "ADP"]):
        return "adverb and preposition"
    if "CCONJ" in tags or any(word.after_punctuation for word in tree.words):
        return "coordinated nouns"
    prepositions = [i for i, tag in enumerate(tags) if tag == "ADP"]
    if not prepositions:
        return "premodified" if len(tree) > 1 else "noun phrase"
    if tree.words[0].form in pack.word_list("times"):
        return "noun phrase"
    if len(prepositions) > 1 and all(tags[i - 1] in NOMINAL for i in prepositions):
        binding = pack.word_list("binding_prepositions")
        bound = [tree.words[i].form in binding for i in prepositions]
        if (True, False) in pairwise(bound):
            return "subject and place"
    return "pre- and postmodified" if prepositions[0] > 1 else "postmodified"
