"""The plugin of last resort: it answers each language hook from the pack's YAML."""

from ..errors import HolsumError, suggestion
from ..hookspecs import Splitter, Stemmer, Tokenizer, hookimpl
from ..words import find_words
from .pack import Pack
from .sentences import SentenceSplitter
from .stemming import stemmer


@hookimpl
def holsum_sentence_splitter(pack: Pack) -> Splitter:
    return SentenceSplitter(pack)


@hookimpl
def holsum_tokenizer() -> Tokenizer:
    return find_words


@hookimpl
def holsum_stop_words(pack: Pack) -> set[str]:
    settings = pack.spec.stop_words
    words = set(settings.add)
    if code := settings.stopwordsiso:
        import stopwordsiso

        if not stopwordsiso.has_lang(code):
            remedy = suggestion(code, stopwordsiso.langs())
            raise HolsumError(f"{pack.folder}: stopwordsiso has no list {code!r}; {remedy}")
        words |= stopwordsiso.stopwords(code)
    return set(map(pack.fold, words)) - set(map(pack.fold, settings.keep))


@hookimpl
def holsum_stemmer(pack: Pack) -> Stemmer:
    if name := pack.spec.stemmer.snowball:
        from Stemmer import algorithms

        if name not in algorithms():
            remedy = suggestion(name, algorithms())
            raise HolsumError(f"{pack.folder}: Snowball has no stemmer {name!r}; {remedy}")
    return stemmer(pack.spec.stemmer, pack.fold)
