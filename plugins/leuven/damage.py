"""What a cut costs: by the rules, and mostly by the cut model where the language has one."""

from collections.abc import Collection

from holsum import Pack

from .constraints import Constraints
from .cuts import Floats
from .seams import Seams
from .syntax import Tree

_RISK, _RULES, _PROMOTION = 80.0, 0.25, 8.0
"""Where there is a model: the weights of its risk, and of the rules' two kinds of cost."""
_SLIGHT = 0.1
"""So much risk is free, which leaves the choice among safe cuts to the channel."""
_PLAUSIBLE = 3.0
"""The greatest risk of a cut that goes against the tree."""


class Damage:
    """`risks` are the cut model's for the tree's words, or None where there is no model."""

    def __init__(
        self, tree: Tree, pack: Pack, risks: Floats | None, short_names: Collection[str] = ()
    ) -> None:
        self._tree = tree
        self._constraints, self._seams = Constraints(tree, pack, short_names), Seams(tree, pack)
        self._deletions = [self._constraints.deletion(i) for i in range(len(tree))]
        self._risks = risks

    def promotion(self, i: int) -> float | None:
        """What it costs to keep only the clause of `i`; None if it cannot stand alone."""
        cost = self._constraints.promotion(i)
        return cost if cost is None or self._risks is None else _PROMOTION * cost

    def overrules_tree(self, cut: range) -> bool:
        """Whether these words may go even if they are no subtrees, since trees are often wrong."""
        return self._risks is not None and self._risks[cut.start, cut.stop] <= _PLAUSIBLE

    def of(self, i: int, j: int, cut: range) -> float:
        """The cost of deleting `cut` from between two kept words. ROOT is an end of the line."""
        if not cut:
            return 0.0
        tops = self._tree.tops(cut)
        rules = sum(self._deletions[k] for k in tops) + self._seams.cost(i, j, tops)
        if self._risks is None:
            return rules
        return _RISK * max(float(self._risks[cut.start, cut.stop]) - _SLIGHT, 0) + _RULES * rules
