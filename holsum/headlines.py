"""Headlines, by the methods that plugins offer."""

import unicodedata
from typing import Any

from holsum import registry
from holsum._helpers.threads import one_thread
from holsum._helpers.words import unwrap, word_spans
from holsum.contracts.method import HeadlineMethod
from holsum.contracts.options import resolve_options
from holsum.errors import HolsumError, PluginError
from holsum.io.sources import Source
from holsum.packs import Folders, Pack
from holsum.search.budget import Length
from holsum.summarizer import Summarizer

DEFAULT_HEADLINE_METHOD = "channel"
DEFAULT_BYTES = 75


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
    """One line of whole words, at most `bytes` long in composed UTF-8.

    `options` are the method's own. The other arguments are as for `Summarizer`.
    """
    limit = int(Length.of(bytes=DEFAULT_BYTES if bytes is None else bytes).amount)
    name = method or DEFAULT_HEADLINE_METHOD
    chosen: HeadlineMethod = registry.find("holsum_headline_methods", name, "headline method")
    with registry.blame_plugins():
        settings = resolve_options(f"method {name}", chosen.options, options)
        text = Summarizer(language, packs=packs, encoding=encoding, max_mb=max_mb).prepare(source)
        with one_thread():
            written = chosen.write(text, limit, **settings)
    if not isinstance(written, str):
        raise PluginError(f"headline method {name} must give a string")
    if line := _whole_words(unicodedata.normalize("NFC", unwrap(written)), limit):
        return line
    raise HolsumError(f"{text.documents[0].name}: no headline fits in {limit} bytes; allow more")


def _whole_words(line: str, limit: int) -> str:
    def fits(end: int) -> bool:
        return len(line[:end].encode(errors="surrogatepass")) <= limit

    ends = [len(line), *(end for _, end in word_spans(line[: 2 * limit + 1]))]
    return line[: max(filter(fits, ends), default=0)]
