"""Word bigrams, from the document and from a corpus that the user gives."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from holsum import HolsumError, Pack, Summarizer, Task, read_corpus

from ..syntax import Word, split_words


@dataclass(frozen=True)
class Bigrams:
    """Counts of folded words, and of pairs of them."""

    words: Counter[str] = field(default_factory=Counter)
    pairs: Counter[tuple[str, str]] = field(default_factory=Counter)

    @classmethod
    def of(cls, sentences: Iterable[Sequence[Word]]) -> "Bigrams":
        counts = cls()
        for sentence in sentences:
            forms = [word.form for word in sentence]
            counts.words.update(forms)
            counts.pairs.update(pairwise(forms))
        return counts

    def probability(self, first: str, second: str) -> float:
        """Return P(second | first), discounted so that one sighting is not a certainty."""
        return self.pairs[first, second] / (self.words[first] + 1)


class BigramCorpus:
    """Counts a corpus's bigrams when they are first needed, once for each language."""

    def __init__(self, path: str | Path) -> None:
        self._path = Path(path)
        self._counted: dict[str, Bigrams] = {}

    def counts(self, pack: Pack) -> Bigrams:
        if pack.code not in self._counted:
            self._counted[pack.code] = Bigrams.of(
                split_words(text[start:end], pack)
                for text in self._texts(pack)
                for start, end in pack.split(text)
            )
        return self._counted[pack.code]

    def _texts(self, pack: Pack) -> Iterator[str]:
        try:
            tasks = read_corpus(self._path, pack)
        except HolsumError:  # No corpus reader knows it, so it is a file or a folder of them.
            tasks = iter([Task("", Summarizer(pack).prepare(self._path).documents)])
        return (d if isinstance(d, str) else d.text for task in tasks for d in task.documents)
