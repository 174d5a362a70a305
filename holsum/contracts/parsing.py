"""What a parser gives."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Token:
    """Holds a word or mark of a sentence, as a node of its dependency tree.

    Attributes:
        text: The word or mark as written.
        start: Where `text` begins in the sentence, in code points.
        pos: A part of speech of Universal Dependencies, such as NOUN.
        head: The number, within the sentence, of the token it depends on; a root's own number.
        relation: Its relation to its head, in Universal Dependencies or spaCy's English labels.
        entity: The kind of name that it is part of, such as PERSON, or empty.
    """

    text: str
    start: int
    pos: str
    head: int
    relation: str
    entity: str = ""


Parser = Callable[[Sequence[str]], Iterable[Sequence[Token]]]
"""From sentences to the tokens of each, in order."""
