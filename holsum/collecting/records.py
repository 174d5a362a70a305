"""What a study holds: texts, people, and each person's answer for a text."""

from dataclasses import dataclass
from typing import Literal

Measure = Literal["words", "sentences"]


@dataclass(frozen=True)
class Unit:
    """Holds a sentence or heading that can be chosen.

    Attributes:
        length: What it adds to an extract, in the study's measure.
    """

    text: str
    length: int
    heading: bool
    opens_paragraph: bool


@dataclass(frozen=True)
class StudyText:
    """Holds a text as speakers see it, with its frozen split.

    Attributes:
        number: Its place in the study, from 1.
        id: Its id in the exported corpus.
        direction: "ltr" or "rtl".
        target: The length that an extract should have, in the study's measure.
        query: The question that an extract should answer, if the corpus has one.
    """

    number: int
    id: str
    title: str
    language: str
    direction: str
    target: int
    units: tuple[Unit, ...]
    query: str | None = None

    def length_of(self, chosen: tuple[int, ...]) -> int:
        """Return the length of an extract, in the study's measure."""
        return sum(self.units[number].length for number in chosen)


@dataclass(frozen=True)
class Answer:
    """Holds what one person has made of one text.

    Attributes:
        text: The text's number.
        chosen: The numbers of the units chosen, from 0.
        done: Whether the person has gone on from it. With nothing chosen, the text was skipped.
        seconds: The time spent on it, less long pauses.
        revision: Grows with each change. Of two answers the higher revision is kept, so one that
            arrives twice or late does no harm.
    """

    text: int
    chosen: tuple[int, ...] = ()
    done: bool = False
    seconds: int = 0
    revision: int = 0

    @property
    def is_extract(self) -> bool:
        """Tells whether the answer is finished and holds a sentence."""
        return self.done and bool(self.chosen)


@dataclass(frozen=True)
class Person:
    """Holds a speaker and their answers.

    Attributes:
        number: Their place in the order of arrival, from 1.
        key: The secret by which their browser is known.
        name: The name that they gave, with "(2)" and so on if an earlier person has it.
    """

    number: int
    key: str
    name: str
    left_out: bool
    answers: tuple[Answer, ...]
