"""The figures that a study's owner sees: progress, votes and agreement."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain
from statistics import fmean, median

from holsum.contracts.task import Task
from holsum.errors import HolsumError
from holsum.evaluation.agreement import Agreement, agreement

from .exporting import Extracts, extracts_by_text
from .records import Person, StudyText
from .study import Study


@dataclass(frozen=True)
class TextProgress:
    """Holds a text with the extracts that count.

    Attributes:
        unfinished: How many people have it open.
        skipped: How many went on from it with nothing chosen.
    """

    text: StudyText
    extracts: Extracts
    unfinished: int
    skipped: int

    @property
    def votes(self) -> Counter[int]:
        """Counts how many people chose each sentence, by its number."""
        return Counter(chain.from_iterable(self.extracts.values()))


@dataclass(frozen=True)
class PersonProgress:
    """Holds a person's figures over their finished extracts, or None where they have none.

    Attributes:
        length: The mean length of an extract, as a share of the target.
        seconds: The median time for a text.
    """

    person: Person
    extracts: int
    length: float | None
    seconds: float | None


@dataclass(frozen=True)
class Progress:
    """Holds the state of a study. People who are left out appear only in `people`.

    Attributes:
        gathered: How many of the `wanted` extracts there are. A text's surplus is not counted.
    """

    texts: list[TextProgress]
    people: list[PersonProgress]
    gathered: int
    wanted: int


def study_progress(study: Study) -> Progress:
    """Return the present state of a study."""
    people = study.people()
    extracts = extracts_by_text(people)
    answers = [answer for person in people if not person.left_out for answer in person.answers]
    unfinished = Counter(answer.text for answer in answers if not answer.done)
    skipped = Counter(answer.text for answer in answers if answer.done and not answer.chosen)
    return Progress(
        [
            TextProgress(text, extracts.get(number, {}), unfinished[number], skipped[number])
            for number, text in study.texts.items()
        ],
        [_person_progress(person, study.texts) for person in people],
        sum(min(len(some), study.people_wanted) for some in extracts.values()),
        len(study.texts) * study.people_wanted,
    )


def study_agreement(texts: list[TextProgress]) -> Agreement | None:
    """Return the agreement in some texts, or None if no two people could yet disagree."""
    tasks = [
        Task(t.text.id, [], sentences=[unit.text for unit in t.text.units], extracts=t.extracts)
        for t in texts
        if len(t.extracts) > 1
    ]
    try:
        return agreement(tasks)
    except HolsumError:
        return None


def _person_progress(person: Person, texts: dict[int, StudyText]) -> PersonProgress:
    extracts = [answer for answer in person.answers if answer.is_extract]
    if not extracts:
        return PersonProgress(person, 0, None, None)
    length = fmean(texts[a.text].length_of(a.chosen) / texts[a.text].target for a in extracts)
    return PersonProgress(person, len(extracts), length, median(a.seconds for a in extracts))
