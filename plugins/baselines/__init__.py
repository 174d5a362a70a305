"""Simple methods to compare with."""

from holsum import Method, Option, hookimpl, space_options

from .sentence import closest_sentences
from .swesum import swesum


@hookimpl
def holsum_methods() -> list[Method]:
    seed = Option("seed", 0, "For all that is random.", int)
    return [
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
    ]
