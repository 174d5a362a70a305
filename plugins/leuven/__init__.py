"""The K.U.Leuven system of DUC 2004: topic trees, headlines, covering and "Who is X?".

This file is read at every start, so the work is imported only when it is asked for.
"""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

from holsum import Evaluator, HeadlineMethod, Method, Option, Pack, hookimpl, number_range

if TYPE_CHECKING:
    import click

    from .api import ChannelModel, Topic, topics, train_channel

__all__ = ["ChannelModel", "Topic", "topics", "train_channel"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(".api", __name__), name)


def _lazy(module: str, name: str) -> Callable[..., Any]:
    """Return a stand-in for a function of this package that imports it at the first call."""

    def call(*args: Any, **options: Any) -> Any:
        return getattr(import_module(f".{module}", __name__), name)(*args, **options)

    return call


_NO_PARSE = Option("no_parse", False, "Use no parser, even if one is installed.", bool)
_FROM = Option(
    "from_", "first", "The sentence to make a headline of.", choices=("first", "keywords")
)


def _neural_preference(pack: Pack) -> float:
    """Rate `neural` above `channel` where the pack has a deletion model, and below it elsewhere."""
    return 2.0 if _lazy("compression.deletion_model", "find")(pack) else 0.0


@hookimpl
def holsum_methods() -> list[Method]:
    """Offer the summary methods `covering` and `who`."""
    covering = [
        Option("min_similarity", 0.1, "Covering's lowest threshold.", number_range(0, 1, float)),
        Option("max_similarity", 0.7, "Covering's highest threshold.", number_range(0, 1, float)),
        Option("thresholds", 25, "How many thresholds covering tries.", number_range(1, 1000)),
        _NO_PARSE,
    ]
    who = [
        Option("who", None, "Answer the question who this person is."),
        Option("exact_name", False, "With --who, match only the full name.", bool),
    ]
    return [
        Method(
            "covering",
            _lazy("multidoc.covering", "select"),
            covering,
            "Medoids of topical sentences.",
        ),
        Method(
            "who", _lazy("multidoc.who", "select"), who + covering, "Who is X?", keeps_order=True
        ),
    ]


@hookimpl
def holsum_evaluators() -> list[Evaluator]:
    """Offer the metric `headline`."""
    criteria = "structure", "clause_type", "articles", "length", "coverage", "headline_words"
    return [
        Evaluator(
            "headline",
            _lazy("headlines.metric", "score"),
            [_NO_PARSE],
            "The form, length and content of a headline.",
            shown=("headline", *criteria, "ideal_sentence"),
        )
    ]


@hookimpl
def holsum_parser(pack: Pack) -> Any:
    """Offer spaCy, if it has a usable model for the language."""
    return _lazy("syntax.spacy_parser", "parser_for")(pack)


@hookimpl
def holsum_headline_methods() -> list[HeadlineMethod]:
    """Offer the paper's three headline methods, and `neural`."""
    channel = (
        Option(
            "channel_model",
            None,
            "A model file from train-channel.",
            _lazy("compression.channel_model", "load"),
        ),
        Option(
            "bigrams",
            None,
            "A corpus for word bigrams.",
            _lazy("compression.bigrams", "BigramCorpus"),
        ),
    )
    return [
        HeadlineMethod(
            "keywords",
            _lazy("headlines.keywords", "write"),
            [_FROM, _NO_PARSE],
            "Topic terms and collocations.",
        ),
        HeadlineMethod(
            "span",
            _lazy("headlines.span", "write"),
            [_FROM, _NO_PARSE],
            "Stretches between keywords.",
        ),
        HeadlineMethod(
            "channel",
            _lazy("headlines.compressed", "write_channel"),
            [_FROM, _NO_PARSE, *channel],
            "A sentence, compressed by the noisy channel.",
            preference=lambda pack: 1.0,
        ),
        HeadlineMethod(
            "neural",
            _lazy("headlines.compressed", "write_neural"),
            [_FROM, _NO_PARSE],
            "A sentence, compressed by the pack's deletion model.",
            preference=_neural_preference,
        ),
    ]


@hookimpl
def holsum_commands() -> list[click.Command]:
    """Offer `topics` and `train-channel`."""
    from .commands import topics_command, train_channel_command

    return [topics_command, train_channel_command]
