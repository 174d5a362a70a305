"""Headlines, by the methods that plugins offer."""

import unicodedata
from collections.abc import Mapping
from math import inf
from typing import Any, NamedTuple

from holsum import registry
from holsum._helpers.threads import one_thread
from holsum._helpers.words import unwrap, word_spans
from holsum.contracts.method import HeadlineMethod
from holsum.contracts.options import resolve_options
from holsum.errors import HolsumError, PluginError, UsageError
from holsum.io.sources import Source
from holsum.packs import Folders, Pack
from holsum.search.budget import Length
from holsum.summarizer import Summarizer, refuse_number

DEFAULT_BYTES = 75
_HOOK = "holsum_headline_methods"


class Headline(NamedTuple):
    """Holds a headline, and the name of the method that wrote it."""

    text: str
    method: str


def headline(
    source: Source,
    language: str | Pack | None = None,
    method: str | None = None,
    bytes: int = DEFAULT_BYTES,
    *,
    packs: Folders = None,
    encoding: str | None = None,
    max_mb: float | None = None,
    **options: Any,
) -> str:
    """Write a headline: one line of whole words.

    Args:
        source: A text, a file, a `Document`, or a list of them.
        language: A code, name or `Pack`. None has it detected.
        method: A headline method's name. None takes the best one for the language, of those that
            have the given `options`.
        bytes: The most bytes of composed UTF-8.
        packs: Folders to look for packs in first.
        encoding: The encoding of text files, when it is not to be detected.
        max_mb: The most megabytes of text to take in. Default: 100.
        **options: The method's own options.

    Returns:
        The headline.

    Raises:
        UsageError: If the method, an option or the limit is wrong.
        HolsumError: If the source cannot be read, or no word of it fits.

    Example:
        >>> import holsum
        >>> holsum.headline("The council has closed the bridge. Repairs will take a year.", "en")
        'Council closed bridge'
    """
    refuse_number(language, "bytes")
    reading: dict[str, Any] = {"packs": packs, "encoding": encoding, "max_mb": max_mb}
    return write_headline(source, Summarizer(language, **reading), method, bytes, options).text


def write_headline(
    source: Source,
    reader: Summarizer,
    method: str | None,
    bytes: int | None,
    options: Mapping[str, Any],
) -> Headline:
    """Do the work of `headline` on a source that `reader` prepares, and name the method used."""
    limit = int(Length.of(bytes=DEFAULT_BYTES if bytes is None else bytes).amount)
    named = registry.find(_HOOK, method, "headline method") if method else None
    with registry.blame_plugins():
        text = reader.prepare(source)
        chosen: HeadlineMethod = named or _default_method(text.pack, options)
        settings = resolve_options(f"method {chosen.name}", chosen.options, options)
        with one_thread():
            written = chosen.write(text, limit, **settings)
    if not isinstance(written, str):
        raise PluginError(f"headline method {chosen.name} must give a string")
    if line := _whole_words(unicodedata.normalize("NFC", unwrap(written)), limit):
        return Headline(line, chosen.name)
    raise HolsumError(f"{text.documents[0].name}: no headline fits in {limit} bytes; allow more")


def _default_method(pack: Pack, options: Mapping[str, Any]) -> HeadlineMethod:
    """Choose the method with the highest preference for the pack, of those that take `options`."""
    given = {name for name, value in options.items() if value is not None}
    methods: list[HeadlineMethod] = [m for m in registry.offered(_HOOK).values() if m.preference]
    if not methods:
        raise UsageError("no plugin offers a default headline method; name a method")

    def rank(method: HeadlineMethod) -> tuple[int, float]:
        taken = given.intersection(option.name for option in method.options)
        return len(taken), method.preference(pack) if method.preference else -inf

    return max(methods, key=rank)


def _whole_words(line: str, limit: int) -> str:
    """Cut a line after the last word that fits in `limit` bytes."""

    def fits(end: int) -> bool:
        return len(line[:end].encode(errors="surrogatepass")) <= limit

    ends = [len(line), *(end for _, end in word_spans(line[: 2 * limit + 1]))]
    return line[: max(filter(fits, ends), default=0)]
