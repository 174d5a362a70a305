"""The costs of the places where a reduction's words meet across a cut, and where it ends."""

from collections.abc import Sequence

from holsum import Pack

from .bonds import bonds
from .costs import BROKEN, CLIPPED, DOUBTFUL, GRAVE, SLIGHT, Rules
from .syntax import ROOT, Tree, listed
from .syntax.tagging import FINITE, RELATIVE, TO, guess_tags, has_ending
from .syntax.tree import NOMINAL, VERBAL

_STUB = 5
"""In words."""
_LOOSE_CUT = 9.0
_LEADING = frozenset({"ADP", "CCONJ", "SCONJ", "DET", "X"})
_VOWELS = "aeiou"


class Seams(Rules):
    def __init__(self, tree: Tree, pack: Pack) -> None:
        super().__init__(tree, pack)
        # A second opinion, for where a parser is wrong about a phrase or a clause.
        self._guessed = guess_tags(tree.words, pack)
        self._bonds = list(bonds(tree.words, pack))

    def cost(self, i: int, j: int, deleted: Sequence[int]) -> float:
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
            return GRAVE * any(first < j <= second for first, second in self._bonds if first == 0)
        if self._is_stranded(i, j):
            return BROKEN
        if any(first <= i < second and (j == ROOT or second < j) for first, second in self._bonds):
            return GRAVE
        if self._splits_noun_phrase(i, deleted[0]):
            return GRAVE
        return self._ending(i, deleted[0]) if j == ROOT else self._splice(i, j, deleted)

    def _splice(self, i: int, j: int, deleted: Sequence[int]) -> float:
        tree = self._tree
        opened = [a for a in (j, *tree.ancestors(j)) if tree.spans[a].start > i]
        before = tree.spans[opened[-1]].start - 1 if opened else i
        if before > i and tree.tags[before] == "CCONJ":
            return BROKEN
        owned = self._has(i, "possessives") and tree.tags[j] == "PROPN"  # "their [mayor] Berg"
        if owned or self._has(j - 1, "name_particles"):
            return GRAVE
        if self._joins_clauses(i, j) or (opened and self._is_apposition(opened[-1], i)):
            return GRAVE
        inside_name = tree.tags[i] == tree.tags[j] == "PROPN" and tree.heads[deleted[0]] >= j
        if inside_name:
            return DOUBTFUL
        if (tree.tags[i] == "CCONJ" and tree.tags[i + 1] != "ADV") or self._splits_time(i):
            return GRAVE
        first, second = (tree.words[k].form[0] in _VOWELS for k in (i + 1, j))
        mismatch = self._has(i, "time_openers") or (self._has(i, "articles") and first != second)
        cost = CLIPPED if mismatch else SLIGHT
        # Trees are least sure of where a phrase belongs, so what follows a cut may belong to it.
        for k in deleted:
            span = tree.spans[k]
            aside = tree.words[span.start].after_pause and tree.words[j].after_pause
            if ROOT < tree.heads[k] < k and not (aside or self._is_time(span)):
                return cost + (CLIPPED if j <= (tree.verb or 0) else GRAVE)
        return cost

    def _is_apposition(self, k: int, last: int) -> bool:
        """A noun after a comma renames or continues what is just before it, so that must stay."""
        start = self._tree.spans[k].start
        nominal = self._guessed[start] in (*NOMINAL, "DET", "NUM")
        return nominal and self._tree.words[start].after_pause and self._tree.heads[k] <= last

    def _splits_time(self, i: int) -> bool:
        """Whether the cut takes the time out of "this year's festival"."""
        following = self._tree.words[i + 1]
        times = self._pack.word_list("times")
        return self._has(i, "time_openers") and not times.isdisjoint(following.terms)

    def _joins_clauses(self, i: int, j: int) -> bool:
        """Whether the cut takes a verb or the end of a list, with no pause to show it an aside."""
        tree, cut = self._tree, self._guessed[i + 1 : j]
        if tree.words[i + 1].after_pause or tree.words[j].after_pause:
            return False
        ends_list = cut[0] == "CCONJ" and tree.words[i].after_pause
        return ends_list or (not tree.parsed and not {FINITE, "AUX", "SCONJ"}.isdisjoint(cut))

    def _loose_seam(self, i: int, j: int) -> float:
        """With no grammar to go by, cuts read best at pauses, and next before function words."""
        tree, words = self._tree, self._tree.words
        if i == ROOT:
            return 0.0 if words[j].after_pause else _LOOSE_CUT
        if words[i + 1].after_pause and (j == ROOT or words[j].after_pause):
            return 0.0
        if tree.tags[i] == "X":
            return DOUBTFUL
        if j == ROOT:
            return SLIGHT / 2 if tree.opens_phrase(i + 1) else SLIGHT
        if not words[j].gap:
            return BROKEN  # In a script without spaces, it may be the middle of a compound.
        return SLIGHT if tree.opens_phrase(i + 1) and tree.opens_phrase(j) else _LOOSE_CUT

    def _ending(self, last: int, deleted: int) -> float:
        tree = self._tree
        trails = tree.tags[last] == "CCONJ" or (
            tree.tags[last] == "ADV"
            and tree.tags[last - 1] == "CCONJ"
            and self._has(last, "adverbs")
        )
        if trails or self._lacks_verb(last):
            return BROKEN
        if self._awaits_speech(last) and not tree.words[last + 1].after_pause:
            return BROKEN
        cost = 2 * CLIPPED * self._leaves_stub(last)
        if tree.words[last + 1].after_pause:
            return cost + self._cuts_series(last)
        if self._is_time(tree.spans[deleted]):
            return cost
        if self._cuts_pair(last):
            return cost + DOUBTFUL
        if self._is_waiting(last) or self._ends_in_lead_up(last):
            return cost + GRAVE
        if self._has(last, "incomplete") and tree.heads[deleted] != last:
            return cost + DOUBTFUL
        # "The oldest mill" is a greater claim than "the oldest mill in Kent".
        ranked = any(self._has(k, "superlatives") for k in range(max(last - 3, 0), last))
        return cost + DOUBTFUL * (ranked and tree.tags[last + 1] == "ADP")

    def _awaits_speech(self, last: int) -> bool:
        """Whether what was said is still to come: "said", "told a court [that]"."""
        reach = 4 if self._has(last + 1, "complementizers") else 1
        return any(self._has(k, "speech_verbs") for k in range(max(last + 1 - reach, 0), last + 1))

    def _is_waiting(self, last: int) -> bool:
        """Whether a word needs the phrase after it: "is likely", "tried to comply", "a plan"."""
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
        """Whether a second clause was begun and has not come to its subject: "and yet in May"."""
        tags = self._guessed
        joints = (k for k in range(last, 0, -1) if tags[k] in ("CCONJ", FINITE, "AUX"))
        joint = next(joints, last)
        return tags[joint] == "CCONJ" and joint < last and self._has(joint + 1, "connectives")

    def _lacks_verb(self, last: int) -> bool:
        """Whether the line would end between the opening of a clause and its verb."""
        for k in range(last, 0, -1):
            if self._guessed[k] == FINITE or VERBAL & {self._guessed[k], self._tree.tags[k]}:
                break
            if self._guessed[k] in ("SCONJ", RELATIVE):
                return True
        return False

    def _cuts_series(self, last: int) -> float:
        """A comma is no place to stop in "a long, cold winter" or "wheat, rye and oats"."""
        tags, words = self._guessed, self._tree.words
        if tags[last] not in NOMINAL or tags[last + 1] != tags[last]:
            return 0.0
        if last and tags[last - 1 : last + 1] == ["DET", "NOUN"]:
            following = tags[last + 2 : last + 3]
            if NOMINAL.intersection(following) and not words[last + 2].after_pause:
                return DOUBTFUL
        return CLIPPED * ("CCONJ" in tags[last + 2 : last + 4])

    def _cuts_pair(self, last: int) -> bool:
        """Nor is the middle of "old and new mills" or "kicking and screaming"."""
        tags = self._guessed[last : last + 3]
        return len(tags) == 3 and tags[1] == "CCONJ" and tags[0] == tags[2] != FINITE

    def _is_stranded(self, i: int, j: int) -> bool:
        """Whether a function word has lost the phrase that it led up to."""
        tree = self._tree
        if j == ROOT and listed(tree.words, i, self._pack.word_list("prepositions")) > 1:
            return True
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
