"""One language, as the core and plugins see it."""

import importlib.util
import sys
from collections.abc import Collection, Iterable, Sequence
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

from .folding import folder
from .spec import Spec

_REMEMBERED_WORDS = 300_000


class Pack:
    """A language's splitter, tokenizer, stop list and stemmer. Get one from `load_pack`."""

    def __init__(self, spec: Spec, lineage: tuple[Path, ...], roots: tuple[Path, ...]) -> None:
        self.code = spec.code
        self.name = spec.name or spec.code
        self.folder = lineage[-1]
        self.spec = spec
        self.weights = Path(spec.weights) if spec.weights else None
        self._fold = folder(spec.words)
        self._lineage = lineage
        self._roots = roots
        self._known: dict[str, tuple[str, bool]] = {}
        self._lists: dict[str, frozenset[str]] = {}

    def __repr__(self) -> str:
        return f"<Pack {self.code}>"

    def split(self, text: str) -> list[Span]:
        """The spans of sentences and headings, in order, without the space around them."""
        spans, reached = [], 0
        for start, end in self._splitter(text):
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

    def tokenize(self, text: str) -> list[str]:
        """Words as written, without punctuation."""
        return list(self._tokenizer(text))

    def fold(self, word: str) -> str:
        """The form in which words are compared: composed, lower case, straight apostrophe."""
        return self._fold(word)

    def fold_all(self, words: Collection[str]) -> list[str]:
        """Each word folded. For many words this is several times as fast as `fold`."""
        folded = self._fold("\n".join(words)).split("\n")
        return folded if len(folded) == len(words) else list(map(self._fold, words))

    @cached_property
    def stop_words(self) -> frozenset[str]:
        """The stop list, folded."""
        return frozenset(self.fold_all(list(self._hook.holsum_stop_words(pack=self))))

    def analyse(self, words: Sequence[str]) -> list[tuple[str, bool]]:
        """For each word as written, its stem and whether it is a stop word."""
        known = self._known
        if len(known) > _REMEMBERED_WORDS:
            known = self._known = {}
        if new := list(set(words).difference(known)):
            folded = self.fold_all(new)
            stop_words = self.stop_words
            stems = self._stemmer(folded.copy())
            if len(stems) != len(new):
                raise PluginError(f"the {self.code} stemmer must give one stem for each word")
            for word, form, stem in zip(new, folded, stems, strict=True):
                known[word] = stem or form or word, form in stop_words or not form
        return list(map(known.__getitem__, words))

    def stem(self, words: Sequence[str]) -> list[str]:
        """The stems of words as written. None is empty."""
        return [stem for stem, _ in self.analyse(words)]

    def terms(self, text: str) -> list[str]:
        """The stems of a text's words, less its stop words."""
        return [stem for stem, stop in self.analyse(self.tokenize(text)) if not stop]

    def word_list(self, name: str) -> frozenset[str]:
        """The words and phrases under `lists: name:`, folded; empty if the pack has none."""
        if name not in self._lists:
            entries = self.spec.lists.get(name, ())
            self._lists[name] = frozenset(self.fold(" ".join(self.tokenize(e))) for e in entries)
        return self._lists[name]

    def opens_with(self, name: str, words: Sequence[str]) -> bool:
        """Whether `words` begin with an entry, of up to three words, of the list `name`."""
        entries, opening = self.word_list(name), ""
        for word in words[:3]:
            opening += self.fold(word)
            if opening in entries:
                return True
            opening += " "
        return False

    def read_corpus(self, path: Path, **how: Any) -> Iterable[Task] | None:
        """The tasks at `path`, if a reader for this language knows the layout."""
        tasks: Iterable[Task] | None = self._hook.holsum_corpus_reader(pack=self, path=path, **how)
        return tasks

    @cached_property
    def parser(self) -> Parser | None:
        """A function from sentences to their trees, if a plugin has one for this language."""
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
    """Import by path, since a folder such as `is` can't be named in an import statement."""
    name = f"{registry.PACK_MODULES}{crc32(bytes(file)):08x}"
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec is not None and spec.loader is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        raise registry.plugin_failure(str(file), error) from error
    return module
