"""The methods from the literature that a summarizer is compared with, and an upper bound."""

from holsum import Method, Option, hookimpl, number_range, space_options

from .centrality import lexrank, textrank
from .frequency import klsum, sumbasic
from .lsa import lsa
from .mmr import mmr
from .oracle import oracle
from .sentence import closest_sentences
from .swesum import swesum


@hookimpl
def holsum_methods() -> list[Method]:
    seed = Option("seed", 0, "For all that is random.", int)
    about = "How much relevance counts against novelty in mmr, from 0 to 1. Default: 0.7."
    lambda_ = Option("lambda_", 0.7, about, number_range(0, 1, float))
    return [
        Method("textrank", textrank, help="PageRank over the terms that sentences share."),
        Method("lexrank", lexrank, help="PageRank over the cosines between sentences."),
        Method("lsa", lsa, help="The sentences that weigh most in the text's latent topics."),
        Method("mmr", mmr, [lambda_], "Sentences close to the text and far from each other."),
        Method("klsum", klsum, help="The summary whose terms diverge least from the text's."),
        Method("sumbasic", sumbasic, help="Sentences with frequent terms that are not yet used."),
        Method(
            "sentence",
            closest_sentences,
            [*space_options("random"), seed],
            "One sentence at a time, the closest to the text first.",
        ),
        Method(
            "swesum",
            swesum,
            help="Sentences scored by position, numbers and keywords.",
            around_mean=True,
        ),
        Method(
            "oracle",
            oracle,
            help="The greedy best against the references.",
            uses_references=True,
        ),
    ]
