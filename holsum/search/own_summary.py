"""Finding the summary that a document has of its own: an abstract, or a lead above its sections."""

from itertools import pairwise

import numpy as np

from holsum._helpers.arrays import Floats
from holsum.text import Text

_MIN_SECTIONS = 2
"""With fewer headings after it, an opening is just where the text begins."""
_MIN_LEAD_WORDS, _MAX_LEAD_SHARE = 12, 1 / 4
"""A shorter opening is a remark, and one with more of its document's words is a part of it."""
_FIRST_OF_LEAD = 1.5
"""A lead begins by saying what its subject is, whereas an abstract may begin with background."""


def own_summary(text: Text) -> Floats:
    """Weigh each sentence: 1 in an abstract, or in the lead of a document with none, and else 0."""
    weights = np.zeros(len(text))
    bounds = text.sentence_document.searchsorted(np.arange(len(text.documents) + 1)).tolist()
    for start, end in pairwise(bounds):
        if abstract := [i for i in range(start, end) if text.sentences[i].role == "abstract"]:
            weights[abstract] = 1
        elif lead := _lead(text, start, end):
            weights[lead] = 1
            weights[lead[0]] = _FIRST_OF_LEAD
    return weights


def _lead(text: Text, start: int, end: int) -> list[int]:
    """Return the sentences above a document's first section, if they can be a summary of it."""
    headings = start + (text.is_heading[start:end] & (text.position[start:end] > 0)).nonzero()[0]
    if len(headings) < _MIN_SECTIONS:
        return []
    above = text.body[slice(*text.body.searchsorted([start, headings[0]]))].tolist()
    lead = [i for i in above if not text.sentences[i].section]
    words = text.lengths[lead].sum()
    is_summary = _MIN_LEAD_WORDS <= words <= _MAX_LEAD_SHARE * text.lengths[start:end].sum()
    return lead if is_summary else []
