"""Folding: normalizing words to the form in which they are compared."""

import re
from collections.abc import Callable
from unicodedata import normalize

from holsum._helpers.words import INVISIBLE

from .spec import Words

_TYPOGRAPHY = {"’": "'", "ʼ": "'", "\N{SOFT HYPHEN}": ""}


def make_fold(rules: Words) -> Callable[[str], str]:
    """Return a function that folds a word, or many with spaces or line breaks between them."""
    ignored = dict.fromkeys(rules.ignore, "")
    replaced = _TYPOGRAPHY | {_composed(old): _composed(new) for old, new in rules.replace.items()}
    changes_ascii = any(map(str.isascii, [*ignored, *replaced]))
    elided = _elision_pattern(rules.elisions)

    def fold(word: str) -> str:
        if changes_ascii or not word.isascii():
            if ignored:
                word = _replace(normalize("NFD", word), ignored)
            word = INVISIBLE.sub("", _replace(normalize("NFKC", word), replaced))
        word = word.lower()
        if not (elided and "'" in word):
            return word
        # The pattern is slow, so it is kept from the lines that have no apostrophe.
        return "\n".join(re.sub(elided, "", w) if "'" in w else w for w in word.split("\n"))

    return fold


def _composed(setting: str) -> str:
    """Compose a setting, since its file may have been saved with decomposed accents."""
    return normalize("NFC", setting)


def _replace(text: str, table: dict[str, str]) -> str:
    # Several times as fast as str.translate, which looks up each character.
    for old, new in table.items():
        if old in text:
            text = text.replace(old, new)
    return text


def _elision_pattern(elisions: tuple[str, ...]) -> str:
    """Return a pattern for `l'` at the start of a word and `'r` at its end."""
    forms = (re.escape(_replace(_composed(form), _TYPOGRAPHY).lower()) for form in elisions)
    return "|".join(
        rf"(?<=\w){form}(?!\S)" if form.startswith("'") else rf"(?<!\S){form}(?=\w)"
        for form in forms
    )
