"""From a source and options to a summary."""

from collections.abc import Mapping, Sequence
from typing import Any

from holsum import registry
from holsum._helpers.words import has_words
from holsum.contracts.document import Document, Sentence
from holsum.contracts.method import Method
from holsum.contracts.options import resolve_options
from holsum.contracts.summary import Summary
from holsum.errors import HolsumError, UsageError
from holsum.io.sources import Source, read_source
from holsum.packs import Folders, Pack, catalog, detect
from holsum.search.budget import Length
from holsum.search.extraction import extract
from holsum.text import Text
from holsum.text.segmenting import segment

DEFAULT_METHOD = "holsum"


class Summarizer:
    """Options set up once, for many texts.

    Args:
        language: a code, name or alias; None has each text's detected.
        words, sentences, ratio, chars, bytes: the budget, at most one of them. With none, a fifth
            of the words and at most 250.
        min_length: the length to reach, in the budget's unit.
        method: a method's name.
        seed: for all that is random.
        raw: use no stop list and no stemmer.
        drop_parentheses: leave what is in parentheses out of `summary.text`.
        join_connectives: treat a sentence that opens on a connective as part of the one before.
        packs: folders to look for packs in first.
        encoding: of files, when it is not to be detected.
        max_mb: the most megabytes of text to take in. Default: 100.
        options: the method's own.
    """

    def __init__(
        self,
        language: str | Pack | None = None,
        *,
        words: int | None = None,
        sentences: int | None = None,
        ratio: float | None = None,
        chars: int | None = None,
        bytes: int | None = None,
        min_length: float | None = None,
        method: str | None = None,
        seed: int | None = None,
        raw: bool = False,
        drop_parentheses: bool = False,
        join_connectives: bool = False,
        packs: Folders = None,
        encoding: str | None = None,
        max_mb: float | None = None,
        **options: Any,
    ) -> None:
        self._length = Length.of(
            min_length, words=words, sentences=sentences, ratio=ratio, chars=chars, bytes=bytes
        )
        self._language, self._packs = language, packs
        self._encoding, self._max_mb = encoding, max_mb
        self._preparation = {
            "raw": raw,
            "drop_parentheses": drop_parentheses,
            "join_connectives": join_connectives,
        }
        with registry.blame_plugins():
            if isinstance(language, str):
                self._language = catalog(packs).find(language)
            self._method = _choose_method(method, options)
            if any(option.name == "seed" for option in self._method.options):
                options["seed"] = seed
            own = Summarizer.__init__.__kwdefaults__ or ()
            self._options = resolve_options(
                f"method {self._method.name}", self._method.options, options, own
            )

    def prepare(self, source: Source) -> Text:
        """The source as a method sees it."""
        with registry.blame_plugins():
            documents = read_source(source, self._encoding, self._max_mb)
            if not documents:
                raise UsageError("no text was given")
            if any(has_words(document.text) for document in documents):
                pack = _pack_for(documents, self._language, self._packs)
                text = Text(documents, pack, **self._preparation)
                if len(text.body):
                    return text
        others = " and the rest" if len(documents) > 1 else ""
        raise HolsumError(f"{documents[0].name}{others}: no words to summarize; check the input")

    def summarize(self, source: Source) -> Summary:
        return extract(self.prepare(source), self._method, self._length, self._options).summary()

    __call__ = summarize


def summarize(source: Source, language: str | Pack | None = None, **options: Any) -> Summary:
    """One summary of a text, a file, or a list of either. `Summarizer` has the options."""
    return Summarizer(language, **options).summarize(source)


def split(
    source: Source,
    language: str | Pack | None = None,
    *,
    packs: Folders = None,
    encoding: str | None = None,
    max_mb: float | None = None,
) -> list[Sentence]:
    """Every sentence and heading. Nothing but the space between them is left out."""
    with registry.blame_plugins():
        documents = read_source(source, encoding, max_mb)
        pack = _pack_for(documents, language, packs)
        return [s for n, document in enumerate(documents) for s in segment(document, n, pack)]


def _pack_for(documents: Sequence[Document], language: str | Pack | None, packs: Folders) -> Pack:
    if isinstance(language, Pack):
        return language
    return detect(documents, catalog(packs)) if language is None else catalog(packs).find(language)


def _choose_method(name: str | None, options: Mapping[str, Any]) -> Method:
    """Without a name: the default, unless the options belong to just one other method."""
    given = [option for option, value in options.items() if value is not None]
    takers = {option: _takers(option) for option in given}
    if name is None:
        fitting = set(takers[given[0]]).intersection(*takers.values()) if given else set()
        if given and not fitting and all(takers.values()):
            raise UsageError(f"no method takes {' and '.join(given)} together; leave one out")
        name = fitting.pop() if len(fitting) == 1 else DEFAULT_METHOD
    method: Method = registry.find("holsum_methods", name, "method")
    for option, methods in takers.items():
        if methods and name not in methods:
            raise UsageError(f"method {name} has no option {option!r}; use {' or '.join(methods)}")
    return method


def _takers(option: str) -> list[str]:
    methods = registry.offered("holsum_methods").values()
    return [method.name for method in methods if any(o.name == option for o in method.options)]
