"""What a pack knows that tells a paragraph's role: its sentence marks and its labels."""

import re
from functools import cache
from typing import NamedTuple
from unicodedata import category, normalize

from holsum._helpers.words import count_words
from holsum.packs import Pack

PART_HEADINGS = {
    "abstract_headings": "abstract",
    "reference_headings": "reference",
    "contents_headings": "contents",
    "note_headings": "note",
    "boilerplate_headings": "boilerplate",
}
"""The packs' lists of headings, and the role that each gives to the part under it."""
_LABEL_LISTS = (
    *PART_HEADINGS,
    *("caption_labels", "credit_labels", "keyword_labels", "meta_labels"),
    *("bylines", "chapter_labels"),
)
_OPENING = 64
"""How many characters of a paragraph are searched for a label."""
_DECORATION = " \t#*_[(<【〈《"
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_UNSPACED_SCRIPTS = "\u0e00"
"""From Thai on, a script may run its words together."""


class Label(NamedTuple):
    """Holds the entry of a pack's lists that a paragraph opens with.

    Attributes:
        lists: The names of the lists that have the entry.
        entry: The entry, in lower case.
        end: Where it ends in the paragraph.
    """

    lists: frozenset[str]
    entry: str
    end: int


class Cues:
    """Answers questions about a paragraph's wording, for one language."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.boilerplate = tuple(map(lower, pack.spec.lists.get("boilerplate_phrases", ())))
        self._lists: dict[str, frozenset[str]] = {}
        for name in _LABEL_LISTS:
            for entry in map(lower, pack.spec.lists.get(name, ())):
                self._lists[entry] = self._lists.get(entry, frozenset()) | {name}
        self._by_initial: dict[str, tuple[str, ...]] = {}
        for entry in sorted(filter(None, self._lists), key=len):
            self._by_initial[entry[0]] = (entry, *self._by_initial.get(entry[0], ()))

    def label(self, text: str) -> Label | None:
        """Return the longest label that the text opens with, as whole words."""
        opening = text[:_OPENING].lstrip(_DECORATION)
        lowered = opening.lower() if opening.isascii() else lower(opening)
        entries = self._by_initial.get(lowered[:1], ())
        if not lowered.startswith(entries):
            return None
        for entry in filter(lowered.startswith, entries):
            following = lowered[len(entry) : len(entry) + 1] or " "
            if category(following)[0] not in "LM" or following >= _UNSPACED_SCRIPTS:
                # Counted from the end of the opening, since composing accents shortens the text.
                rest = normalize("NFC", opening)[len(entry) :]
                if not opening.endswith(rest):
                    rest = normalize("NFD", rest)
                return Label(self._lists[entry], entry, min(len(text), _OPENING) - len(rest))
        return None

    def is_finished(self, text: str) -> bool:
        """Tell whether the text ends as a sentence does, emphasis and control codes aside."""
        if "\x1b" in text:
            text = _COLOUR_CODE.sub("", text)
        return self.pack.is_finished(text.rstrip("*_\0\x1a"))

    def is_sentence(self, text: str) -> bool:
        """Tell whether the text reads as running prose, not as names, a date or a label."""
        return self.is_finished(text) and count_words(text[:200]) >= 4 and not is_names(text)


def is_names(text: str) -> bool:
    """Tell whether nearly all the words are capitalised or numbers, as in a list of authors."""
    words = text[:400].split()
    plain = sum(word[0].isalpha() and not word[0].isupper() for word in words)
    return plain < 0.3 * len(words)


def lower(text: str) -> str:
    """Return the text composed and in lower case, a character for each composed character."""
    return normalize("NFC", text).replace("İ", "i").replace("’", "'").lower()


@cache
def cues_of(pack: Pack) -> Cues:
    """Return the one `Cues` of a pack."""
    return Cues(pack)
