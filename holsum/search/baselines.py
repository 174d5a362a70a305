"""The two methods that every evaluation measures against: `lead` and `random`."""

from random import Random

from holsum.contracts.method import Method
from holsum.contracts.options import Option
from holsum.hookspecs import hookimpl
from holsum.text import Text

from .budget import Budget


def lead(text: Text, budget: Budget) -> list[int]:
    """Take the first sentences, up to the first that does not fit."""
    return budget.prefix(text.body.tolist())


def random(text: Text, budget: Budget, seed: int) -> list[int]:
    """Rank the sentences at random."""
    return Random(seed).sample(text.body.tolist(), len(text.body))


@hookimpl
def holsum_methods() -> list[Method]:
    seed = Option("seed", 0, "For all that is random.", int)
    return [
        Method("lead", lead, help="The first sentences."),
        Method("random", random, [seed], "Sentences drawn at random."),
    ]
