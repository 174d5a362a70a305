"""The options that choose a weighting and an objective, and the objective built from them."""

from holsum.contracts.options import Option, number_range
from holsum.errors import UsageError
from holsum.spaces import Space
from holsum.text import Text

from .budget import Budget
from .learned.model import Model
from .learned.weights import SHIPPED, load
from .objectives import Cosine, Objective
from .query import Query
from .speech import is_conversation
from .weighting import WEIGHTINGS, TermWeights
from .weighting import position as position_weighting

_MAX_POSITION = 4
"""Beyond this only the first sentence has any weight, and the rest are chosen blindly."""


def objective_options(weighting: str) -> list[Option]:
    """List the options of a method with this default weighting. The learned one has two more."""
    names = [*WEIGHTINGS, "learned"]
    always = [
        Option("weighting", weighting, "How terms are weighed.", str, names),
        Option(
            "objective",
            None,
            "What the search maximizes. Default: overlap if the weighting is learned.",
            choices=["cosine", "overlap"],
        ),
        Option("query", None, "Slant the summary towards this."),
    ]
    learned = [
        Option("weights", None, "A file from `holsum tune`, for the learned weighting.", load),
        Option(
            "position",
            None,
            "How much an early place counts: 0 for reviews, 2 for the main topic."
            " Default: 1, or 0 with a query and in a conversation.",
            number_range(0, _MAX_POSITION, float),
        ),
    ]
    return always + learned if weighting == "learned" else always


def build_objective(
    text: Text,
    budget: Budget,
    space: Space,
    *,
    weighting: str,
    objective: str | None,
    query: Query | None,
    weights: Model | None = None,
    position: float | None = None,
) -> tuple[Objective, Cosine]:
    """Return the objective to maximize, and the cosine that gives the summary's similarity."""
    if weighting != "learned" and (weights or objective == "overlap"):
        given = "weights" if weights else "the overlap objective"
        raise UsageError(f"the weighting {weighting} has no use for {given}; choose learned")
    if weighting not in ("learned", "position") and position:
        raise UsageError(f"the weighting {weighting} ignores position; choose learned or position")
    default = 0 if query or is_conversation(text) else 1
    position_weight = default if position is None else position

    if weighting == "learned":
        model = weights or load(text.pack.weights or SHIPPED)
        overlap = model.objective(text, budget, position_weight, query)
        terms = position_weighting(text, space)
        if objective != "cosine":
            return overlap, Cosine.of(text, space, terms)
        expected = overlap.expected_counts(text.vocabulary_size) * (text.counts.column_sizes > 0)
        terms = TermWeights(terms.occurrence, terms.occurrence * expected)
    else:
        if weighting == "position":
            terms = position_weighting(text, space, position_weight)
        else:
            terms = WEIGHTINGS[weighting](text, space)
        terms = query.reweight(terms, text) if query else terms
    cosine = Cosine.of(text, space, terms)
    return cosine, cosine
