"""The scale of the noisy channel's rule costs, and what its two sets of rules share.

 A cost is in nats, and is taken from a reduction's log probability. No cost bans a deletion, so
that a tight budget still gets a headline.
"""

from holsum import Pack

from ..syntax import Tree

UNGRAMMATICAL = 150.0
MISLEADING = 100.0
DOUBTFUL = 50.0
INCOMPLETE = 12.0
SLIGHT = 3.0


class Rules:
    """Answers the questions that rules ask about the words of one sentence."""

    def __init__(self, tree: Tree, pack: Pack) -> None:
        self._tree, self._pack = tree, pack

    def _has(self, i: int, name: str) -> bool:
        return self._tree.words[i].form in self._pack.word_list(name)

    def _opens_clause(self, i: int) -> bool:
        return self._has(i, "subordinators") or self._has(i, "relatives")

    def _is_time(self, span: range) -> bool:
        """Tell a mere time, such as "on Monday", from "for the biggest night"."""
        plain = all(self._has(k, "times") or not self._is_content(k) for k in span)
        return plain and len(span) < 5 and any(self._has(k, "times") for k in span[-2:])

    def _is_content(self, i: int) -> bool:
        return self._tree.tags[i] in ("NOUN", "PROPN", "ADJ") and not self._has(i, "time_openers")
