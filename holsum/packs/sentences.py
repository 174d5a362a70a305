"""The sentence splitter that a pack's YAML drives."""

import re
from collections.abc import Iterator

from ..document import Span
from ..words import has_words
from .pack import Pack
from .paragraphs import paragraphs

CLOSERS = "\"'”’»›)]}」』）】》"
_OPENERS = "\"'`“”‘’„«»‹([{¿¡-–—"
_INITIALS = re.compile(r"(?:[^\W\d_]{1,2}\.){2,}|[^\W\d_]\.")
_FIRST_WORD = re.compile(r"\W{0,4}(\w[\w\u0300-\u036f]{0,40})(\.?)")
_LOOK_BACK = 40


class SentenceSplitter:
    """Finds paragraphs, then asks of each sentence mark in them whether it ends a sentence."""

    def __init__(self, pack: Pack) -> None:
        rules = pack.spec.sentences
        self._pack = pack
        self._marks = (*rules.marks, *rules.tight_marks)
        self._tight = frozenset(rules.tight_marks)
        self._ordinals = rules.ordinals
        self._never_final = {pack.fold(word).rstrip(".") for word in rules.abbreviations}
        self._maybe_final = {pack.fold(word).rstrip(".") for word in rules.final_abbreviations}
        self._numbering = {pack.fold(word).rstrip(".") for word in rules.number_abbreviations}
        marks, closers = re.escape("".join(self._marks)), re.escape(CLOSERS)
        # Marks, closing quotes and any stray marks after them, then the gap. Once begun this
        # always matches, and it never gives a character back, so no input makes it slow.
        self._ending = re.compile(
            rf"([{marks}][{marks}{closers}]*+(?:\s++[{marks}»”’)\]]++(?!\S))*+)(\s*+)"
        )

    def __call__(self, text: str) -> Iterator[Span]:
        for start, end in paragraphs(text, self._is_finished, self._is_stop_word):
            worded = _first_word(text, start, end)
            for ending in self._ending.finditer(text, start, end):
                if ending.end() < end and worded < ending.start() and self._ends(ending, start):
                    worded = _first_word(text, ending.end(), end)
                    if worded == end:
                        break
                    yield start, ending.end(1)
                    start = ending.end()
            yield start, end

    def _ends(self, ending: re.Match[str], start: int) -> bool:
        """Whether the sentence that began at `start` ends here."""
        text, (marks, gap) = ending.string, ending.groups()
        following = text[ending.end()]
        if marks[0] in self._tight:
            # A quotation that opened the sentence is followed by who said it.
            return bool(gap) or marks[-1] not in CLOSERS or text[start] not in "“「『"
        if not gap or following in ",;:":
            return False
        before = text[max(start, ending.start() - _LOOK_BACK) : ending.start()]
        word = "" if before[-1].isspace() else before.split()[-1].lstrip(_OPENERS)
        if following.islower() and word and not text[start].islower():
            return False
        if marks != "." or not has_words(word):
            return True
        folded = self._pack.fold(word)
        if folded in self._never_final or (following.isdigit() and folded in self._numbering):
            return False
        if word.isdigit():
            numbers_an_item = len(word) == ending.start() - start
            if numbers_an_item or not (self._ordinals and len(word) <= 3):
                return not numbers_an_item
        elif folded not in self._maybe_final and not _INITIALS.fullmatch(f"{folded}."):
            return True
        return self._opens_sentence(text, ending.end())

    def _opens_sentence(self, text: str, start: int) -> bool:
        """A stop word is no name, so its capital marks a new sentence, unless it is an initial."""
        first = _FIRST_WORD.match(text, start)
        if first is None or not first[1].istitle() or (first[2] and len(first[1]) <= 2):
            return False
        return self._is_stop_word(first[1])

    def _is_finished(self, line: str) -> bool:
        return line.rstrip(CLOSERS).endswith(self._marks)

    def _is_stop_word(self, word: str) -> bool:
        return self._pack.fold(word) in self._pack.stop_words


def _first_word(text: str, start: int, end: int) -> int:
    """Where the first letter or digit is; `end` if there is none."""
    return next((at for at in range(start, end) if text[at].isalnum()), end)
