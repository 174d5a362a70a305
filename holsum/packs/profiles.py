"""Character n-gram profiles of languages, and a naive Bayes classifier over them.

A word's features are its character 1-, 3- and 4-grams and the word itself, hashed into 65,536
buckets. A profile gives its commonest buckets a weight, log(1 + p / floor), in sixteenths of a nat.
The features and the hash are a stored format: change `FORMAT` with them.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any
from unicodedata import normalize
from zipfile import BadZipFile
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from holsum.errors import HolsumError

FILE = "profile.npz"
FORMAT = 1

_BUCKETS = 1 << 16
_KEPT = 7000
"""Buckets that a profile keeps."""
_FLOOR = 3e-6
"""The probability of a feature that a profile does not hold."""
_SCALE = 16
_MULTIPLIER = np.uint32(2654435761)
"""Knuth's constant for multiplicative hashing."""
NAME_WEIGHT = 0.25
"""How much a word with a capital counts. Names say little of the language around them."""

_LATIN = "A-Za-z\xc0-\xd6\xd8-\xf6\xf8-\u02af\u1e00-\u1eff"
_LATIN_WORD = re.compile(f"[{_LATIN}][{_LATIN}\u0300-\u036f']*")
_OTHER_WORD = (
    "[^\0-\u036f\u1e00-\u1eff\u2000-\u2bff\u3000-\u303f\ud800-\uf8ff\ufe00-\ufe0f\U0001f000-\U0001ffff"
    # The punctuation of Arabic, Indic, Ethiopic, Tibetan and Burmese script.
    "\u060c\u061b\u061f\u06d4\u0964\u0965\u1361-\u1368\u0f0b-\u0f14\u104a\u104b\ufeff\ufffd]+"
)
_CYRILLIC = "[а-џ]"
_HOMOGLYPHS = f"(?<={_CYRILLIC})[aeojcpxy]+|(?<![aeojcpxy])[aeojcpxy]++(?={_CYRILLIC})"
"""Latin letters that are typed for the Cyrillic ones that they look like."""
_TO_CYRILLIC = str.maketrans("aeojcpxy", "аеојсрху")


@dataclass(frozen=True, eq=False)
class Profile:
    """A profile holds what tells one language, in one script, from others.

    Attributes:
        code: The code of the language's pack.
        is_latin: Whether it is of Latin words or of those in any other script.
        prior: The log prior of the language in nats, above that of the rarest.
        typical: The mean weight of a feature in text that the profile was not built from.
        buckets, weights: The buckets that it keeps, and the weight of each.
    """

    code: str
    is_latin: bool
    prior: float
    typical: float
    buckets: NDArray[np.uint16]
    weights: NDArray[np.uint8]


def words_by_script(text: str) -> tuple[list[str], list[str]]:
    """Return a text's runs of Latin letters, and its runs of any other letters."""
    if text.isascii():
        return _LATIN_WORD.findall(text), []
    text = normalize("NFKC", text)
    for apostrophe in "’‘ʼʻ":
        text = text.replace(apostrophe, "'")
    if re.search(_CYRILLIC, text):
        text = re.sub(_HOMOGLYPHS, lambda found: found[0].translate(_TO_CYRILLIC), text)
    return _LATIN_WORD.findall(text), re.findall(_OTHER_WORD, text)


def _features(words: Sequence[str]) -> tuple[NDArray[Any], NDArray[np.intp]]:
    """Return the bucket of each feature of some words, and the number of the word it is from."""
    line = f" {' '.join(words).lower()} "
    characters = np.frombuffer(line.encode("utf-32-le"), np.uint32)
    is_letter = characters != ord(" ")
    word = (~is_letter).cumsum() - 1
    hashes = [characters * _MULTIPLIER]
    for n in 1, 2, 3:
        shorter = hashes[-1][:-1]
        hashes.append(((shorter ^ (shorter >> 15)) + characters[n:]) * _MULTIPLIER)
    # An n-gram may begin or end with a space, but not reach into the next word.
    inside_3, inside_4 = is_letter[1:-1], is_letter[1:-2] & is_letter[2:-1]
    whole = np.fromiter(map(crc32, line.encode().split()), np.uint32, len(words))
    features = hashes[0][is_letter], hashes[2][inside_3], hashes[3][inside_4], whole
    owners = word[is_letter], word[:-2][inside_3], word[:-3][inside_4], np.arange(len(words))
    return np.concatenate(features) >> 16, np.concatenate(owners)


def build_profile(code: str, counts: Mapping[str, float], prior: float = 0) -> Profile | None:
    """Build a profile from how often each word is written, or return None if none has letters."""
    by_script: tuple[dict[str, float], ...] = {}, {}
    for written, count in counts.items():
        for totals, words in zip(by_script, words_by_script(written), strict=True):
            for word in words:
                weight = NAME_WEIGHT if word[0].isupper() else 1
                totals[word.lower()] = totals.get(word.lower(), 0) + weight * count
    latin, other = (sum(len(word) * n for word, n in totals.items()) for totals in by_script)
    if not latin + other:
        return None
    is_latin = latin > 2 * other
    totals = by_script[not is_latin]
    buckets, owners = _features(list(totals))
    uses: NDArray[Any] = np.array(list(totals.values()))[owners]
    seen = np.bincount(buckets, uses, _BUCKETS)
    kept = np.sort(np.argsort(-seen, kind="stable")[: min(_KEPT, np.count_nonzero(seen))])

    def weight_of(count: NDArray[Any]) -> Any:
        return np.log1p(count / (uses.sum() * _FLOOR))

    # Leave-one-out: each use of a word is weighed as if the corpus had lacked it.
    left_out = weight_of(np.maximum(seen[buckets] - np.minimum(uses, 1), 0))
    typical = float(np.average(left_out * np.isin(buckets, kept), weights=uses))
    weights = np.round(_SCALE * weight_of(seen[kept])).astype(np.uint8)
    return Profile(code, is_latin, prior, max(typical, 1), kept.astype(np.uint16), weights)


def write_profiles(profiles: Sequence[Profile], file: IO[bytes]) -> None:
    """Write profiles as a NumPy archive. It is not compressed, since it is read at every start."""
    np.savez(
        file,
        format=FORMAT,
        codes=[profile.code for profile in profiles],
        facts=[(p.is_latin, p.prior, p.typical, len(p.buckets)) for p in profiles],
        buckets=np.concatenate([profile.buckets for profile in profiles]),
        weights=np.concatenate([profile.weights for profile in profiles]),
    )


def read_profiles(path: Path) -> list[Profile]:
    """Read the profiles that `write_profiles` wrote."""
    try:
        with path.open("rb") as file, np.load(file) as archive:
            if archive["format"] > FORMAT:
                raise HolsumError(f"{path}: its format is newer than this holsum; upgrade holsum")
            facts = archive["facts"]
            ends = facts[:-1, 3].cumsum().astype(int)
            buckets = np.split(archive["buckets"].astype(np.uint16, copy=False), ends)
            weights = np.split(archive["weights"].astype(np.uint8, copy=False), ends)
            rows = zip(archive["codes"].tolist(), facts.tolist(), buckets, weights, strict=True)
            return [Profile(code, bool(f[0]), f[1], f[2], b, w) for code, f, b, w in rows]
    except (OSError, EOFError, BadZipFile, LookupError, TypeError, ValueError) as error:
        remedy = "delete it, or write it again with `holsum languages new`"
        raise HolsumError(f"{path}: not a language profile; {remedy}") from error


class Classifier:
    """Scores words against the profiles of one kind of script."""

    def __init__(self, profiles: Iterable[Profile]) -> None:
        self.profiles = list(profiles)
        self.priors = np.array([profile.prior for profile in self.profiles])
        self._weights = np.zeros((_BUCKETS, len(self.profiles)), np.uint8)
        for column, profile in enumerate(self.profiles):
            self._weights[profile.buckets, column] = profile.weights

    def score(self, words: Sequence[str]) -> tuple[NDArray[np.float64], int]:
        """Return each profile's log-likelihood above the floor, and the number of features."""
        buckets, _ = _features(words)
        return self._weights.take(buckets, 0).sum(0, np.uint32) / _SCALE, len(buckets)
