"""Language detection: by n-gram profiles, then by stop lists for the packs that have none."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from math import sqrt

from holsum._helpers.notes import note
from holsum._helpers.words import has_words
from holsum.contracts.document import Document

from .catalog import Catalog
from .pack import Pack
from .profiles import FILE, NAME_WEIGHT, Classifier, Profile, read_profiles, words_by_script
from .spec import GENERIC

BUILT_IN_PROFILES = "profiles.npz"

_SHORT_SAMPLE, _LONG_SAMPLE = 700, 4000
"""Characters that are looked at first, and those that are if the first leave a doubt."""
_PIECES = 10
_TELLING = 500
"""Characters that it takes to be sure of one document."""
_ENOUGH_WORDS = 30
"""With this many words in lower case, those with a capital are left out."""
_FEW_WORDS = 8
"""Overlapping n-grams overstate what a few words show, so priors count 1 + this / words² times."""
_OWN_PRIOR = 8
"""The log prior of a user's own pack, which is that of a common language."""

_SURE_FIT, _SURE_MARGIN = 0.1, 60
"""With less of either, the longer sample is read."""
_NEAR_FIT = -0.08
"""Above this, a language that fails narrowly is tried by its stop list."""

# Catalogs with no profiles of their own share the built-in ones, and the tables made of them.
_read_once = cache(read_profiles)
_build_once = lru_cache(maxsize=4)(Classifier)


@dataclass(frozen=True)
class _Guess:
    """Holds the likeliest language of a sample.

    Attributes:
        margin: Its log odds against the next language.
        fit: How far the text is above the least fit to that language. Below 0 it is in another.
    """

    code: str
    margin: float
    fit: float


def detect(documents: Sequence[Document], catalog: Catalog) -> Pack:
    """Return the pack that fits the text best, or the generic one with a note."""
    pack = best_fit(documents, catalog)
    if pack.code == GENERIC and any(has_words(document.text) for document in documents):
        note(
            f"{documents[0].name}: no pack claims this language, so the generic one is used;"
            " name it with -l"
        )
    elif len(documents) > 1:
        _note_other_languages(documents, pack, catalog)
    return pack


def _note_other_languages(documents: Sequence[Document], pack: Pack, catalog: Catalog) -> None:
    """Try a few of the documents alone, and note the first that is in another language."""
    telling = [document for document in documents if len(document.text) >= _TELLING]
    for document in telling[:: len(telling) // 4 + 1]:
        if (own := best_fit([document], catalog)).code not in (pack.code, GENERIC):
            note(
                f"{document.name}: it seems to be in {own.name} but is read as {pack.name};"
                " summarize each language on its own"
            )
            return


def best_fit(documents: Sequence[Document], catalog: Catalog) -> Pack:
    """Return the pack that fits the text best, or the generic one."""
    detector = _detector(catalog)
    sample = _sample(documents, _SHORT_SAMPLE)
    guess = detector.guess(sample)
    if guess.fit < _SURE_FIT or guess.margin < _SURE_MARGIN:
        sample = _sample(documents, _LONG_SAMPLE)
        guess = detector.guess(sample)
        if guess.fit < 0:
            guess = detector.guess_majority(sample) or guess
    if guess.fit >= 0:
        pack, voters = catalog.find(guess.code), detector.unprofiled
    else:
        # Text that is unlike a profile's corpus may still be known by its stop words.
        near = [catalog.find(guess.code)] if guess.fit > _NEAR_FIT else []
        pack, voters = catalog.find(GENERIC), [*near, *detector.own_packs]
    if not voters:
        return pack
    from .voting import vote

    return vote(_sample(documents, _LONG_SAMPLE), voters, pack)


def _sample(documents: Sequence[Document], length: int) -> str:
    """Take pieces from all over the text, since an abstract may be in another language."""
    texts = [document.text for document in documents[:: len(documents) // _PIECES + 1]]
    if sum(map(len, texts)) <= length:
        return " ".join(texts)
    each = _PIECES // len(texts)
    size, pieces = length // (each * len(texts)), []
    for text in texts:
        step = max(size, len(text) // each + 1)
        for start in range(0 if step == size else (step - size) // 2, len(text), step):
            piece = text[start : start + size]
            # The words at its ends may be cut.
            pieces.append(" ".join(piece.split()[1:-1]) if piece.count(" ") > 3 else piece)
    return " ".join(pieces)


class _Detector:
    """Holds the profiles of a catalog's packs. It parses no built-in pack's YAML."""

    def __init__(self, catalog: Catalog) -> None:
        self._profiles = list(_read_once(catalog.built_in / BUILT_IN_PROFILES))
        self.own_packs: list[Pack] = []
        self.unprofiled: list[Pack] = []
        for pack in catalog.packs_beyond({profile.code for profile in self._profiles}):
            with catalog.skipping(pack.folder):
                if pack.stop_words:
                    self.own_packs.append(pack)
                    self.unprofiled += [] if (pack.folder / FILE).is_file() else [pack]
                if (pack.folder / FILE).is_file():
                    own = read_profiles(pack.folder / FILE)
                    self._profiles += (replace(p, code=pack.code, prior=_OWN_PRIOR) for p in own)
        self._classifier = cache(
            lambda is_latin: _build_once(tuple(p for p in self._profiles if p.is_latin == is_latin))
        )

    def guess_majority(self, text: str) -> _Guess | None:
        """Return the language of most of a text, if it and that of the rest are both known."""
        words = text.split()
        parts: dict[str, list[str]] = defaultdict(list)
        size = max(_ENOUGH_WORDS // 2, len(words) // _PIECES)
        for start in range(0, len(words), size):
            piece = words[start : start + size]
            parts[self.guess(" ".join(piece)).code] += piece
        largest = sorted(parts.values(), key=len, reverse=True)[:2]
        guesses = [self.guess(" ".join(part)) for part in largest]
        is_bilingual = len(guesses) == 2 and all(g.fit > _SURE_FIT for g in guesses)
        return guesses[0] if is_bilingual else None

    def guess(self, text: str) -> _Guess:
        """Return the likeliest language of a text.

        Other scripts borrow Latin names and terms far more than Latin borrows theirs. So they win
        a tie, and win with a fifth of the words if the Latin ones make no language.
        """
        latin, other = words_by_script(text)
        if not other:
            return self._classify(latin, is_latin=True)
        borrowed = sum(1 if word.islower() else NAME_WEIGHT for word in latin)
        native = sum(map(_words_in_run, other))
        if native < borrowed:
            guess = self._classify(latin, is_latin=True)
            is_prose = guess.fit >= 0 and sum(map(str.islower, latin)) > 2
            if is_prose or 4 * native < borrowed:
                return guess
        return self._classify(other, is_latin=False)

    def _classify(self, words: list[str], is_latin: bool) -> _Guess:
        if not words:
            return _Guess(GENERIC, 0, -1)
        classifier = self._classifier(is_latin)
        plain = [word for word in words if not word[0].isupper()]
        if len(plain) < _ENOUGH_WORDS and words[0][0].isupper():
            plain.append(words[0])  # The first word has its capital from the sentence.
        if 4 * len(plain) < len(words):
            plain = words  # A text in capitals, or a title.
        scores, features = classifier.score(plain)
        count = len(words) if is_latin else max(sum(map(_words_in_run, words)), 1)
        posterior = scores + classifier.priors * (1 + _FEW_WORDS / count**2)
        if len(plain) < min(_ENOUGH_WORDS, len(words)):
            posterior += NAME_WEIGHT * classifier.score([w for w in words if w[0].isupper()])[0]

        ranking = posterior.argsort()[::-1].tolist()
        best = ranking[0]
        profile = classifier.profiles[best]
        second = next(i for i in ranking if classifier.profiles[i].code != profile.code)
        likelihood = scores[best] / (features * profile.typical)
        lead = 1 - scores[ranking[4]] / max(scores[best], 1)
        fit = _fit(profile, likelihood, lead, features * min(1, 4 * len(set(plain)) / len(plain)))
        return _Guess(profile.code, posterior[best] - posterior[second], fit)


def _words_in_run(run: str) -> float:
    """Estimate the words in a run of letters, which may be of a script without spaces."""
    if run > "\u3000":
        return max(1, len(run) / 2)
    return max(1, len(run) / 6) if len(run) > 1 else 0.5  # A lone letter may be a symbol.


def _fit(profile: Profile, likelihood: float, lead: float, features: float) -> float:
    """Return a number that is below 0 if a text is only nearest to a language, and not in it.

    The thresholds were set on the Universal Declaration of Human Rights in 528 translations.

    Args:
        profile: The likeliest language.
        likelihood: The text's score, as a share of what is typical of that language.
        lead: The share of its score by which it leads the fifth language. Text in an unknown
            language is about as near to many.
        features: The number of features, less endless repeats. A short text is allowed more.
    """
    slack = 4.5 / sqrt(features)
    if profile.is_latin:
        return likelihood + lead + slack + 0.008 * profile.prior - 1.19
    if lead > 0.7:  # The script is this language's own.
        return likelihood - 0.5 + min(slack, 0.25)
    # An unknown script meets each profile only through collisions of the hash.
    return min(likelihood + lead / 2 + slack - 1.07, likelihood - 0.25)


@lru_cache(maxsize=8)
def _detector(catalog: Catalog) -> _Detector:
    return _Detector(catalog)
