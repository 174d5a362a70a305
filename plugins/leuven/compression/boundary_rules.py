"""Rules for what it costs for two words to meet across a deletion, or for one to end a line."""

from collections.abc import Sequence

from holsum import Pack

from ..syntax import ROOT, Tree, phrase_at
from ..syntax.tagging import FINITE, RELATIVE, TO, guess_tags, has_ending
from ..syntax.tree import NOMINAL, VERBAL
from .collocations import collocations
from .costs import DOUBTFUL, INCOMPLETE, MISLEADING, SLIGHT, UNGRAMMATICAL, Rules

_STUB = 5
"""In words."""
_FLAT_CUT = 9.0
_LEADING = frozenset({"ADP", "CCONJ", "SCONJ", "DET", "X"})


class BoundaryRules(Rules):
    """Prices a deletion by the words on either side of it."""

    def __init__(self, tree: Tree, pack: Pack) -> None:
        super().__init__(tree, pack)
        # A second opinion, for where a parser is wrong about a phrase or a clause.
        self._guessed = guess_tags(tree.words, pack)
        self._collocations = list(collocations(tree.words, pack))

    def cost(self, i: int, j: int, deleted: Sequence[int]) -> float:
        """Return the cost of `i` and `j` meeting across subtrees. ROOT is an end of the line."""
        tree = self._tree
        if not deleted:
            return 0.0
        if tree.is_flat:
            return self._flat_boundary(i, j)
        edges = (k for k in (i, j - 1) if k >= 0)
        if any(phrase_at(tree.words, k, "fixed_phrases", self._pack) > 1 for k in edges):
            return UNGRAMMATICAL
        if i == ROOT:
            return MISLEADING * any(
                first < j <= second for first, second in self._collocations if first == 0
            )
        if self._is_stranded(i, j):
            return UNGRAMMATICAL
        if any(
            first <= i < second and (j == ROOT or second < j)
            for first, second in self._collocations
        ):
            return MISLEADING
        if self._splits_noun_phrase(i, deleted[0]):
            return MISLEADING
        return self._ending(i, deleted[0]) if j == ROOT else self._splice(i, j, deleted)

    def _splice(self, i: int, j: int, deleted: Sequence[int]) -> float:
        """Price a deletion from the middle of the line."""
        tree = self._tree
        opened = [a for a in (j, *tree.ancestors(j)) if tree.spans[a].start > i]
        before = tree.spans[opened[-1]].start - 1 if opened else i
        if before > i and tree.tags[before] == "CCONJ":
            return UNGRAMMATICAL
        owned = self._has(i, "possessives") and tree.tags[j] == "PROPN"  # "their [mayor] Berg"
        if owned or self._has(j - 1, "name_particles"):
            return MISLEADING
        if self._joins_clauses(i, j) or (opened and self._is_apposition(opened[-1], i)):
            return MISLEADING
        inside_name = tree.tags[i] == tree.tags[j] == "PROPN" and tree.heads[deleted[0]] >= j
        if inside_name:
            return DOUBTFUL
        if (tree.tags[i] == "CCONJ" and tree.tags[i + 1] != "ADV") or self._splits_time(i):
            return MISLEADING
        vowels = self._pack.word_list("article_vowels")  # "an [old] bridge"
        first, second = (tree.words[k].form[0] in vowels for k in (i + 1, j))
        mismatch = self._has(i, "time_openers") or (self._has(i, "articles") and first != second)
        cost = INCOMPLETE if mismatch else SLIGHT
        # Trees are least sure of where a phrase belongs, so what follows a cut may belong to it.
        for k in deleted:
            span = tree.spans[k]
            aside = tree.words[span.start].after_punctuation and tree.words[j].after_punctuation
            if ROOT < tree.heads[k] < k and not (aside or self._is_time(span)):
                return cost + (INCOMPLETE if j <= (tree.verb or 0) else MISLEADING)
        return cost

    def _is_apposition(self, k: int, last: int) -> bool:
        """Tell whether a noun after a comma renames or continues what is just before it."""
        start = self._tree.spans[k].start
        nominal = self._guessed[start] in (*NOMINAL, "DET", "NUM")
        return nominal and self._tree.words[start].after_punctuation and self._tree.heads[k] <= last

    def _splits_time(self, i: int) -> bool:
        """Tell whether the cut takes the time out of "this year's festival"."""
        following = self._tree.words[i + 1]
        times = self._pack.word_list("times")
        return self._has(i, "time_openers") and not times.isdisjoint(following.terms)

    def _joins_clauses(self, i: int, j: int) -> bool:
        """Tell whether the cut takes a verb or the end of a list, unless it is set off."""
        tree, cut = self._tree, self._guessed[i + 1 : j]
        if tree.words[i + 1].after_punctuation or tree.words[j].after_punctuation:
            return False
        ends_list = cut[0] == "CCONJ" and tree.words[i].after_punctuation
        return ends_list or (not tree.parsed and not {FINITE, "AUX", "SCONJ"}.isdisjoint(cut))

    def _flat_boundary(self, i: int, j: int) -> float:
        """Price a cut in a flat tree: least at punctuation, and next before function words."""
        tree, words = self._tree, self._tree.words
        if i == ROOT:
            return 0.0 if words[j].after_punctuation else _FLAT_CUT
        if words[i + 1].after_punctuation and (j == ROOT or words[j].after_punctuation):
            return 0.0
        if tree.tags[i] == "X":
            return DOUBTFUL
        if j == ROOT:
            return SLIGHT / 2 if tree.opens_phrase(i + 1) else SLIGHT
        if not words[j].gap:
            return UNGRAMMATICAL  # In a script without spaces, it may be the middle of a compound.
        return SLIGHT if tree.opens_phrase(i + 1) and tree.opens_phrase(j) else _FLAT_CUT

    def _ending(self, last: int, deleted: int) -> float:
        """Price ending the line at `last`."""
        tree = self._tree
        trails = tree.tags[last] == "CCONJ" or (
            tree.tags[last] == "ADV"
            and tree.tags[last - 1] == "CCONJ"
            and self._has(last, "adverbs")
        )
        if trails or self._lacks_verb(last):
            return UNGRAMMATICAL
        if self._awaits_speech(last) and not tree.words[last + 1].after_punctuation:
            return UNGRAMMATICAL
        cost = 2 * INCOMPLETE * self._leaves_stub(last)
        if tree.words[last + 1].after_punctuation:
            return cost + self._cuts_series(last)
        if self._is_time(tree.spans[deleted]):
            return cost
        if self._cuts_pair(last):
            return cost + DOUBTFUL
        if self._is_waiting(last) or self._ends_in_lead_up(last):
            return cost + MISLEADING
        if self._has(last, "incomplete") and tree.heads[deleted] != last:
            return cost + DOUBTFUL
        # "The oldest mill" is a greater claim than "the oldest mill in Kent".
        ranked = any(self._has(k, "superlatives") for k in range(max(last - 3, 0), last))
        return cost + DOUBTFUL * (ranked and tree.tags[last + 1] == "ADP")

    def _awaits_speech(self, last: int) -> bool:
        """Tell whether what was said is still to come: "said", "told a court [that]"."""
        reach = 4 if self._has(last + 1, "complementizers") else 1
        return any(self._has(k, "speech_verbs") for k in range(max(last + 1 - reach, 0), last + 1))

    def _is_waiting(self, last: int) -> bool:
        """Tell whether a word needs the phrase after it: "is likely", "tried to comply"."""
        tags, form = self._guessed, self._tree.words[last].form
        if tags[last + 1] not in ("ADP", TO, "NUM") and not self._has(last + 1, "complementizers"):
            return False
        if tags[last] != "VERB":
            return self._has(last, "incomplete")
        # A passive can stand alone: "nine detained".
        passive = tags[last - 1] == "AUX" and not (
            self._has(last - 1, "modals") or self._has(last - 1, "perfect_auxiliaries")
        )
        return not passive or has_ending(form, "gerund_endings", self._pack)

    def _ends_in_lead_up(self, last: int) -> bool:
        """Tell whether a second clause was begun and has no subject yet: "and yet in May"."""
        tags = self._guessed
        joints = (k for k in range(last, 0, -1) if tags[k] in ("CCONJ", FINITE, "AUX"))
        joint = next(joints, last)
        return tags[joint] == "CCONJ" and joint < last and self._has(joint + 1, "connectives")

    def _lacks_verb(self, last: int) -> bool:
        """Tell whether the line would end between the opening of a clause and its verb."""
        for k in range(last, 0, -1):
            if self._guessed[k] == FINITE or VERBAL & {self._guessed[k], self._tree.tags[k]}:
                break
            if self._guessed[k] in ("SCONJ", RELATIVE):
                return True
        return False

    def _cuts_series(self, last: int) -> float:
        """Price stopping at the comma of "a long, cold winter" or "wheat, rye and oats"."""
        tags, words = self._guessed, self._tree.words
        if tags[last] not in NOMINAL or tags[last + 1] != tags[last]:
            return 0.0
        if last and tags[last - 1 : last + 1] == ["DET", "NOUN"]:
            following = tags[last + 2 : last + 3]
            if NOMINAL.intersection(following) and not words[last + 2].after_punctuation:
                return DOUBTFUL
        return INCOMPLETE * ("CCONJ" in tags[last + 2 : last + 4])

    def _cuts_pair(self, last: int) -> bool:
        """Tell whether the line would end inside "old and new mills" or "up and down"."""
        tags = self._guessed[last : last + 3]
        return len(tags) == 3 and tags[1] == "CCONJ" and tags[0] == tags[2] != FINITE

    def _is_stranded(self, i: int, j: int) -> bool:
        """Tell whether a function word has lost the phrase that it led up to."""
        tree = self._tree
        if j == ROOT and phrase_at(tree.words, i, "prepositions", self._pack) > 1:
            return True
        leads = tree.tags[i] in _LEADING or self._has(i, "prepositions")
        if not leads or tree.relations[i] == "prt":
            return False
        following = (a for a in (i + 1, *tree.ancestors(i + 1)) if tree.spans[a].start == i + 1)
        governed = tree.spans[tree.heads[i]] if tree.heads[i] > i else range(0)
        return not (j in governed or any(j in tree.spans[a] for a in following))

    def _splits_noun_phrase(self, i: int, deleted: int) -> bool:
        tree = self._tree
        nouns = (
            NOMINAL.issuperset(self._guessed[i : i + 2]) and not tree.words[i + 1].after_punctuation
        )
        return nouns and tree.heads[deleted] < deleted and not self._is_time(tree.spans[deleted])

    def _leaves_stub(self, last: int) -> bool:
        """Tell whether the line would end a few words into a clause or an aside."""
        tree = self._tree
        return any(
            tree.spans[a][-1] > last
            and last - (start := tree.spans[a].start) < _STUB
            and start > (tree.verb or 0)
            and (tree.words[start].after_punctuation or self._opens_clause(start))
            for a in (last, *tree.ancestors(last))
        )
