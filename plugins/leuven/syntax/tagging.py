"""Parts of speech without a parser, from the pack's lists and each word's neighbours."""

from collections.abc import Sequence
from functools import cache, lru_cache

from holsum import Pack

from .words import Word, phrase_at

# Besides the tags of Universal Dependencies: a verb that can carry a clause, the marker of an
# infinitive, and a word that opens a relative clause.
FINITE, TO, RELATIVE = "FINITE", "TO", "RELATIVE"

_CLOSED = {
    "auxiliaries": "AUX",
    "conjunctions": "CCONJ",
    "prepositions": "ADP",
    "determiners": "DET",
    "possessives": "DET",
    "subordinators": "SCONJ",
    "relatives": RELATIVE,
    "pronouns": "PRON",
    "particles": "PART",
    "adverbs": "ADV",
    "negations": "ADV",
    "numbers": "NUM",
}
_THINGS = ("NOUN", "PROPN", "NUM", "PRON")
_OPENERS = ("SCONJ", RELATIVE)


def has_grammar_lists(pack: Pack) -> bool:
    """Tell whether the pack has the lists that it takes to find verbs."""
    return bool(pack.word_list("auxiliaries") and pack.word_list("prepositions"))


def guess_tags(words: Sequence[Word], pack: Pack) -> list[str]:
    """Return a part of speech for each word.

    Without grammar lists, stop words are X and the rest are nouns, names or numbers.
    """
    shouting = all(not word.text.islower() for word in words)
    tags = [_lexical(word.text, word.form, i == 0, shouting, pack) for i, word in enumerate(words)]
    if (
        tags[:2] == ["NOUN", "PROPN"]
        and words[0].text[0].isupper()
        and not words[1].after_punctuation
    ):
        tags[0] = "PROPN"
    if not has_grammar_lists(pack):
        return ["X" if t == "NOUN" and not w.terms else t for w, t in zip(words, tags, strict=True)]
    _Tagger(words, tags, pack).run()
    return tags


@lru_cache(maxsize=1 << 16)
def _lexical(text: str, form: str, first: bool, shouting: bool, pack: Pack) -> str:
    """Tag a word by its own spelling and the lists, with no regard to its neighbours."""
    if any(character.isdigit() for character in text[:2]):
        return "NUM"
    if not first and form in pack.word_list("name_particles"):
        return "PROPN"
    if text == "&":
        return "CCONJ"
    capital = text[1:2].isupper() if first else not text.islower() and text != text.lower()
    if capital and not shouting and form not in pack.word_list("subject_pronouns"):
        return "PROPN"
    for name, tag in _CLOSED.items():
        # A pack may list negations for their scopes alone, and its tags are then the same.
        if form in pack.word_list(name) and (name != "negations" or has_grammar_lists(pack)):
            return tag
    return "ADV" if has_ending(form, "adverb_endings", pack) else "NOUN"


def has_ending(form: str, name: str, pack: Pack) -> bool:
    """Tell whether a folded word has one of the endings in the list `name`."""
    if form in pack.word_list("not_verbs") or " " in form:
        return False
    return any(form.endswith(end) and len(form) > len(end) + 1 for end in pack.word_list(name))


def is_past(form: str, pack: Pack) -> bool:
    """Tell whether a folded word looks like a past tense."""
    return form in pack.word_list("past_forms") or has_ending(form, "past_endings", pack)


@cache
def _verb_stems(pack: Pack) -> dict[str, str]:
    verbs = sorted(pack.word_list("verbs") | pack.word_list("speech_verbs"), key=len, reverse=True)
    return dict(zip(pack.stem(verbs), verbs, strict=True))


class _Tagger:
    """Settles the words that the lists leave open, changing `tags` in place."""

    def __init__(self, words: Sequence[Word], tags: list[str], pack: Pack) -> None:
        self.words, self.tags, self.pack = words, tags, pack

    def run(self) -> None:
        self._fixed_phrases()
        for step in (self._verb_by_form, self._function_word, self._verb_by_place, self._opener):
            for i in range(len(self.words)):
                self.tags[i] = step(i) or self.tags[i]

    def _is(self, i: int, name: str) -> bool:
        return 0 <= i < len(self.words) and self.words[i].form in self.pack.word_list(name)

    def _before(self, i: int) -> tuple[int, str]:
        """Return the word before, adverbs aside, and its tag. Punctuation ends the search."""
        while i > 0 and not self.words[i].after_punctuation:
            i -= 1
            if self.tags[i] != "ADV":
                return i, self.tags[i]
        return -1, ""

    def _next(self, i: int) -> str:
        ends = i + 1 == len(self.words) or self.words[i + 1].after_punctuation
        return "" if ends else self.tags[i + 1]

    def _ahead(self, i: int) -> list[int]:
        """Return the words after `i`, up to punctuation or a word that surely opens a clause."""
        end = i + 1
        while self._next(end - 1) not in ("", *_OPENERS):
            end += 1
        return list(range(i + 1, end))

    def _may_be_verb(self, i: int) -> bool:
        """Tell whether a word is a listed verb, bare or inflected, and no noun made from one."""
        word = self.words[i]
        verb = _verb_stems(self.pack).get(word.stem)
        return self.tags[i] == "NOUN" and verb is not None and self._inflects(word.form, verb)

    def _inflects(self, form: str, verb: str) -> bool:
        if len(form) != len(verb) + 2:
            return len(form) < len(verb) + 2
        return any(has_ending(form, name, self.pack) for name in ("past_endings", "verb_endings"))

    def _fixed_phrases(self) -> None:
        for name, tag in (("prepositions", "ADP"), ("subordinators", "SCONJ")):
            for i in range(len(self.words)):
                if (length := phrase_at(self.words, i, name, self.pack)) > 1:
                    self.tags[i : i + length] = [tag] * length

    def _verb_by_form(self, i: int) -> str | None:
        form, (at, before), after = self.words[i].form, self._before(i), self._next(i)
        if self._is(i, "infinitive_markers") and after:
            j = i + 1 + (after == "ADV" and bool(self._next(i + 1)))
            bare = self._is(j, "verbs") or self.tags[j] == "AUX"
            transitive = self.tags[j] == "NOUN" and self._next(j) in ("DET", "PART")
            return TO if (bare and self.tags[j] != "PROPN") or transitive else None
        if self.tags[i] == "AUX" and before in ("DET", "ADP") and not self._is(at, "pronouns"):
            return None if self._is(at, "relatives") or at == 0 or after == "NOUN" else "NOUN"
        if self.tags[i] != "NOUN":
            return None
        past, participle = is_past(form, self.pack), self._is(i, "participles")
        gerund = has_ending(form, "gerund_endings", self.pack)
        if past and before == "NUM" and after == "NOUN" and self._before(at)[1] == "DET":
            return None  # "its 200-year-old thatched mill"
        if before == TO or (before == "AUX" and (past or participle or gerund)):
            return "VERB"
        if before == "AUX" and self._is(at, "modals"):
            return "VERB"
        if before == "PRON" and self._is(at, "subject_pronouns") and self._before(at)[1] != "AUX":
            return FINITE
        if before == RELATIVE or (self._is(at, "relatives") and before == "DET" and at > 0):
            if past or self._may_be_verb(i):
                return FINITE
        elif past and (before in _THINGS or (before in ("", "CCONJ") and i > 0)):
            return "VERB" if after == "ADP" and not (before or self._ends_aside(i)) else FINITE
        elif participle and before in (*_THINGS, "") and after in ("ADP", "ADV"):
            return "VERB"
        elif gerund and before not in ("DET", "NUM"):
            governs = after in ("DET", "PROPN", "PRON", "NUM", "PART") or not before
            governs = governs or (before == "PROPN" and self._is(at, "times"))
            known = self.words[i].stem in _verb_stems(self.pack)
            if governs or (known and after and not self._is(i + 1, "binding_prepositions")):
                return "VERB" if after != "AUX" or not before else None
        return None

    def _function_word(self, i: int) -> str | None:
        tag, before, after = self.tags[i], self._before(i)[1], self._next(i)
        if tag == "DET" and i > 0 and before not in ("ADP", "CCONJ"):
            if self._is(i, "relatives") and after in ("AUX", FINITE):
                return RELATIVE
            if self._is(i, "subordinators") and after:
                return "SCONJ"
        if tag == "DET" and after in ("", "AUX", FINITE, "ADP", "DET", TO):
            return None if self._is(i, "articles") else "PRON"
        if tag == "PART" and before not in ("VERB", FINITE, "PRON", "AUX"):
            return "ADP" if after in ("DET", "NUM", "ADP") else "NOUN"
        if tag == "ADV" and before == "DET" and after == "NOUN":
            return "NOUN"
        if tag != FINITE or before not in ("NOUN", "PROPN") or self._is(i, "speech_verbs"):
            return None
        # "Men held in the raid were freed": the clause has a better verb further on.
        if self._is(i, "thinking_verbs") or not self._verb_follows(i, ("AUX",)):
            return None
        return {"ADP": "VERB", TO: "VERB", "AUX": "VERB", "NOUN": "NOUN"}.get(after)

    def _verb_by_place(self, i: int) -> str | None:
        """Retag a word that could be a noun as the verb of a clause that has no other."""
        at, before = self._before(i)
        if not self._may_be_verb(i) or self._is(i + 1, "binding_prepositions"):
            return None
        if before == "CCONJ" and self._next(i) in ("DET", "PRON", "PART") and at > 0:
            return "VERB"
        if before not in _THINGS and (before or i == 0 or not self._next(i)):
            return None
        if self._is(i, "verbs") and not any(map(self._is_plural, range(i))):
            return None
        if self._is(i, "speech_verbs") and not self._has_verb(i):
            sure = not self._is(i, "incomplete") and self._next(i) not in ("AUX", FINITE, "ADP")
            if sure or self._next(i) in ("", "DET", "PRON", "SCONJ"):
                return FINITE
        if self._has_verb(i) or (self._next(i) == "NOUN" and self._may_be_verb(i + 1)):
            return None
        if not self._ahead(i) or self._verb_follows(i, ("AUX", FINITE)):
            return None
        return FINITE if before or not {"AUX", FINITE} & set(self.tags) else None

    def _verb_follows(self, i: int, tags: Sequence[str]) -> bool:
        """Tell whether one of `tags` comes later in what seems to be the same clause."""
        for k in self._ahead(i):
            joins = self.tags[k] == "CCONJ" and self._next(k) not in ("NOUN", "PROPN", "ADP")
            if joins or self._is(k, "subordinators") or self._is(k, "subject_pronouns"):
                break
            if self.tags[k] in tags:
                return True
        return False

    def _ends_aside(self, i: int) -> bool:
        """Tell whether the mark before `i` closes an aside that was opened before any verb."""
        first = next(k for k in range(1, i + 1) if self.words[k].after_punctuation or k == i)
        return first < i and not {"AUX", FINITE} & set(self.tags[:first])

    def _is_plural(self, i: int) -> bool:
        """Tell whether a word is plural, as the subject of a verb's bare form must be."""
        word = self.words[i]
        ending = has_ending(word.form, "plural_endings", self.pack) and self.tags[i] in _THINGS
        return ending or self._is(i, "plurals") or self.tags[i] == "CCONJ"

    def _has_verb(self, i: int) -> bool:
        """Tell whether the stretch that leads up to `i` has a finite verb."""
        for k in range(i - 1, -1, -1):
            if self.words[k + 1].after_punctuation or self.tags[k] in _OPENERS:
                return False
            if self.tags[k] in ("AUX", FINITE):
                return not self._is(k, "speech_verbs")
            if self.tags[k] == "VERB" and self._is(k, "speech_verbs"):
                return False
        return False

    def _opener(self, i: int) -> str | None:
        """Retag a preposition such as "after" as a subordinator if a verb follows."""
        if self.tags[i] == "ADP" and self._is(i, "subordinators") and self._next(i) != "ADP":
            verb_follows = any(self.tags[k] in ("AUX", FINITE) for k in self._ahead(i))
            return "SCONJ" if verb_follows and self._before(i)[1] != "ADP" else None
        return None
