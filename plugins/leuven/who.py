"""Summaries that answer "Who is X?": a row of filters, and then covering."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from holsum import Budget, HolsumError, Text, UsageError

from .covering import medoids, sweep_of
from .mentions import Kind, Mention, Name, find_mentions
from .rendering import in_quotation
from .story import terms_of
from .syntax import Tree, listed, split_words, trees
from .topic_tree import topics_by_document

_CORE_TERMS = 15
"""How many of a document's topic terms say what the whole of it is about."""
_SHORTEST_QUOTATION = 4
"""In words. Fewer between quotation marks are a title or a nickname."""


def select(
    text: Text,
    budget: Budget,
    who: str | None,
    exact_name: bool,
    no_parse: bool,
    **thresholds: Any,
) -> list[int]:
    sweep = sweep_of(**thresholds)
    name = Name(who or "", text.pack)
    if not name.parts:
        raise UsageError("who needs a person's name, as in --who 'Ada Lovelace'")
    occurring = [
        i for i, line in enumerate(text.lines) if name.occurs_in(split_words(line, text.pack))
    ]
    if not occurring:
        others = " and the rest" if len(text.documents) > 1 else ""
        raise HolsumError(
            f"{text.documents[0].name}{others}: no part of the name {who!r} occurs;"
            " check its spelling"
        )
    documents = {text.sentences[i].document for i in occurring}
    read = trees(text, (i for i in text.body if text.sentences[i].document in documents), no_parse)
    mentions = find_mentions(text, read, name)
    if exact_name:
        mentions = {
            i: mention
            for i, mention in mentions.items()
            if any(kind == Kind.FULL_NAME for _, kind in name.find(read[i].words))
        }
    if not mentions:
        logging.getLogger("holsum").warning(
            "no sentence names %s; these hold a part of the name", who
        )
        read |= trees(text, (i for i in occurring if i not in read), no_parse)
        mentions = {i: Mention(Kind.OTHER_PART, False) for i in occurring if i in read}

    return _answer(text, read, mentions, terms_of(split_words(who or "", text.pack)), budget, sweep)


def _answer(
    text: Text,
    read: Mapping[int, Tree],
    mentions: Mapping[int, Mention],
    name: set[str],
    budget: Budget,
    sweep: Sequence[float],
) -> list[int]:
    core, about_them = {}, set()
    for document, topics in topics_by_document(text, read).items():
        weights = topics.weights()
        core[document] = set(sorted(weights, key=weights.__getitem__, reverse=True)[:_CORE_TERMS])
        about_them |= {document} if name.intersection(topics.main_terms()) else set()

    def topic_terms(i: int) -> int:
        return len(terms_of(read[i].words) & core[text.sentences[i].document] - name)

    quoted = set(_quoted(text))
    filters: list[Callable[[int], object]] = [
        lambda i: mentions[i].before_verb,
        lambda i: i not in quoted and not _is_speech(read[i], text),
        lambda i: topic_terms(i) or text.sentences[i].document in about_them,
    ]
    chosen = list(mentions)
    for keeps in filters:
        chosen = list(filter(keeps, chosen)) or chosen  # A poor answer is better than none.
    chosen.sort(key=lambda i: (not topic_terms(i), mentions[i].kind, -topic_terms(i)))
    chosen = medoids(read, chosen, budget, sweep) or chosen[:1]
    return sorted(chosen, key=lambda i: (mentions[i].kind, i))


def _is_speech(tree: Tree, text: Text) -> bool:
    verbs = text.pack.word_list("speech_verbs")
    return sum(in_quotation(tree)) >= _SHORTEST_QUOTATION or any(
        listed(tree.words, i, verbs) and not (tree.parsed and tag in ("NOUN", "PROPN"))
        for i, tag in enumerate(tree.tags)
    )


def _quoted(text: Text) -> Iterator[int]:
    """The sentences that begin inside a quotation, which lasts at most to its paragraph's end."""
    inside, before = False, None
    for i, sentence in enumerate(text.sentences):
        if before and before.document == sentence.document:
            space = text.documents[sentence.document].text[before.end : sentence.start]
            inside &= space.count("\n") < 2
        else:
            inside = False
        if inside:
            yield i
        for word in split_words(text.lines[i], text.pack):
            inside = (inside or bool(word.opening)) and not word.closing
        before = sentence
