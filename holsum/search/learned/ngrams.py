"""The occurrences of a text's unigrams and bigrams, and the features that predict their use."""

import numpy as np

from holsum._helpers.arrays import Floats, bincount, factorize, run_lengths
from holsum.search.weighting import position_decay
from holsum.text import Text

from .network import Features
from .sentence_features import title_terms

NGRAM_FEATURES = (
    *("k", "pair", "stop words", "sentence", "same sentence", "documents", "share of documents"),
    *("frequency", "frequency in budget", "frequency of rarer part", "early frequency"),
    *("expected", "expected of rarer part", "expected of commoner part"),
    *("in title", "in headings"),
)
"""Weights files store these names. docs/weights.md defines each."""


class NgramOccurrences:
    """Lists every occurrence of every unigram and bigram of stems in a text.

    The unigrams are numbered as in the text's vocabulary, and the bigrams after them. Occurrences
    are sorted by n-gram, and within one n-gram by falling probability of their sentences. The k-th
    occurrence stands for the event that a summary has the n-gram k times or more.

    Args:
        text: The text.
        probabilities: (sentences,), how likely a reference summary is to draw on each.
            A sentence with 0 is left out.
        words: The summary's length.
        position_weight: How much an early position counts.

    Attributes:
        ngram, sentence, k: (occurrences,), the n-gram, the sentence it is in, and its rank from 1.
        repeat: (occurrences,), how often the n-gram has come before in the same sentence.
        left, right: (n-grams,), the two stems of a bigram, or a unigram's stem twice.
    """

    def __init__(
        self, text: Text, probabilities: Floats, words: float, position_weight: float
    ) -> None:
        stems, sentences, size = text.word_stem, text.word_sentence, text.vocabulary_size
        if not probabilities.all():
            is_kept = (probabilities > 0)[sentences]
            stems, sentences = stems[is_kept], sentences[is_kept]
        bigram_starts = (sentences[1:] == sentences[:-1]).nonzero()[0]
        left, right = stems[bigram_starts], stems[bigram_starts + 1]
        bigrams, firsts = factorize(left * size + right)
        self.left = np.concatenate([np.arange(size), left[firsts]])
        self.right = np.concatenate([np.arange(size), right[firsts]])

        # One sort of n-gram and sentence, packed in one number, is far faster than a sort by two.
        likeliest, bits = (-probabilities).argsort(kind="stable"), len(text).bit_length()
        keys = np.concatenate([stems, bigrams + size]) << bits
        keys |= likeliest.argsort()[np.concatenate([sentences, sentences[bigram_starts]])]
        keys.sort()
        self.ngram, self.sentence = keys >> bits, likeliest[keys & (1 << bits) - 1]
        count, indices = len(self.left), np.arange(len(keys))
        frequency = np.bincount(self.ngram, minlength=count)
        self.k = indices - (frequency.cumsum() - frequency - 1).repeat(frequency)
        self.repeat = indices - np.repeat(*run_lengths(keys))

        def log_total(of_sentences: Floats) -> Floats:
            total: Floats = bincount(self.ngram, of_sentences[self.sentence], count) + 1e-4
            return np.log(total, out=total)

        self._text, self._log_probabilities = text, np.log(probabilities + 1e-3)
        self._compression = np.log(words / len(stems))
        self._frequency = np.log(np.maximum(frequency, 1))
        self._expected = log_total(probabilities)
        decay = position_decay(text, position_weight) * (probabilities > 0)
        self._early = log_total(decay * (words / float(decay @ text.lengths)))
        self._is_stop_word = text.counts.column_sizes == 0
        self._in_title = 0.5 * (title_terms(text) > 0)
        self._in_headings = np.log1p(bincount(self.ngram, text.is_heading[self.sentence], count))
        self._documents = np.ones(count, np.intp)
        if (documents := len(text.documents)) > 1:
            cells = np.sort(self.ngram * documents + text.sentence_document[self.sentence])
            self._documents = np.bincount(cells[run_lengths(cells)[0]] // documents)

    def __len__(self) -> int:
        return len(self.ngram)

    def features(self, batch: slice) -> Features:
        """Return the features of some occurrences. Counts are given as logarithms."""
        ngram, k = self.ngram[batch], np.log(self.k[batch])
        left, right = self.left[ngram], self.right[ngram]
        frequency, documents = self._frequency[ngram] - k, self._documents[ngram]
        expected = self._expected[left], self._expected[right]
        return {
            "k": k,
            "pair": ngram >= self._text.vocabulary_size,
            "stop words": 0.5 * self._is_stop_word[left] + 0.5 * self._is_stop_word[right],
            "sentence": self._log_probabilities[self.sentence[batch]],
            "same sentence": self.repeat[batch] > 0,
            "frequency": frequency,
            "frequency in budget": frequency + self._compression,
            "frequency of rarer part": np.minimum(self._frequency[left], self._frequency[right]),
            "early frequency": self._early[ngram] - k,
            "expected": self._expected[ngram] - k,
            "expected of rarer part": np.minimum(*expected),
            "expected of commoner part": np.maximum(*expected),
            "documents": np.log(documents),
            "share of documents": (documents - 1) / len(self._text.documents),
            "in title": self._in_title[left] + self._in_title[right],
            "in headings": self._in_headings[ngram],
        }
