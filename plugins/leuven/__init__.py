"""The K.U.Leuven system of DUC 2004: topic trees, headlines, covering and "Who is X?".

This file is read at every start, so the work is imported only when it is asked for.
"""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

from holsum import Evaluator, HeadlineMethod, Method, Option, Pack, hookimpl

if TYPE_CHECKING:
    import click

    from .api import ChannelModel, Topic, topics, train_channel

__all__ = ["ChannelModel", "Topic", "topics", "train_channel"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(".api", __name__), name)


def _lazy(module: str, name: str) -> Callable[..., Any]:
    def call(*args: Any, **options: Any) -> Any:
        return getattr(import_module(f".{module}", __name__), name)(*args, **options)

    return call


_NO_PARSE = Option("no_parse", False, "Use no parser, even if one is installed.", bool)
_FROM = Option(
    "from_", "first", "The sentence to make a headline of.", choices=("first", "keywords")
)


def _similarity(value: Any) -> float:
    if not 0 <= float(value) <= 1:
        raise ValueError("give a number from 0 to 1")
    return float(value)


def _count(value: Any) -> int:
    if not 1 <= int(str(value)) <= 1000:
        raise ValueError("give a whole number from 1 to 1000")
    return int(value)


@hookimpl
def holsum_methods() -> list[Method]:
    covering = [
        Option("min_similarity", 0.1, "Covering's lowest threshold.", _similarity),
        Option("max_similarity", 0.7, "Covering's highest threshold.", _similarity),
        Option("thresholds", 25, "How many thresholds covering tries.", _count),
        _NO_PARSE,
    ]
    who = [
        Option("who", None, "Answer the question who this person is."),
        Option("exact_name", False, "With --who, match only the full name.", bool),
    ]
    return [
        Method("covering", _lazy("covering", "select"), covering, "Medoids of topical sentences."),
        Method("who", _lazy("who", "select"), who + covering, "Who is X?", keeps_order=True),
    ]


@hookimpl
def holsum_evaluators() -> list[Evaluator]:
    criteria = "structure", "clause_type", "articles", "length", "coverage", "headline_words"
    return [
        Evaluator(
            "headline",
            _lazy("headline_metric", "score"),
            [_NO_PARSE],
            "The form, length and content of a headline.",
            shown=("headline", *criteria, "ideal_sentence"),
        )
    ]


@hookimpl
def holsum_parser(pack: Pack) -> Any:
    return _lazy("spacy_parser", "parser_for")(pack)


@hookimpl
def holsum_headline_methods() -> list[HeadlineMethod]:
    channel = (
        Option("channel_model", None, "One from train-channel.", _lazy("channel_model", "load")),
        Option("bigrams", None, "A corpus for word bigrams.", _lazy("bigrams", "BigramCorpus")),
    )
    return [
        HeadlineMethod(
            "keywords",
            _lazy("keywords", "write"),
            [_FROM, _NO_PARSE],
            "Topic terms and collocations.",
        ),
        HeadlineMethod(
            "span", _lazy("span", "write"), [_FROM, _NO_PARSE], "Stretches between keywords."
        ),
        HeadlineMethod(
            "channel",
            _lazy("channel", "write"),
            [_FROM, _NO_PARSE, *channel],
            "A sentence, less the subtrees that it can best spare.",
        ),
    ]


@hookimpl
def holsum_commands() -> list[click.Command]:
    from .commands import topics_command, train_channel_command

    return [topics_command, train_channel_command]
