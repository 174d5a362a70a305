"""Which sentences a summary may take, given their roles."""

from collections.abc import Iterable, Sequence
from itertools import compress

import numpy as np

from holsum._helpers.arrays import Bools
from holsum._helpers.words import count_words, has_words
from holsum.contracts.document import PROSE_ROLES, ROLES, Sentence
from holsum.errors import UsageError
from holsum.packs import Pack

from .cues import is_names

_DEFAULT = frozenset(PROSE_ROLES)
_LONG_ITEM = 8
"""An item of this many words is taken for a sentence without a mark, unless it is all names."""
_MOSTLY = 0.75
"""Items that are no sentences are let in when they are this share of the text, as on slides."""


def checked_roles(roles: Iterable[str] | None) -> frozenset[str]:
    """Return the roles as a set, or the default ones for None.

    Raises:
        UsageError: If one of them is not a role.
    """
    if roles is None:
        return _DEFAULT
    chosen = frozenset([roles] if isinstance(roles, str) else roles)
    if unknown := chosen.difference(ROLES):
        raise UsageError(f"no role is called {min(unknown)!r}; choose from {', '.join(ROLES)}")
    return chosen


def eligible(sentences: Sequence[Sentence], roles: frozenset[str], pack: Pack) -> Bools:
    """Mark the sentences that may be chosen: those with one of `roles`, if any has words.

    Otherwise prose is next best, then anything but headings, then headings.
    """
    for allowed in (roles, _DEFAULT, frozenset(ROLES) - {"title", "heading"}):
        mask = [sentence.role in allowed for sentence in sentences]
        if any(has_words(sentence.text) for sentence in compress(sentences, mask)):
            if allowed == _DEFAULT:
                _drop_fragments(sentences, mask, pack)
            return np.array(mask, bool)
    return np.ones(len(sentences), bool)


def _drop_fragments(sentences: Sequence[Sentence], mask: list[bool], pack: Pack) -> None:
    """Unmark the list items that are not sentences, unless there is little else."""
    fragments = [
        i
        for i, sentence in enumerate(sentences)
        if sentence.role == "item"
        and not pack.is_finished(sentence.text)
        and (count_words(sentence.text) < _LONG_ITEM or is_names(sentence.text))
    ]
    if fragments:
        whole = sum(len(s.text) for s in compress(sentences, mask) if has_words(s.text))
        if sum(len(sentences[i].text) for i in fragments) < _MOSTLY * whole:
            for i in fragments:
                mask[i] = False
