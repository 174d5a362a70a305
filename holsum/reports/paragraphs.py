"""Where a page that shows sentences should begin a new paragraph."""

from collections.abc import Sequence
from itertools import pairwise

from holsum._helpers.words import LINE_BREAK
from holsum.contracts.document import Document, Sentence


def paragraph_openings(documents: Sequence[Document], sentences: Sequence[Sentence]) -> list[bool]:
    """Tell for each sentence whether it opens a paragraph.

    One line break is enough, except in a document with hard wraps, where it takes a blank line.
    """
    wrapped = {sentence.document for sentence in sentences if LINE_BREAK.search(sentence.text)}

    def parted(before: Sentence, after: Sentence) -> bool:
        if (before.document, before.role) != (after.document, after.role):
            return True
        breaks = LINE_BREAK.findall(documents[after.document].text, before.end, after.start)
        return len(breaks) > (after.document in wrapped and after.role == "prose")

    return [True, *(parted(*pair) for pair in pairwise(sentences))][: len(sentences)]
