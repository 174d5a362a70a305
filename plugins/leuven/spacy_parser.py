"""spaCy as a parser, for any language that has one of its models installed."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from typing import Any

from holsum import HolsumError, Pack, Token


def parser_for(pack: Pack) -> Callable[[Sequence[str]], Iterator[list[Token]]] | None:
    """Of several models for the language the smallest is used, since it loads fastest."""
    codes = {pack.code.partition("-")[0], pack.spec.extends}
    models = [n for n in entry_points(group="spacy_models").names if n.partition("_")[0] in codes]
    if not models or not find_spec("spacy"):
        return None
    model = min(models, key=lambda name: (not name.endswith("_sm"), name))

    def parse(sentences: Sequence[str]) -> Iterator[list[Token]]:
        nlp = _load(model)
        documents = (_one_sentence(nlp, sentence) for sentence in sentences)
        for parsed in nlp.pipe(documents, batch_size=64):
            yield [Token(t.text, t.idx, t.pos_, t.head.i, t.dep_, t.ent_type_) for t in parsed]

    return parse


def _one_sentence(nlp: Any, sentence: str) -> Any:
    """Tokens that spaCy will not split into sentences again. It refuses lone surrogates."""
    document = nlp.make_doc(sentence.encode(errors="replace").decode())
    for token in document[1:]:
        token.is_sent_start = False
    return document


@cache
def _load(model: str) -> Any:
    try:
        import spacy

        return spacy.load(model, exclude=["lemmatizer"])
    except (ImportError, OSError, ValueError) as error:
        cause = " ".join(str(error).split())
        raise HolsumError(f"spaCy cannot load {model} ({cause}); try --no-parse") from error
