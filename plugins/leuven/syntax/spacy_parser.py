"""spaCy as a parser, for any language that has one of its models installed."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from holsum import HolsumError, Pack, Token


def parser_for(pack: Pack) -> Callable[[Sequence[str]], Iterator[list[Token]]] | None:
    """Return a parser for the pack's language, or None if no usable model is installed.

    Of several models the smallest is used, since it loads fastest.
    """
    codes = {own.code.partition("-")[0] for own in pack.lineage}
    installed = entry_points(group="spacy_models").names
    models = [
        name for name in installed if name.partition("_")[0] in codes and _is_understood(name)
    ]
    if not models or not find_spec("spacy"):
        return None
    model = min(models, key=lambda name: (not name.endswith("_sm"), name))

    def parse(sentences: Sequence[str]) -> Iterator[list[Token]]:
        nlp = _load(model)
        documents = (_one_sentence(nlp, sentence) for sentence in sentences)
        for parsed in nlp.pipe(documents, batch_size=64):
            yield [Token(t.text, t.idx, t.pos_, t.head.i, t.dep_, t.ent_type_) for t in parsed]

    return parse


def _is_understood(model: str) -> bool:
    """Tell from a model's own list of labels, without loading it, whether `Token` allows them.

    Universal Dependencies and spaCy's English scheme both have `nsubj`. The German models use
    TIGER's labels, in which the rules here would find no subject.
    """
    if not (spec := find_spec(model)) or not spec.origin:
        return False
    try:
        meta = json.loads(Path(spec.origin).with_name("meta.json").read_bytes())
    except (OSError, ValueError):
        return False
    return "nsubj" in meta.get("labels", {}).get("parser", ())


def _one_sentence(nlp: Any, sentence: str) -> Any:
    """Tokenize so that spaCy does not split the sentence again. It refuses lone surrogates."""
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
