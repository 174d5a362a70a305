"""From a source and options to a summary."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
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
from holsum.search.sections import extract_sections
from holsum.text import Text
from holsum.text.eligibility import checked_roles
from holsum.text.segmenting import segment

DEFAULT_METHOD = "holsum"


class Summarizer:
    """Checks options once, and then summarizes any number of texts with them.

    It can be shared between threads, and pickled for other processes. Give at most one budget:
    `words`, `sentences`, `ratio`, `chars`, `bytes` or `tokens`. With none, a summary has a fifth
    of the words and at most 250.

    Args:
        language: A code, a name or a `Pack`. None has each text's language detected.
        words: The most words.
        sentences: The number of sentences.
        ratio: The largest share of the text's words.
        chars: The most characters.
        bytes: The most bytes of UTF-8.
        tokens: The most tokens, as `tokenizer` counts them.
        tokenizer: A function from a string to its tokens or their number; or, with the `tokens`
            extra, a Hugging Face model's name or a `tokenizer.json`.
        min_length: The length to reach, in the budget's unit.
        method: The name of a method. The default is "holsum".
        seed: The seed for all that is random.
        roles: The roles of the sentences that may be chosen, such as `["prose", "caption"]`.
        raw: Use no stop list and no stemmer.
        drop_parentheses: Leave what is in parentheses out of the summary's text.
        join_connectives: Treat a sentence that opens on a connective as part of the one before.
        packs: Folders to look for packs in first.
        encoding: The encoding of files, when it is not to be detected.
        max_mb: The most megabytes of text to take in. The default is 100.
        column: The column of a CSV or TSV file that holds the text.
        **options: The method's own, such as `query`.

    Raises:
        UsageError: An option is unknown or wrong, or two don't go together.

    Example:
        >>> summarizer = holsum.Summarizer("en", method="answer", sentences=1)
        >>> text = summarizer.prepare("The mill opens in May. A ticket costs two pounds.")
        >>> print(summarizer.summarize(text, query="What do tickets cost?"))
        A ticket costs two pounds.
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
        tokens: int | None = None,
        tokenizer: Any = None,
        min_length: float | None = None,
        method: str | None = None,
        seed: int | None = None,
        roles: Iterable[str] | None = None,
        raw: bool = False,
        drop_parentheses: bool = False,
        join_connectives: bool = False,
        packs: Folders = None,
        encoding: str | None = None,
        max_mb: float | None = None,
        column: str | None = None,
        **options: Any,
    ) -> None:
        refuse_number(language, "sentences")
        self._length = Length.of(
            min_length,
            tokenizer,
            words=words,
            sentences=sentences,
            ratio=ratio,
            chars=chars,
            bytes=bytes,
            tokens=tokens,
        )
        self._packs, self._read_arguments = packs, (encoding, max_mb, column)
        with registry.blame_plugins():
            self._language = None if language is None else _pack_for((), language, packs)
            self._method = _choose_method(method, options)
            if any(option.name == "seed" for option in self._method.options):
                options["seed"] = seed
            self._given_options = options
            self._options = _resolve(self._method, options)
        self._text_options: dict[str, Any] = {
            "roles": checked_roles(self._method.roles if roles is None else roles),
            "raw": raw,
            "drop_parentheses": drop_parentheses,
            "join_connectives": join_connectives,
        }

    def __getstate__(self) -> dict[str, Any]:
        # A plugin's functions, and what it made of its options, may not pickle. Their names do.
        return vars(self) | {"_method": self._method.name, "_options": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._method = registry.find("holsum_methods", state["_method"], "method")
        self._options = _resolve(self._method, self._given_options)

    def prepare(self, source: Source | Text) -> Text:
        """Read, split and index a source, so that it can be summarized many times.

        Args:
            source: As for `summarize`. A `Text` is returned as it is.

        Returns:
            The source as a method sees it.

        Raises:
            HolsumError: The source can't be read, or has no words.
        """
        if isinstance(source, Text):
            return source
        with registry.blame_plugins():
            documents = read_source(source, *self._read_arguments)
            if not documents:
                raise UsageError("no text was given")
            if any(has_words(document.text) for document in documents):
                pack = _pack_for(documents, self._language, self._packs)
                text = Text(documents, pack, **self._text_options)
                if len(text.body):
                    return text
        others = " and the rest" if len(documents) > 1 else ""
        raise HolsumError(f"{documents[0].name}{others}: no words to summarize; check the input")

    def summarize(
        self, source: Source | Text, *, query: str | None = None, show_source: bool = False
    ) -> Summary:
        """Make one summary of a source. Calling the summarizer does the same.

        Args:
            source: As for the function `summarize`.
            query: A subject or question for this summary alone.
            show_source: End each line with the sentence's file and place.

        Returns:
            The summary.

        Raises:
            HolsumError: The source can't be read, or has no words.
            UsageError: The method takes no query.
        """
        options = self._options
        if query is not None:
            _choose_method(self._method.name, {"query": query})
            options = options | {"query": _resolve(self._method, {"query": query})["query"]}
        text = self.prepare(source)
        return extract(text, self._method, self._length, options, show_source).summary()

    __call__ = summarize

    def summarize_sections(
        self, source: Source | Text, *, show_source: bool = False
    ) -> list[tuple[tuple[str, ...], Summary]]:
        """Summarize each section of a source, as the function `summarize_sections` does.

        Args:
            source: As for the function `summarize`.
            show_source: End each line with the sentence's file and place.

        Returns:
            For each section in order, its headings and its summary.

        Raises:
            HolsumError: The source can't be read, or has no words.
        """
        text = self.prepare(source)
        return extract_sections(text, self._method, self._length, self._options, show_source)


def summarize(
    source: Source | Text,
    language: str | Pack | None = None,
    *,
    show_source: bool = False,
    **options: Any,
) -> Summary:
    """Make one summary of a text, a file, or several.

    Args:
        source: A `str`, which is always text; a `Path` to a file or folder; bytes; a file opened
            as binary; a `Document`; or a list of these. Or a `Text` from `Summarizer.prepare`.
        language: A code, a name or a `Pack`. None has it detected.
        show_source: End each line with the sentence's file and place.
        **options: The budget, the method and the rest, as for `Summarizer`.

    Returns:
        The summary.

    Raises:
        HolsumError: The source can't be read, or has no words.
        UsageError: An option is unknown or wrong.

    Example:
        >>> text = "The old tide mill will grind flour again in May. It shut in 1936."
        >>> print(holsum.summarize(text, sentences=1))
        The old tide mill will grind flour again in May.
    """
    return Summarizer(language, **options).summarize(source, show_source=show_source)


def summarize_sections(
    source: Source | Text,
    language: str | Pack | None = None,
    *,
    show_source: bool = False,
    **options: Any,
) -> list[tuple[tuple[str, ...], Summary]]:
    """Summarize each section or chapter, sharing one budget among them by their length.

    If the budget has no room for a sentence from each, the shortest are left out, with a note.
    With a query, so are those that share no term with it.

    Args:
        source: As for `summarize`. Of several documents, each is a section under its title.
        language: A code, a name or a `Pack`. None has it detected.
        show_source: End each line with the sentence's file and place.
        **options: The budget, the method and the rest, as for `Summarizer`.

    Returns:
        For each section in order, its headings and its summary. The headings are outermost first,
        and there are none for the text before the first heading.

    Raises:
        HolsumError: The source can't be read, or has no words.
        UsageError: An option is unknown or wrong.
    """
    return Summarizer(language, **options).summarize_sections(source, show_source=show_source)


def split(
    source: Source,
    language: str | Pack | None = None,
    *,
    packs: Folders = None,
    encoding: str | None = None,
    max_mb: float | None = None,
    column: str | None = None,
) -> list[Sentence]:
    """Split a source into sentences and headings. Only the space between them is left out.

    Args:
        source: As for `summarize`.
        language: A code, a name or a `Pack`. None has it detected.
        packs: Folders to look for packs in first.
        encoding: The encoding of files, when it is not to be detected.
        max_mb: The most megabytes of text to take in.
        column: The column of a CSV or TSV file that holds the text.

    Returns:
        The sentences in order, each with its role and place.

    Raises:
        HolsumError: The source can't be read.

    Example:
        >>> [sentence.text for sentence in holsum.split("Dr. Berg came. She left.", "en")]
        ['Dr. Berg came.', 'She left.']
    """
    with registry.blame_plugins():
        documents = read_source(source, encoding, max_mb, column)
        pack = _pack_for(documents, language, packs)
        return [s for n, document in enumerate(documents) for s in segment(document, n, pack)]


def refuse_number(language: object, keyword: str) -> None:
    """Catch a length that was given in the place of the language, and name its `keyword`."""
    if isinstance(language, Real):
        keyword = "ratio" if keyword == "sentences" and 0 < float(language) < 1 else keyword
        raise UsageError(f"{language} is not a language; for a length, write {keyword}={language}")


def _pack_for(documents: Sequence[Document], language: str | Pack | None, packs: Folders) -> Pack:
    if isinstance(language, Pack):
        return language
    return detect(documents, catalog(packs)) if language is None else catalog(packs).find(language)


def _resolve(method: Method, given: Mapping[str, Any]) -> dict[str, Any]:
    """Check a method's options. A misspelt one may have meant one of the summarizer's own."""
    keywords = Summarizer.__init__.__kwdefaults__ or ()
    return resolve_options(f"method {method.name}", method.options, given, keywords)


def _choose_method(name: str | None, options: Mapping[str, Any]) -> Method:
    """Find the named method, or else the default, unless only one other takes the options."""
    given = [option for option, value in options.items() if value is not None]
    methods_with = {option: _methods_with(option) for option in given}
    if name is None:
        with_all = (
            set(methods_with[given[0]]).intersection(*methods_with.values()) if given else set()
        )
        if given and not with_all and all(methods_with.values()):
            raise UsageError(f"no method takes {' and '.join(given)} together; leave one out")
        name = with_all.pop() if len(with_all) == 1 else DEFAULT_METHOD
    method: Method = registry.find("holsum_methods", name, "method")
    if method.uses_references:
        raise UsageError(f"method {name} needs human summaries; use it with evaluate")
    for option, methods in methods_with.items():
        if methods and name not in methods:
            raise UsageError(f"method {name} has no option {option!r}; use {' or '.join(methods)}")
    return method


def _methods_with(option: str) -> list[str]:
    methods = registry.offered("holsum_methods").values()
    return [method.name for method in methods if any(o.name == option for o in method.options)]
