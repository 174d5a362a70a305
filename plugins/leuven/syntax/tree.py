"""A sentence's dependency tree."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from .words import Word

ROOT = -1
"""The head of a word that depends on no other."""
NOMINAL = frozenset({"NOUN", "PROPN"})
VERBAL = frozenset({"VERB", "AUX"})
SUBJECTS = frozenset({"nsubj", "nsubjpass", "nsubj:pass", "csubj", "csubjpass", "expl"})
_CLAUSES = frozenset({"ccomp", "advcl", "relcl", "acl:relcl", "parataxis", "conj", "csubj"})


@dataclass(frozen=True)
class Tree:
    """Gives each word a part of speech, a head and a relation.

     The tree is projective: every subtree is a span of words. `people` are the words that a parser
    took for a person's name, and None without a parser.
    """

    words: Sequence[Word]
    tags: Sequence[str]
    heads: Sequence[int]
    relations: Sequence[str]
    people: frozenset[int] | None = None

    def __len__(self) -> int:
        return len(self.words)

    @property
    def parsed(self) -> bool:
        return self.people is not None

    @property
    def is_flat(self) -> bool:
        """Tells whether it is only a row of phrases, as when the pack has no grammar lists."""
        return len(self.children[ROOT]) > 1

    @cached_property
    def children(self) -> list[list[int]]:
        """Lists each word's dependents in order; `children[ROOT]` are the roots."""
        children: list[list[int]] = [[] for _ in range(len(self) + 1)]
        for i, head in enumerate(self.heads):
            children[head].append(i)
        return children

    @cached_property
    def spans(self) -> list[range]:
        """Gives the words of each word's subtree."""
        first, last = list(range(len(self))), list(range(len(self)))
        for i in range(len(self)):
            for above in self.ancestors(i):
                first[above], last[above] = min(first[above], i), max(last[above], i)
        return [range(start, end + 1) for start, end in zip(first, last, strict=True)]

    @cached_property
    def in_quotation(self) -> list[bool]:
        """Tells whether each word stands between quotation marks."""
        inside, flags = False, []
        for word in self.words:
            inside |= bool(word.opening)
            flags.append(inside)
            inside &= not word.closing
        return flags

    def ancestors(self, i: int) -> Iterator[int]:
        """Yield the heads above word `i`, nearest first."""
        while (i := self.heads[i]) != ROOT:
            yield i

    def subtree_roots(self, words: range) -> list[int]:
        """Return those of the words whose heads are not among them."""
        return [k for k in words if self.heads[k] not in words]

    def opens_phrase(self, i: int) -> bool:
        """Tell whether a word of a flat tree follows punctuation or begins some stop words."""
        return self.words[i].after_punctuation or self.tags[i] == "X" != self.tags[i - 1]

    def subject(self, i: int) -> int | None:
        """Return the subject of word `i`, if it has one."""
        return next((c for c in self.children[i] if self.relations[c] in SUBJECTS), None)

    @cached_property
    def verb(self) -> int | None:
        """Gives where the main clause's verb is, if one was found."""
        for root in self.children[ROOT]:
            copulas = (c for c in self.children[root] if self.relations[c] == "cop")
            if (verb := root if self.tags[root] in VERBAL else next(copulas, None)) is not None:
                return verb
        return None

    @cached_property
    def clauses(self) -> list[range]:
        """Lists the stretches of words that lie within one clause."""
        owners = [
            next((a for a in (i, *self.ancestors(i)) if self._heads_clause(a)), ROOT)
            for i in range(len(self))
        ]
        starts = [
            i
            for i, word in enumerate(self.words)
            if i == 0
            or owners[i] != owners[i - 1]
            or (self.verb is None and word.after_punctuation)
        ]
        return list(map(range, starts, [*starts[1:], len(self)]))

    def _heads_clause(self, i: int) -> bool:
        return self.relations[i] in _CLAUSES and self.tags[i] in VERBAL


def projectivize(heads: Sequence[int]) -> list[int]:
    """Return the heads, with each word whose arc crosses another lifted until none does."""
    lifted = list(heads)

    def is_under(i: int, head: int) -> bool:
        while i not in (head, ROOT):
            i = lifted[i]
        return i == head

    def crosses(i: int) -> bool:
        head = lifted[i]
        between = range(min(i, head) + 1, max(i, head))
        return head != ROOT and not all(is_under(k, head) for k in between)

    while crossing := list(filter(crosses, range(len(lifted)))):
        shortest = min(crossing, key=lambda i: abs(i - lifted[i]))
        lifted[shortest] = lifted[lifted[shortest]]
    return lifted
