"""The default answer to each language hook, built from the pack's YAML."""

from collections.abc import Iterable

from holsum._helpers.words import find_words
from holsum.errors import HolsumError, suggestion
from holsum.hookspecs import Splitter, Stemmer, Tokenizer, hookimpl

from .pack import Pack
from .sentences import SentenceSplitter
from .spec import FILE
from .stemming import make_stemmer


@hookimpl
def holsum_sentence_splitter(pack: Pack) -> Splitter:
    """Return the rule-based splitter."""
    return SentenceSplitter(pack)


@hookimpl
def holsum_tokenizer(pack: Pack) -> Tokenizer:
    """Return ICU's word tokenizer, which also parts words at the pack's own separators."""
    if pack.spec.words.separators:
        return lambda text: find_words(pack.with_spaces(text))
    return find_words


@hookimpl
def holsum_stop_words(pack: Pack) -> set[str]:
    """Return the pack's stop words and those of stopwordsiso, less those that it keeps."""
    settings = pack.spec.stop_words
    words = {*settings.common, *settings.add}
    if code := settings.stopwordsiso:
        import stopwordsiso

        _require(pack, "stop_words.stopwordsiso", code, stopwordsiso.langs())
        words |= stopwordsiso.stopwords(code)
    return set(pack.fold_all(words)).difference(pack.fold_all(settings.keep))


@hookimpl
def holsum_stemmer(pack: Pack) -> Stemmer:
    """Return the stemmer that the pack's settings describe."""
    if name := pack.spec.stemmer.snowball:
        from Stemmer import algorithms

        _require(pack, "stemmer.snowball", name, algorithms())
    return make_stemmer(pack.spec.stemmer, pack.fold)


def _require(pack: Pack, key: str, name: str, known: Iterable[str]) -> None:
    if name not in known:
        remedy = suggestion(name, known)
        raise HolsumError(f"{pack.folder / FILE}: `{key}: {name}` is not known; {remedy}")
