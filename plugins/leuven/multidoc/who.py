"""The method `who`, which answers "Who is X?" by a row of filters and then covering."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from holsum import Budget, HolsumError, Text, UsageError

from ..syntax import Tree, parse_sentences, phrase_at, split_words, terms_of
from ..topic_tree import topics_by_document
from .covering import medoids, threshold_sweep
from .mentions import Mention, MentionKind, Name, find_mentions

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
    """Choose sentences about a person: those with the full name first, and pronouns last."""
    sweep = threshold_sweep(**thresholds)
    name = Name(who or "", text.pack)
    if not name.parts:
        raise UsageError("who needs a person's name, as in --who 'Ada Lovelace'")
    occurring = _occurrences(text, name, who or "")
    documents = {text.sentences[i].document for i in occurring}
    trees = parse_sentences(
        text, (i for i in text.body if text.sentences[i].document in documents), no_parse
    )
    mentions = find_mentions(text, trees, name)
    if exact_name:
        mentions = {
            i: mention
            for i, mention in mentions.items()
            if any(kind == MentionKind.FULL_NAME for _, kind in name.find(trees[i].words))
        }
    if not mentions:
        logging.getLogger("holsum").warning(
            "no sentence names %s; these hold a part of the name", who
        )
        trees |= parse_sentences(text, (i for i in occurring if i not in trees), no_parse)
        mentions = {i: Mention(MentionKind.OTHER_PART, False) for i in occurring if i in trees}

    return _answer(
        text, trees, mentions, terms_of(split_words(who or "", text.pack)), budget, sweep
    )


def _occurrences(text: Text, name: Name, who: str) -> list[int]:
    """Return the sentences and headings that hold a part of the name and are not set aside."""
    found = [i for i, line in enumerate(text.lines) if name.occurs_in(split_words(line, text.pack))]
    if usable := [i for i in found if not text.is_set_aside[i]]:
        return usable
    where = text.documents[0].name + (" and the rest" if len(text.documents) > 1 else "")
    if not found:
        raise HolsumError(f"{where}: no part of the name {who!r} occurs; check its spelling")
    roles = ",".join(sorted({text.sentences[i].role for i in found}))
    raise HolsumError(
        f"{where}: the name {who!r} occurs only outside the main text; try --roles prose,{roles}"
    )


def _answer(
    text: Text,
    trees: Mapping[int, Tree],
    mentions: Mapping[int, Mention],
    name: set[str],
    budget: Budget,
    sweep: Sequence[float],
) -> list[int]:
    """Filter the sentences that mention the person, and cover what is left."""
    core, about_them = {}, set()
    for document, topics in topics_by_document(text, trees).items():
        weights = topics.weights()
        core[document] = set(sorted(weights, key=weights.__getitem__, reverse=True)[:_CORE_TERMS])
        about_them |= {document} if name.intersection(topics.main_terms()) else set()

    def topic_terms(i: int) -> int:
        return len(terms_of(trees[i].words) & core[text.sentences[i].document] - name)

    quoted = set(_quoted(text))
    filters: list[Callable[[int], object]] = [
        lambda i: mentions[i].before_verb,
        lambda i: i not in quoted and not _is_speech(trees[i], text),
        lambda i: topic_terms(i) or text.sentences[i].document in about_them,
    ]
    chosen = list(mentions)
    for keeps in filters:
        chosen = list(filter(keeps, chosen)) or chosen  # A poor answer is better than none.
    chosen.sort(key=lambda i: (not topic_terms(i), mentions[i].kind, -topic_terms(i)))
    chosen = medoids(trees, chosen, budget, sweep) or chosen[:1]
    return sorted(chosen, key=lambda i: (mentions[i].kind, i))


def _is_speech(tree: Tree, text: Text) -> bool:
    return sum(tree.in_quotation) >= _SHORTEST_QUOTATION or any(
        phrase_at(tree.words, i, "speech_verbs", text.pack)
        and not (tree.parsed and tag in ("NOUN", "PROPN"))
        for i, tag in enumerate(tree.tags)
    )


def _quoted(text: Text) -> Iterator[int]:
    """Yield the sentences that begin inside a quotation, which ends with its paragraph."""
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
