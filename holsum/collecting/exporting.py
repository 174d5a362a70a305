"""A study as an extract corpus."""

import os
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from holsum._helpers.atomic_write import atomic_write
from holsum._helpers.json_text import to_json
from holsum._helpers.notes import note
from holsum.errors import HolsumError, UsageError

from .records import Person
from .study import Study

Extracts = dict[str, tuple[int, ...]]
"""The numbers of the sentences that each person chose in one text, by the person's name."""


def extracts_by_text(
    people: Iterable[Person], names: bool = True, unfinished: bool = False
) -> dict[int, Extracts]:
    """Return the extracts that count, by text number. `export_study` has the options."""
    extracts: dict[int, Extracts] = defaultdict(dict)
    for person in people:
        for answer in person.answers:
            if answer.chosen and (answer.done or unfinished) and not person.left_out:
                name = person.name if names else f"P{person.number}"
                extracts[answer.text][name] = answer.chosen
    return dict(sorted(extracts.items()))


def export_study(
    study: Study, path: str | os.PathLike[str], *, names: bool = False, unfinished: bool = False
) -> dict[int, Extracts]:
    """Write the texts that have extracts as JSON Lines, less the people who are left out.

    Args:
        study: The study.
        path: The corpus to write. Its name must end in .jsonl.
        names: Give people's names. Otherwise they are P1, P2 and so on, in every text.
        unfinished: Also take the choices in texts that a person has not gone on from.

    Returns:
        The extracts written, by text number.
    """
    if Path(path).suffix.lower() != ".jsonl":
        raise UsageError(f"{path}: a corpus is known by its name; end it in .jsonl")
    people = study.people()
    extracts = extracts_by_text(people, names, unfinished)
    begun = sum(map(len, extracts_by_text(people, unfinished=True).values()))
    if omitted := begun - sum(map(len, extracts.values())):
        note(f"unfinished extracts that are left out: {omitted}; --unfinished takes them too")
    if not extracts:
        raise HolsumError(f"{study.path}: it has no extracts yet; serve it, or import answers")
    with atomic_write(path, inputs=[study.path]) as file:
        for number, chosen in extracts.items():
            text = study.texts[number]
            line = {
                "id": text.id,
                "title": text.title,
                "language": text.language,
                **({"query": text.query} if text.query else {}),
                "format": "text",
                "documents": study.documents(number),
                "sentences": [unit.text for unit in text.units],
                "extracts": chosen,
            }
            file.write(f"{to_json(line)}\n".encode())
    return extracts
