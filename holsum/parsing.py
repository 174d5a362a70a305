"""What a parser gives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Token:
    """A word or mark of a sentence, as a node of its dependency tree."""

    text: str
    start: int
    pos: str
    head: int
    relation: str
    entity: str = ""


Parser = Callable[[Sequence[str]], Sequence[Sequence[Token]]]
