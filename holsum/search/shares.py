"""Relating a budget to a text, whatever the budget's unit."""

from holsum._helpers.arrays import Floats
from holsum.text import Text

from .budget import Budget


def budget_in_words(text: Text, budget: Budget) -> float:
    """Estimate how many words the budget allows."""
    return max(min(budget.limit / _whole_cost(text, budget), 1) * len(text.word_stem), 1)


def budget_shares(text: Text, budget: Budget) -> Floats:
    """Return the share of the longest possible summary that each sentence takes, at most 1."""
    room = max(min(budget.limit, _whole_cost(text, budget)), 1)
    shares: Floats = budget.costs.clip(max=room) / room
    return shares


def _whole_cost(text: Text, budget: Budget) -> int:
    return max(int(budget.costs @ ~text.is_set_aside), 1)
