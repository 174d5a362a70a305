"""The method `answer`: the sentences that best answer a question.

This file is read at every start, so the work is imported only when it is asked for.
"""

from typing import Any

from holsum.contracts.document import PROSE_ROLES
from holsum.contracts.method import Method
from holsum.contracts.options import Option
from holsum.hookspecs import hookimpl


def _select(text: Any, budget: Any, query: str | None, encoder: Any) -> list[int]:
    from .selection import select

    return select(text, budget, query, encoder)


def _load_encoder(encoder: Any) -> Any:
    from .encoder import Encoder

    return Encoder.of(encoder)


ANSWER = Method(
    "answer",
    _select,
    [
        Option("query", None, "A subject or question."),
        Option(
            "encoder",
            None,
            "A sentence-transformers model's name or folder, to match a question by meaning and"
            " across languages.",
            _load_encoder,
        ),
    ],
    "The sentences that best answer --query.",
    roles=(*PROSE_ROLES, "table", "code", "caption", "note"),
)


@hookimpl
def holsum_methods() -> list[Method]:
    """Offer the method `answer`."""
    return [ANSWER]
