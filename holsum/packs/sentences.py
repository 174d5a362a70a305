"""The rule-based sentence splitter that a pack's `sentences` settings drive."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from unicodedata import category, normalize

from holsum._helpers.words import ALPHANUMERIC, has_words, is_wide
from holsum.contracts.document import Span

from .marks import (
    ALWAYS_CLOSERS,
    BARE_NOTE,
    CLOSERS,
    EMOJI,
    EMOTICON,
    NOTE,
    OPENERS,
    SOMETIMES_CLOSERS,
)
from .numbering import date_end, is_label, numbers_an_item
from .pack import Pack
from .paragraphs import paragraphs
from .quotations import embedded_quotations

_INITIALS = re.compile(r"(?:[^\W\d_][^\d.]?\.-?){2,}|[^\W\d_]\.")
_FIRST_WORD = re.compile(r"\W{0,4}(\w[\w\u0300-\u036f]{0,40})(\.?)")
_SPEECH_TAG = r"(?:[^\s\"“]{1,40}+\s++){1,4}?([a-z]++)(?:[,;]|(?:\s++\w++){0,3}[.,])"
"""A speaker of up to four words, a verb, and little more: `Marta asked quietly.`"""
_WIDE_SPEECH_TAG = "[^“「『。，、]{1,20}[。，、]"
_CODE = r"[_`={}]|\w\(|[a-z][A-Z]|[a-z]\.[A-Z]\w*\.\w"
_LONGEST_ABBREVIATION = 7
_LOOK_BACK = 40
_NEAR = 600
"""Characters on each side that show how a text is written."""


class SentenceSplitter:
    """Finds paragraphs, then asks of each sentence mark in them whether it ends a sentence."""

    def __init__(self, pack: Pack) -> None:
        def folded(abbreviations: Iterable[str]) -> set[str]:
            return {pack.fold(word).rstrip(".") for word in abbreviations}

        self._pack = pack
        self._rules = rules = pack.spec.sentences
        self._marks = (*rules.marks, *rules.tight_marks)
        self._never_final = folded(rules.abbreviations)
        self._maybe_final = folded(rules.final_abbreviations)
        self._numbering = folded(rules.number_abbreviations)
        self._abbreviations = self._never_final | self._maybe_final
        listed = (*pack.spec.stop_words.common, *pack.spec.stop_words.add)
        self._one_letter_words = {word for word in listed if len(word) == 1 and word.islower()}
        self._ending = _ending_pattern(self._marks)

    def __call__(self, text: str) -> Iterator[Span]:
        """Yield the span of each sentence and heading."""
        fold, abbreviations = self._pack.fold, self._abbreviations
        has_wide = is_wide(text)
        for start, end in paragraphs(text, self._pack.is_finished, self._is_stop_word):
            worded = start if text[start].isalnum() else _first_word(text, start, end)
            quoted = self._quoted(text, start, end) if has_wide else None
            for ending in self._ending.finditer(text, start, end):
                at, following = ending.span()
                if following == end or at <= worded or (quoted and bisect_right(quoted, at) % 2):
                    continue
                # Most sentences end on a plain word, a full stop, a space and a capital.
                if ending[1] == "." and following > at + 1 and text[following].isupper():
                    word = text[max(start, at - _LOOK_BACK) : at].rpartition(" ")[2]
                    plain = len(word) > 2 and word.isalpha() and word.strip("IVXivx")
                    if plain and fold(word) not in abbreviations:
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

    def _quoted(self, text: str, start: int, end: int) -> list[int]:
        """Return the starts and ends, in turn, of quotations in which no sentence ends."""
        if not is_wide(text[start : min(end, start + _NEAR)]):
            return []
        spans = embedded_quotations(text, start, end, self._marks, self._rules.quotatives)
        return list(chain.from_iterable(spans))

    def _ends(self, ending: re.Match[str], start: int) -> bool:
        """Tell whether the sentence that began at `start` ends here."""
        text, marks, at, after = ending.string, ending[1], ending.start(), ending.end()
        following, spaced = text[after], after > ending.end(1)
        if _is_look_alike(marks, text[max(start, at - 2) : at]):
            return False
        if self._rules.quotatives and self._is_taken_up(ending):
            return False
        if marks.startswith(self._rules.tight_marks) or (marks[0] in "?!" and is_wide(following)):
            if marks[-1] in CLOSERS:
                # A quotation that opened the sentence may be followed by who said it.
                tagged = text[start] in "“「『" and re.compile(_WIDE_SPEECH_TAG).match(text, after)
                return not (self._is_lower(following) if spaced else tagged)
            return not (following.isdigit() and text[at - 1].isdigit() and not spaced)
        if following in ",;:،、，" or not (spaced or following.isalpha()):
            return False
        word = text[max(start, at - _LOOK_BACK) : at].split()[-1:]
        last = normalize("NFC", word[0].lstrip(OPENERS)) if word else ""
        if not spaced:
            is_pause = marks.startswith(("..", "…"))
            return not is_pause and self._lacks_its_space(last, text, start, after)
        if text[at - 1].isspace() and marks[-1] not in CLOSERS:
            return True
        if self._is_lower(following) and not text[start].islower():
            # A clause of a word or two says who spoke.
            is_clause = "." not in text[after : after + _LOOK_BACK // 2]
            return marks == "." and is_clause and self._is_whole_word(last)
        if ending["note"]:
            return self._precedes_note(last)
        if marks[0] in "?!" and marks[-1] in CLOSERS:
            return not self._goes_on_after_closer(text, start, ending)
        if marks != "." or not has_words(last):
            return True
        return self._full_stop_ends(last, text, start, ending)

    def _is_taken_up(self, ending: re.Match[str]) -> bool:
        """Tell whether a quotative, such as a word for `saying`, follows a quotation or a cry."""
        following = ending.string[ending.end() : ending.end() + _LOOK_BACK]
        words = following.lstrip("-–— ")
        is_quoted = ending[1][-1] in CLOSERS or ending[0] in ("? ", "! ") or words != following
        return is_quoted and words.startswith(self._rules.quotatives)

    def _full_stop_ends(self, last: str, text: str, start: int, ending: re.Match[str]) -> bool:
        """Tell whether a full stop between the word `last` and a space ends the sentence."""
        at, after = ending.span()
        folded = self._pack.fold(last)
        if folded in self._never_final or (text[after].isdigit() and folded in self._numbering):
            return False
        if at - start <= _LOOK_BACK and is_label(text[start:at], self._is_stop_word):
            return False
        if last.isdigit():
            date = date_end(text, at)
            if date > after or numbers_an_item(text, start, at, last):
                return False
            if not (date or (self._rules.ordinals and len(last) <= 3)):
                return True
        elif folded not in self._maybe_final:
            # A word of one letter is an initial only beside another, as in "a. C."
            is_word = last in self._one_letter_words and text[after + 1 : after + 2] != "."
            if is_word or not self._is_initials(folded):
                return True
        return self._opens_sentence(text, after)

    def _is_whole_word(self, word: str) -> bool:
        """Tell whether a word is too long to be an abbreviation that the pack does not know."""
        is_long = len(word) > _LONGEST_ABBREVIATION and word.isalpha() and word.islower()
        return is_long and self._pack.fold(word) not in self._abbreviations

    def _is_initials(self, word: str) -> bool:
        """Tell whether a word is one or more initials. In Indic scripts, each has a vowel sign."""
        if len(word) == 2 and "\u0900" <= word < "\u0e00" and category(word[1])[0] == "M":
            return word not in self._pack.stop_words
        if len(word) == 1 and not self._rules.capitals:
            return word not in self._pack.stop_words
        return _INITIALS.fullmatch(f"{word}.") is not None

    def _precedes_note(self, last: str) -> bool:
        """Tell whether digits after this word's full stop number a note, unlike those in Fig.3."""
        word = self._pack.fold(last)
        return len(word) > 2 and word not in self._abbreviations and word not in self._numbering

    def _goes_on_after_closer(self, text: str, start: int, ending: re.Match[str]) -> bool:
        """Tell whether a question or exclamation is an aside, or is followed by who said it."""
        if ending[1][-1] == ")":
            return text[start] != "(" and not self._opens_sentence(text, ending.end())
        tag = re.compile(_SPEECH_TAG).match(text, ending.end())
        return tag is not None and tag[1] in self._pack.word_list("speech_verbs")

    def _lacks_its_space(self, last: str, text: str, start: int, after: int) -> bool:
        """Tell whether a mark between two words is a slip, not in an address or abbreviation."""
        if len(last) < 3 or "." in last or "/" in last or "@" in last:
            return False
        if self._pack.fold(last) in self._abbreviations:
            return False
        letter = text[after]
        if self._is_lower(letter) or letter.isupper():
            return (last[-1].islower() and letter.isupper()) and (
                self._opens_sentence(text, after)
                or _is_run_together(text, after)
                or self._parts_two_clauses(text, start, after)
            )
        # Between Han or kana, a full stop is typed for the dot that parts a foreign name.
        after_latin = last[-1].isascii() and last[-1].isalnum()
        return not (after_latin or "\u3040" <= letter <= "\u9fff")

    def _parts_two_clauses(self, text: str, start: int, after: int) -> bool:
        """Tell `in June.Traffic fell` from a dotted name, as in `call System.Console for it`."""
        before = text[max(start, after - 3 * _LOOK_BACK) : after].split()
        words = text[after : after + 3 * _LOOK_BACK].split()[:3]
        if len(before) < 4 or len(words) < 3:
            return False
        first, second = words[0].rstrip(","), self._pack.fold(words[1])
        if not (first.isalpha() and first.istitle()) or first in ("Com", "Net", "Org"):
            return False
        near = text[max(0, after - _NEAR) : after + _NEAR]
        is_name = len(re.findall(rf"{re.escape(before[-1])}\w", near)) > 1
        # A name is a noun in mid-sentence, and a subject is followed by its verb.
        linked = second in self._pack.word_list("conjunctions") or (
            second in self._pack.word_list("prepositions") and before[-1].istitle()
        )
        is_code = re.search(_CODE, text[max(0, after - 2 * _LOOK_BACK) : after + 2 * _LOOK_BACK])
        return not (is_name or linked or is_code or self._is_named_as_code(before, words))

    def _is_named_as_code(self, before: list[str], after: list[str]) -> bool:
        """Tell whether a word such as `class` or `call` stands next to a dotted name."""
        neighbours = self._pack.fold_all([*before[-3:-1], after[1].rstrip(".,")])
        return not self._pack.word_list("code_words").isdisjoint(neighbours)

    def _opens_sentence(self, text: str, start: int) -> bool:
        """Tell whether a stop word with a capital stands at `start`. No name does."""
        first = _FIRST_WORD.match(text, start)
        if first is None:
            return False
        word = normalize("NFC", first[1])
        return word.istitle() and not (first[2] and len(word) <= 2) and self._is_stop_word(word)

    def _is_lower(self, letter: str) -> bool:
        """Tell whether a letter is one that no sentence would begin with."""
        return letter.islower() and self._rules.capitals

    def _is_stop_word(self, word: str) -> bool:
        return self._pack.fold(word) in self._pack.stop_words


def _ending_pattern(marks: tuple[str, ...]) -> re.Pattern[str]:
    """Return a pattern for marks, what trails them, and the gap. Group 1 is all but the gap.

    Once begun it always matches, and it never gives a character back, so no input makes it slow.
    """
    single = re.escape("".join(mark for mark in marks if len(mark) == 1))
    longer = sorted((mark for mark in marks if len(mark) > 1), key=len, reverse=True)
    # A pattern that opens on a set of characters is searched for several times as fast.
    first = re.escape("".join(mark[0] for mark in marks))
    rests = [f"(?<={re.escape(mark[0])}){re.escape(mark[1:])}" for mark in longer]
    mark = f"[{first}](?:{'|'.join([*rests, f'(?<=[{single}])'])})"
    stray = rf"\s++[{single}»”’)\]]++(?![^\s,])"
    trailer = rf"[{SOMETIMES_CLOSERS}]++(?!\S)|{NOTE}|{stray}|[ \xa0]*+(?:{EMOJI}|{EMOTICON})"
    return re.compile(
        rf"({mark}(?:(?= \w)|(?:{mark}|[{re.escape(ALWAYS_CLOSERS)}])*+"
        rf"(?:{trailer})*+(?P<note>{BARE_NOTE})?))\s*+"
    )


def _is_look_alike(marks: str, before: str) -> bool:
    """Tell whether a `|` or `:`, which some packs take for their own mark, follows Latin text."""
    return marks[0] in "|:" and before.isascii() and before[-1:].isalpha()


def _is_run_together(text: str, at: int) -> bool:
    """Tell whether full stops near `at` mostly lack their space, as when line breaks were lost."""
    near = text[max(0, at - _NEAR) : at + _NEAR]
    pieces = near.split(".")
    tight = sum(left[-2:].islower() and right[:1].isupper() for left, right in pairwise(pieces))
    return tight > max(2, near.count(". "))


def _first_word(text: str, start: int, end: int) -> int:
    """Return where the first letter or digit is, or `end` if there is none."""
    found = ALPHANUMERIC.search(text, start, end)
    return found.start() if found else end
