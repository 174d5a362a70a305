"""Turns a parser's tokens, which may be marks or parts of words, into a tree of whole words."""

from bisect import bisect_right
from collections.abc import Sequence

from holsum import Token

from .tree import ROOT, Tree, projectivize
from .words import Word


def project(tokens: Sequence[Token], words: Sequence[Word]) -> Tree:
    """Build the tree in which each word takes the place of its highest token."""
    starts = [word.start for word in words]
    owner = {
        t: i
        for t, token in enumerate(tokens)
        if (i := bisect_right(starts, token.start) - 1) >= 0 and token.start < words[i].end
    }
    paths = {t: _ancestors(tokens, t) for t in owner}
    highest: dict[int, int] = {}
    for t in sorted(owner, key=lambda t: len(paths[t])):
        highest.setdefault(owner[t], t)

    tags, heads, relations = ["X"] * len(words), [ROOT] * len(words), ["dep"] * len(words)
    for i, t in highest.items():
        heads[i] = next((owner[above] for above in paths[t] if above in owner), ROOT)
        tags[i], relations[i] = tokens[t].pos, tokens[t].relation if paths[t] else "root"
    people = frozenset(i for t, i in owner.items() if tokens[t].entity in ("PERSON", "PER", "PRS"))
    return Tree(words, tags, projectivize(heads), relations, people)


def _ancestors(tokens: Sequence[Token], t: int) -> list[int]:
    path = [t]
    while (head := tokens[path[-1]].head) != path[-1]:
        if head in path or head < 0:
            raise ValueError("the parser's heads do not form a tree")
        path.append(head)
    return path[1:]
