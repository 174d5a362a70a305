"""The sentence splitter that a pack's YAML drives."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from unicodedata import normalize

from holsum._helpers.words import ALPHANUMERIC, has_words
from holsum.contracts.document import Span

from .pack import Pack
from .paragraphs import paragraphs

_ALWAYS_CLOSERS = "\"'”’»›)]}」』）】》"
_SOMETIMES_CLOSERS = "“‘«‹"
"""These open a quotation in some languages and close it in others."""
CLOSERS = _ALWAYS_CLOSERS + _SOMETIMES_CLOSERS
_OPENERS = "\"'`“”‘’„«»‹([{¿¡-–—"
_INITIALS = re.compile(r"(?:[^\W\d_][^\d.]?\.-?){2,}|[^\W\d_]\.")
_FIRST_WORD = re.compile(r"\W{0,4}(\w[\w\u0300-\u036f]{0,40})(\.?)")
_LOOK_BACK = 40


class SentenceSplitter:
    """Finds paragraphs, then asks of each sentence mark in them whether it ends a sentence."""

    def __init__(self, pack: Pack) -> None:
        def folded(abbreviations: Iterable[str]) -> set[str]:
            return {pack.fold(word).rstrip(".") for word in abbreviations}

        rules = pack.spec.sentences
        self._pack = pack
        self._marks = (*rules.marks, *rules.tight_marks)
        self._tight = frozenset(rules.tight_marks)
        self._ordinals = rules.ordinals
        self._never_final = folded(rules.abbreviations)
        self._maybe_final = folded(rules.final_abbreviations)
        self._numbering = folded(rules.number_abbreviations)
        self._abbreviations = self._never_final | self._maybe_final
        marks, closers = re.escape("".join(self._marks)), re.escape(_ALWAYS_CLOSERS)
        # Marks, closing quotes, notes such as [1] and stray marks, then the gap. Once begun this
        # always matches, and it never gives a character back, so no input makes it slow.
        self._ending = re.compile(
            rf"([{marks}][{marks}{closers}]*+"
            rf"(?:[{_SOMETIMES_CLOSERS}]++(?!\S)|\[\d{{1,3}}\]|\s++[{marks}»”’)\]]++(?!\S))*+)\s*+"
        )

    def __call__(self, text: str) -> Iterator[Span]:
        fold, abbreviations = self._pack.fold, self._abbreviations
        for start, end in paragraphs(text, self._is_finished, self._is_stop_word):
            worded = start if text[start].isalnum() else _first_word(text, start, end)
            for ending in self._ending.finditer(text, start, end):
                at, following = ending.span()
                if following == end or at <= worded:
                    continue
                # Most sentences end on a plain word, a full stop, a space and a capital.
                if ending[0] == ". " and text[following].isupper():
                    word = text[max(start, at - _LOOK_BACK) : at].rpartition(" ")[2]
                    if len(word) > 2 and word.isalpha() and fold(word) not in abbreviations:
                        yield start, at + 1
                        start = worded = following
                        continue
                if self._ends(ending, start):
                    worded = _first_word(text, following, end)
                    if worded == end:
                        break
                    yield start, ending.end(1)
                    start = following
            yield start, end

    def _ends(self, ending: re.Match[str], start: int) -> bool:
        """Tell whether the sentence that began at `start` ends here."""
        text, marks, at = ending.string, ending[1], ending.start()
        following, spaced = text[ending.end()], ending.end() > ending.end(1)
        if marks[0] in self._tight:
            if marks[-1] in CLOSERS:
                # A quotation that opened the sentence is followed by who said it.
                return not following.islower() if spaced else text[start] not in "“「『"
            return not (following.isdigit() and text[at - 1].isdigit() and not spaced)
        if following in ",;:" or not (spaced or following.isalpha()):
            return False
        word = text[max(start, at - _LOOK_BACK) : at].split()[-1:]
        last = normalize("NFC", word[0].lstrip(_OPENERS)) if word else ""
        if not spaced:
            return self._lacks_its_space(last, text, ending.end())
        if text[at - 1].isspace():
            return True
        if following.islower() and not text[start].islower():
            return False
        if marks != "." or not has_words(last):
            return True
        folded = self._pack.fold(last)
        if folded in self._never_final or (following.isdigit() and folded in self._numbering):
            return False
        if last.isdigit():
            numbers_an_item = len(last) == at - start
            if numbers_an_item or not (self._ordinals and len(last) <= 3):
                return not numbers_an_item
        elif folded not in self._maybe_final and not _INITIALS.fullmatch(f"{folded}."):
            return True
        return self._opens_sentence(text, ending.end())

    def _lacks_its_space(self, last: str, text: str, following: int) -> bool:
        """Tell whether a mark between two words is a slip, not in an address or abbreviation."""
        if (
            len(last) < 3
            or "." in last
            or "/" in last
            or self._pack.fold(last) in self._abbreviations
        ):
            return False
        letter = text[following]
        if letter.lower() != letter.upper():
            if not (last[-1].islower() and letter.isupper()):
                return False
            return self._opens_sentence(text, following) or _is_run_together(text, following)
        # Between Han or kana, a full stop is typed for the dot that parts a foreign name.
        return (
            not (last[-1].isascii() and last[-1].isalnum()) and not "\u3040" <= letter <= "\u9fff"
        )

    def _opens_sentence(self, text: str, start: int) -> bool:
        """Tell whether a capitalised stop word stands at `start`."""
        first = _FIRST_WORD.match(text, start)
        if first is None:
            return False
        word = normalize("NFC", first[1])
        return word.istitle() and not (first[2] and len(word) <= 2) and self._is_stop_word(word)

    def _is_finished(self, line: str) -> bool:
        return line.rstrip(CLOSERS).endswith(self._marks)

    def _is_stop_word(self, word: str) -> bool:
        return self._pack.fold(word) in self._pack.stop_words


def _is_run_together(text: str, at: int) -> bool:
    """Tell whether full stops near `at` mostly lack their space, as when line breaks were lost."""
    near = text[max(0, at - 600) : at + 600]
    pieces = near.split(".")
    tight = sum(left[-2:].islower() and right[:1].isupper() for left, right in pairwise(pieces))
    return tight > max(2, near.count(". "))


def _first_word(text: str, start: int, end: int) -> int:
    """Return where the first letter or digit is, or `end` if there is none."""
    found = ALPHANUMERIC.search(text, start, end)
    return found.start() if found else end
