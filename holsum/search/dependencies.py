"""Finding the sentences that do not read well without another one beside them."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from holsum.text import Text

# Between Hebrew letters, " marks an abbreviation.
_QUOTE = re.compile(r'[“”„«»「」『』"](?!(?<=[א-ת]")[א-ת])')
_CLOSING_QUOTE = re.compile(r'[」』]|(?<=[^\s(（:：])”|["“»”](?![^\s.,;:!?)\]。，])')
_INCHES = re.compile(r'\d"')
_SINGLE_QUOTATION = re.compile(r"‘.*’(?!\w)")
_MAX_QUOTATION = 8
"""The most sentences to look through for the other end of a quotation."""


class Kind(Enum):
    """Says why a sentence needs another."""

    DANGLING = auto()
    """It opens on a word such as "He" or "However", and needs the sentence before."""
    LEAD_IN = auto()
    """It ends on a colon or runs into code or a formula, and needs what follows."""
    HALF_QUOTATION = auto()
    """It opens or closes a quotation, and needs the sentence with the other end."""


class Dependency(NamedTuple):
    """Says that `sentence` needs the sentence `needs`, or with None one that can't be chosen."""

    sentence: int
    needs: int | None
    kind: Kind


def dependencies(text: Text, sentences: Sequence[int]) -> Iterator[Dependency]:
    """Yield the dependencies of some sentences of a text."""
    opening = text.opening_with("dangling", sentences)
    dangling = set(opening).difference(text.opening_with("standalone", opening))
    for i in sentences:
        line = text.lines[i]
        if i in dangling and text.position.item(i):
            yield Dependency(i, _previous(text, i), Kind.DANGLING)
        if line[-1] in ":：" or (line[-1].isalpha() and _precedes_code(text, i)):
            yield Dependency(i, i + 1 if _share_document(text, i, i + 1) else None, Kind.LEAD_IN)
        if direction := _unpaired_quote(line):
            yield Dependency(i, _other_end(text, i, direction), Kind.HALF_QUOTATION)


def _previous(text: Text, sentence: int) -> int:
    """Return the sentence before, passing over captions and the like."""
    return next(i for i in range(sentence - 1, -1, -1) if not text.is_set_aside.item(i))


def _precedes_code(text: Text, sentence: int) -> bool:
    following = sentence + 1
    return _share_document(text, sentence, following) and text.sentences[following].role == "code"


def _share_document(text: Text, sentence: int, other: int) -> bool:
    sentences = text.sentences
    return 0 <= other < len(text) and sentences[other].document == sentences[sentence].document


def _unpaired_quote(line: str) -> int:
    """Return 1 if a line leaves a quotation open, -1 if it closes an earlier one, and else 0."""
    if line.isascii() and '"' not in line:
        return 0
    marks = _QUOTE.findall(line)
    if len(marks) % 2 and not (marks == ['"'] and _INCHES.search(line)):
        return -1 if _CLOSING_QUOTE.match(line, line.index(marks[0])) else 1
    if "‘" not in line:
        return -(line[-1] == "’")  # Anywhere else it may be an apostrophe.
    # Inside a word, or after ‚, it opens nothing.
    opens = line.startswith("‘") or " ‘" in line
    return int(opens and not _SINGLE_QUOTATION.search(line))


def _other_end(text: Text, sentence: int, direction: int) -> int | None:
    """Find the sentence that pairs with an unpaired quotation mark, looking forward or back."""
    for other in range(sentence + direction, sentence + direction * _MAX_QUOTATION, direction):
        if not _share_document(text, sentence, other):
            break
        if found := _unpaired_quote(text.lines[other]):
            return other if found == -direction else None
    return None
