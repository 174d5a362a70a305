"""Where a text mentions a person: by full name, by surname, or by a pronoun."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise

from holsum import Pack, Text

from ..syntax import Tree, Word, split_words
from ..syntax.tree import SUBJECTS

_GENDERS = ("masculine", "feminine")
_MEMORY = 2
"""How many sentences back a pronoun can reach."""
_POSSESSIVE = re.compile(r"(?<=\w\w)[’':]\w?$")


class MentionKind(IntEnum):
    """Says how a person is mentioned, in the order that the summary gives the kinds."""

    FULL_NAME = 0
    SURNAME = 1
    PRONOUN = 2
    OTHER_PART = 3


@dataclass(frozen=True)
class Mention:
    """Says how a sentence mentions the person, and whether before its verb."""

    kind: MentionKind
    before_verb: bool


class Name:
    """Matches a person's name, without regard to case, accents or punctuation."""

    def __init__(self, name: str, pack: Pack) -> None:
        self._pack = pack
        words = split_words(re.sub(r"(?<=\w\w)[.,](?=\w)", " ", name), pack)
        self.titles = [word.form for word in words if self.is_title(word)]
        extras = pack.word_list("titles") | pack.word_list("name_suffixes")
        core = [word for word in words if word.form not in extras] or words
        if len(core) > 1 and "," in core[1].gap:  # Smith, John
            core = [*core[1:], core[0]]
        self.parts = [key for word in core if (key := _key(word.text))]
        self._pieces = {_key(piece) for word in core for piece in re.split(r"[-‐.]", word.text)}
        self._stems = {stem: _key(word.text) for word in core if (stem := word.stem)}

    def is_title(self, word: Word) -> bool:
        return word.form in self._pack.word_list("titles")

    def keys(self, word: Word) -> set[str]:
        """Return what a word may stand for: itself, or the name that it is an inflection of."""
        keys = {_key(word.text), _key(_POSSESSIVE.sub("", word.text))}
        inflected = self._stems.get(word.stem, "")
        if inflected and _key(word.text).startswith(inflected) and not word.text.islower():
            keys.add(inflected)
        return keys

    def occurs_in(self, words: Sequence[Word]) -> bool:
        """Tell whether any part of the name does. Initials count only if there is no other."""
        parts = {p for p in (*self.parts, *self._pieces) if len(p) > 1} or set(self.parts)
        return any(
            parts & (self.keys(word) | set(map(_key, re.split(r"[-‐/]", word.text))))
            or self._spelt_out(words, i, self.parts[-1])
            for i, word in enumerate(words)
        )

    def find(self, words: Sequence[Word]) -> Iterator[tuple[range, MentionKind]]:
        """Yield the places of the full name, and of the surname unless it is another's."""
        i = 0
        while i < len(words):
            if end := self._spelt_out(words, i, "".join(self.parts)) or self._loosely(words, i):
                yield range(i, end), MentionKind.FULL_NAME
            elif (end := self._spelt_out(words, i, self.parts[-1])) and self._stands_alone(
                words, i
            ):
                yield range(i, end), MentionKind.SURNAME
            i = end or i + 1

    def _spelt_out(self, words: Sequence[Word], start: int, letters: str) -> int:
        """Return where the words from `start` end if they spell `letters`, and else 0."""
        for i in range(start, len(words)):
            if letters in self.keys(words[i]):
                return i + 1
            if not ((key := _key(words[i].text)) and letters.startswith(key)):
                break
            letters = letters[len(key) :]
        return 0

    def _loosely(self, words: Sequence[Word], start: int) -> int:
        """Match like `_spelt_out` the first and the last part, with any middle names."""
        if len(self.parts) > 1 and self.parts[0] == _key(words[start].text):
            for i in range(start + 1, min(start + 4, len(words))):
                if words[i].after_punctuation or words[i].text.islower():
                    break
                if end := self._spelt_out(words, i, self.parts[-1]):
                    return end
        return 0

    def _stands_alone(self, words: Sequence[Word], i: int) -> bool:
        """Tell whether a surname is neither a common noun nor part of someone else's name."""
        if words[i].text.islower():
            return False
        if i == 0 or words[i].after_punctuation:
            return True
        before = words[i - 1]
        named = before.text[0].isupper() and bool(before.terms) and not self.is_title(before)
        ours = any(part.startswith(_key(before.text)) for part in self.parts)
        return ours or not named or before.form in self._pack.word_list("times")


def find_mentions(text: Text, trees: Mapping[int, Tree], name: Name) -> dict[int, Mention]:
    """Return each sentence's best mention: one before the verb, and then the fullest."""
    named = {i: list(name.find(tree.words)) for i, tree in trees.items()}
    gender = _gender(text, trees, named, name)
    mentions: dict[int, Mention] = {}
    place = (~text.is_set_aside).cumsum()  # A caption in between takes a pronoun no further off.
    last: int | None = None  # The latest sentence in which the person was the one spoken of.
    for i, tree in trees.items():
        recent = (
            last is not None
            and text.sentences[last].document == text.sentences[i].document
            and place[i] - place[last] <= _MEMORY
        )
        found = [
            Mention(kind, _before_verb(tree, span))
            for span, kind in named[i]
            if not _has_other_title(tree, span, gender, text.pack)
        ]
        taken = {k for span, _ in named[i] for k in span}
        rival = _has_rival(tree, taken, gender, text.pack)
        if recent and not rival and _pronoun(tree, text.pack) == gender:
            found.append(Mention(MentionKind.PRONOUN, True))
        if found:
            mentions[i] = min(found, key=lambda mention: (not mention.before_verb, mention.kind))
        if found and (mentions[i].before_verb or not rival):
            last = i
        elif rival:
            last = None
    return mentions


@lru_cache(maxsize=1 << 14)
def _key(word: str) -> str:
    """Reduce a word to letters and digits. Accents go, but not Indic scripts' vowel signs."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(
        c for c in letters if unicodedata.category(c)[0] in "LMN" and not "\u02b0" <= c <= "\u036f"
    )


def _before_verb(tree: Tree, span: range) -> bool:
    """Tell whether a span precedes the verb or, with no verb, is in the first half."""
    return span.start < (tree.verb if tree.verb is not None else len(tree) / 2)


def _gender_of(form: str, pack: Pack) -> str | None:
    return next((gender for gender in _GENDERS if form in pack.word_list(gender)), None)


def _pronoun(tree: Tree, pack: Pack) -> str | None:
    """Return the gender of a pronoun that is the sentence's subject, or the subject's owner."""
    for i, word in enumerate(tree.words):
        gender = _gender_of(word.form, pack)
        if word.opening:
            break
        if gender and word.form not in pack.word_list("titles"):
            verb = tree.verb if tree.verb is not None else 1
            # Swedish puts the subject second to the verb when something else comes first.
            inverted = i == verb + 1 and word.form in pack.word_list("subject_pronouns")
            if inverted or (i <= verb and (i == 0 or tree.relations[i] in SUBJECTS)):
                return gender
    return None


def _gender(
    text: Text,
    trees: Mapping[int, Tree],
    named: Mapping[int, Sequence[tuple[range, MentionKind]]],
    name: Name,
) -> str:
    """Guess the person's gender from titles, and from the pronouns that follow the name."""
    next_sentence = dict(pairwise((~text.is_set_aside).nonzero()[0].tolist()))
    votes: Counter[str | None] = Counter()
    for form in name.titles:
        votes[_gender_of(form, text.pack)] += 100
    for i, spans in named.items():
        tree = trees[i]
        for span, kind in spans:
            if span.start and name.is_title(title := tree.words[span.start - 1]):
                votes[_gender_of(title.form, text.pack)] += (
                    10 if kind == MentionKind.FULL_NAME else 1
                )
            if _before_verb(tree, span):
                later = (w.form for w in tree.words[span.stop :] if not name.is_title(w))
                votes[next(filter(None, (_gender_of(f, text.pack) for f in later)), None)] += 1
                following = trees.get(next_sentence.get(i, -1))
                votes[_pronoun(following, text.pack) if following else None] += 2
    return max(_GENDERS, key=votes.__getitem__)


def _has_other_title(tree: Tree, span: range, gender: str, pack: Pack) -> bool:
    """Tell whether the title before a surname is of the other gender, as in "Mrs Smith"."""
    form = tree.words[span.start - 1].form if span.start and len(span) == 1 else ""
    return form in pack.word_list("titles") and _gender_of(form, pack) not in (gender, None)


def _has_rival(tree: Tree, taken: set[int], gender: str, pack: Pack) -> bool:
    """Tell whether someone else, whom the pronoun could mean, comes before the verb."""
    for i in range(tree.verb or 0):
        if i in taken or i + 1 in taken or tree.tags[i] != "PROPN":
            continue
        if tree.words[i].form in pack.word_list("titles"):
            return _gender_of(tree.words[i].form, pack) in (gender, None)
        if tree.relations[i] in SUBJECTS if tree.people is None else i in tree.people:
            return True
    return False
