"""Every use of a word or of a pair of neighbouring words, and what tells its chance."""

import numpy as np

from holsum._helpers.arrays import Floats, bincount, factorize, run_lengths
from holsum.search.weighting import earliness
from holsum.text import Text

from .network import Features

GRAM = (
    *("k", "pair", "stop words", "sentence", "same sentence", "documents", "share of documents"),
    *("frequency", "frequency in budget", "frequency of rarer part", "early frequency"),
    *("expected", "expected of rarer part", "expected of commoner part"),
)


class Uses:
    """The uses of a text's grams: its stems, then its distinct pairs of stems.

    They are sorted by gram, and a gram's uses by their sentences' chances, falling. The k-th use
    stands for the event that a summary has the gram k times or more.

    Attributes:
        gram, sentence, k: (uses,)
        repeat: (uses,), how many uses of the same gram in the same sentence come before.
        left, right: (grams,), the stems of a pair, or a word's stem twice.
    """

    def __init__(self, text: Text, chances: Floats, words: float, position: float) -> None:
        stems, sentences, size = text.word_stem, text.word_sentence, text.vocabulary_size
        inner = (sentences[1:] == sentences[:-1]).nonzero()[0]
        left, right = stems[inner], stems[inner + 1]
        pairs, first_uses = factorize(left * size + right)
        self.left = np.concatenate([np.arange(size), left[first_uses]])
        self.right = np.concatenate([np.arange(size), right[first_uses]])

        # One sort of gram and sentence, packed in one number, is far faster than a sort by two.
        likeliest, bits = (-chances).argsort(kind="stable"), len(text).bit_length()
        keys = np.concatenate([stems, pairs + size]) << bits
        keys |= likeliest.argsort()[np.concatenate([sentences, sentences[inner]])]
        keys.sort()
        self.gram, self.sentence = keys >> bits, likeliest[keys & (1 << bits) - 1]
        (starts, frequency), each = run_lengths(self.gram), np.arange(len(keys))
        self.k = each - (starts - 1).repeat(frequency)
        self.repeat = each - np.repeat(*run_lengths(keys))

        self._text, self._chances = text, np.log(chances + 1e-3)
        self._compression = np.log(words / len(stems))
        self._frequency = np.log(frequency)
        self._expected = np.log(bincount(self.gram, chances[self.sentence], len(starts)) + 1e-4)
        early = earliness(text, position)
        early *= words / float(early @ text.lengths)
        self._early = np.log(bincount(self.gram, early[self.sentence], len(starts)) + 1e-4)
        self._stop = bincount(stems, text.word_is_term, size) == 0
        self._documents = np.ones(len(starts), np.intp)
        if (count := len(text.documents)) > 1:
            cells = np.sort(self.gram * count + text.sentence_document[self.sentence])
            self._documents = np.bincount(cells[run_lengths(cells)[0]] // count)

    def __len__(self) -> int:
        return len(self.gram)

    def features(self, part: slice) -> Features:
        gram, k = self.gram[part], np.log(self.k[part])
        left, right = self.left[gram], self.right[gram]
        frequency, documents = self._frequency[gram] - k, self._documents[gram]
        expected = self._expected[left], self._expected[right]
        return {
            "k": k,
            "pair": gram >= self._text.vocabulary_size,
            "stop words": 0.5 * self._stop[left] + 0.5 * self._stop[right],
            "sentence": self._chances[self.sentence[part]],
            "same sentence": self.repeat[part] > 0,
            "frequency": frequency,
            "frequency in budget": frequency + self._compression,
            "frequency of rarer part": np.minimum(self._frequency[left], self._frequency[right]),
            "early frequency": self._early[gram] - k,
            "expected": self._expected[gram] - k,
            "expected of rarer part": np.minimum(*expected),
            "expected of commoner part": np.maximum(*expected),
            "documents": np.log(documents),
            "share of documents": (documents - 1) / len(self._text.documents),
        }
