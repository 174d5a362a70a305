"""Simple methods to compare with."""

from random import Random

from holsum import Budget, Method, Option, Text, hookimpl, space_options

from .sentence import closest_sentences
from .swesum import swesum


def lead(text: Text, budget: Budget) -> list[int]:
    return budget.prefix(text.body.tolist())


def random(text: Text, budget: Budget, seed: int) -> list[int]:
    return Random(seed).sample(text.body.tolist(), len(text.body))


@hookimpl
def holsum_methods() -> list[Method]:
    seed = Option("seed", 0, "For all that is random.", int)
    return [
        Method("lead", lead, help="The first sentences."),
        Method("random", random, [seed], "Sentences drawn at random."),
        Method(
            "sentence",
            closest_sentences,
            [*space_options("random"), seed],
            "One sentence at a time, the closest to the text first.",
        ),
        Method("swesum", swesum, help="Sentences scored by position, numbers and keywords."),
    ]
