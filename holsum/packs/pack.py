"""The `Pack` class: one language's splitter, tokenizer, stop list and stemmer."""

import importlib.util
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any
from zlib import crc32

import pluggy

from holsum import registry
from holsum.contracts.document import Span
from holsum.contracts.parsing import Parser
from holsum.contracts.task import Task
from holsum.errors import PluginError

from .folding import make_fold
from .invisibles import split_ignoring_invisibles
from .marks import is_finished
from .spec import Spec

_CACHED_WORDS = 300_000
_LONGEST_PHRASE = 3
"""In words."""


class Pack:
    """A pack splits, tokenizes, filters and stems one language. Get one from `load_pack`.

    Attributes:
        code: The language's code, such as `sv`.
        name: Its name in English.
        folder: The folder that holds the pack's `pack.yaml`.
        spec: Its settings after `extends`, with the keys of `pack.yaml` as attributes.
        weights: The file of learned weights that the pack names, or None.

    Example:
        >>> holsum.load_pack("sv").terms("Bilarna och husen")
        ['bil', 'hus']
    """

    def __init__(self, spec: Spec, lineage: tuple[Path, ...], roots: tuple[Path, ...]) -> None:
        self.code = spec.code
        self.name = spec.name or spec.code
        self.folder = lineage[-1]
        self.spec = spec
        self.weights = Path(spec.weights) if spec.weights else None
        self._fold = make_fold(spec.words)
        self._marks = (*spec.sentences.marks, *spec.sentences.tight_marks)
        self._lineage = lineage
        self._roots = roots
        self._parent: Pack | None = None
        self._known: dict[str, tuple[str, bool]] = {}
        self._lists: dict[str, frozenset[str]] = {}

    def __repr__(self) -> str:
        return f"<Pack {self.code}>"

    @property
    def lineage(self) -> tuple["Pack", ...]:
        """Return this pack, then the one that it extends, and so on down to `und`."""
        return (self, *self._parent.lineage) if self._parent else (self,)

    def split(self, text: str) -> list[Span]:
        """Split a text into sentences and headings.

        Args:
            text: Plain text. Its lines may be hard-wrapped.

        Returns:
            The start and end of each, in order, without the space around it.

        Raises:
            PluginError: A plugin's splitter gave spans that overlap or lie outside the text.
        """
        spans, reached = [], 0
        for start, end in split_ignoring_invisibles(self._splitter, text):
            if not reached <= start <= end <= len(text):
                raise PluginError(
                    f"the {self.code} splitter gave the span {start}:{end};"
                    " spans must be in order, apart and inside the text"
                )
            reached = end
            if start < end and not (text[start].isspace() or text[end - 1].isspace()):
                spans.append((start, end))
            elif piece := text[start:end].lstrip():
                spans.append((end - len(piece), end - len(piece) + len(piece.rstrip())))
        return spans

    def is_finished(self, text: str) -> bool:
        """Tell whether a text ends as a sentence does.

        Args:
            text: A line or a sentence.

        Returns:
            Whether it ends on one of the pack's marks. Closing quotes, note numbers and emoji may
            follow the mark.
        """
        return is_finished(text, self._marks)

    def with_spaces(self, text: str) -> str:
        """Replace the pack's own word separators with spaces, as for `count_words`.

        Args:
            text: Any text.

        Returns:
            A text of the same length, with a space for each character in `words.separators`.
        """
        for separator in self.spec.words.separators or "":
            text = text.replace(separator, " ")
        return text

    def tokenize(self, text: str) -> list[str]:
        """Split a text into words.

        Args:
            text: A sentence, or any other text.

        Returns:
            The words as they are written, without punctuation.
        """
        return list(self._tokenizer(text))

    def fold(self, word: str) -> str:
        """Normalize a word to the form in which words are compared.

        Args:
            word: A word as it is written.

        Returns:
            The word composed (NFKC), in lower case, with a straight apostrophe, and changed as
            the pack's `words` section says.
        """
        return self._fold(word)

    def fold_all(self, words: Collection[str]) -> list[str]:
        """Fold many words, several times as fast as `fold` does one by one.

        Args:
            words: Words as they are written.

        Returns:
            The folded words, in the same order.
        """
        folded = self._fold("\n".join(words)).split("\n")
        return folded if len(folded) == len(words) else list(map(self._fold, words))

    @cached_property
    def stop_words(self) -> frozenset[str]:
        """Return the stop list, folded."""
        return frozenset(self.fold_all(list(self._hook.holsum_stop_words(pack=self))))

    def analyse(self, words: Sequence[str]) -> list[tuple[str, bool]]:
        """Stem words, and tell which are stop words.

        Args:
            words: Words as they are written.

        Returns:
            For each word, its stem and whether it is a stop word.

        Raises:
            PluginError: A plugin's stemmer did not give one stem for each word.
        """
        known = self._known
        if len(known) > _CACHED_WORDS:
            known = self._known = {}
        if new := list(set(words).difference(known)):
            known.update(zip(new, self._analyse_anew(new), strict=True))
        return list(map(known.__getitem__, words))

    def _analyse_anew(self, words: Sequence[str]) -> Iterator[tuple[str, bool]]:
        """Do as `analyse`, without its cache."""
        folded, stop_words = self.fold_all(words), self.stop_words
        stems = self._stemmer(folded.copy())
        if len(stems) != len(words):
            raise PluginError(f"the {self.code} stemmer must give one stem for each word")
        for word, form, stem in zip(words, folded, stems, strict=True):
            yield stem or form or word, form in stop_words or not form

    def stem(self, words: Sequence[str]) -> list[str]:
        """Stem words.

        Args:
            words: Words as they are written.

        Returns:
            One stem for each word. No stem is empty.
        """
        return [stem for stem, _ in self.analyse(words)]

    def terms(self, text: str) -> list[str]:
        """Find the terms of a text.

        Args:
            text: A sentence, or any other text.

        Returns:
            The stems of its words, in order, without the stop words.
        """
        return [stem for stem, stop in self.analyse(self.tokenize(text)) if not stop]

    def word_list(self, name: str) -> frozenset[str]:
        """Return one of the lists under `lists` in `pack.yaml`.

        Args:
            name: The list's key, such as `connectives`.

        Returns:
            Its words and phrases, folded, with one space between words. The set is empty if the
            pack has no such list.
        """
        if name not in self._lists:
            entries = self.spec.lists.get(name, ())
            self._lists[name] = frozenset(self.fold(" ".join(self.tokenize(e))) for e in entries)
        return self._lists[name]

    def phrase_length(self, name: str, forms: Sequence[str]) -> int:
        """Match the start of some words against a list of words and phrases.

        Args:
            name: The list's key under `lists`.
            forms: Words that are already folded. Only the first three are looked at.

        Returns:
            The number of words in the longest entry that `forms` begin with, or 0.

        Example:
            >>> holsum.load_pack("en").phrase_length("dangling", ["in", "fact", "it", "sank"])
            2
        """
        entries, phrase, longest = self.word_list(name), "", 0
        for length, form in enumerate(forms[:_LONGEST_PHRASE], 1):
            phrase += form
            if phrase in entries:
                longest = length
            phrase += " "
        return longest

    def opens_with(self, name: str, words: Sequence[str]) -> bool:
        """Tell whether some words begin with an entry of a list.

        Args:
            name: The list's key under `lists`.
            words: Words as they are written.

        Returns:
            Whether `phrase_length` finds an entry in the folded words.
        """
        return self.phrase_length(name, list(map(self._fold, words[:_LONGEST_PHRASE]))) > 0

    def read_corpus(self, path: Path, **how: Any) -> Iterable[Task] | None:
        """Read a corpus with the readers that serve this language.

        Args:
            path: The corpus's file or folder.
            **how: The other arguments of the `holsum_corpus_reader` hook.

        Returns:
            The corpus's tasks, or None if no reader knows its layout.
        """
        how = {"columns": {}, **how}
        tasks: Iterable[Task] | None = self._hook.holsum_corpus_reader(pack=self, path=path, **how)
        return tasks

    @cached_property
    def parser(self) -> Parser | None:
        """Return a function from sentences to their trees, or None if no plugin has one."""
        parser: Parser | None = self._hook.holsum_parser(pack=self)
        return parser

    @cached_property
    def _hook(self) -> pluggy.HookRelay:
        files = [folder / "plugin.py" for folder in self._lineage]
        modules = [_import(file) for file in files if file.is_file()]
        return registry.manager(*modules).hook if modules else registry.hooks()

    @cached_property
    def _splitter(self) -> Any:
        return self._hook.holsum_sentence_splitter(pack=self)

    @cached_property
    def _tokenizer(self) -> Any:
        return self._hook.holsum_tokenizer(pack=self)

    @cached_property
    def _stemmer(self) -> Any:
        return self._hook.holsum_stemmer(pack=self)


@cache
def _import(file: Path) -> object:
    """Import a `plugin.py` by its path, since an import statement can't name the folder `is`."""
    name = f"{registry.PACK_MODULES}{crc32(bytes(file)):08x}"
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec is not None and spec.loader is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        raise registry.plugin_failure(str(file), error) from error
    return module
