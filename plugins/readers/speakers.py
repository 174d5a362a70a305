"""The speakers' names that open the turns of a transcript."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from .blocks import Paragraph

TIME = r"(?:(\d{1,4}):)?(\d{1,2}):(\d{1,2})(?:[,.:](\d{1,3}))?"

_LABEL = re.compile(r"([^\s:：.!?\"“][^:：!?\"“\n]{0,49}?)(?::\s+|:$|：\s*)")
_MAX_NAME_WORDS = 6
_STAMP = r"[\[(]?((?:\d{1,2}:)?\d{1,2}:\d\d)[\])]?"
_STAMPED = (
    re.compile(rf"{_STAMP}[\s–-]*(?P<name>[^:\n]{{1,50}}):\s+"),  # [12:05] Ann: Yes.
    re.compile(rf"(?P<name>[^:\n]{{1,50}}?)\s+{_STAMP}(?::\s+|\s*\n|\s*$)"),  # Ann 12:05
)
_MIN_TURNS = 4


def label_of(line: str) -> tuple[str | None, str]:
    """Split off the few words before a colon that may be a name."""
    found = _LABEL.match(line)
    if found and len(found[1].split()) <= _MAX_NAME_WORDS and any(map(str.isalpha, found[1])):
        return found[1].strip(), line[found.end() :]
    return None, line


def seconds(hours: str | None, minutes: str, whole: str, fraction: str | None) -> float:
    """Add up the groups of a match of `TIME`."""
    return round(int(hours or 0) * 3600 + int(minutes) * 60 + float(f"{whole}.{fraction or 0}"), 3)


def with_speakers(paragraphs: Iterable[Paragraph]) -> Iterator[Paragraph]:
    """Move names and times from the text to the paragraphs, if these are a transcript.

    They are if a third of the text paragraphs open with a name that opens another one too, and
    two or more names take turns. A turn lasts until the next, or until a heading.
    """
    paragraphs = list(paragraphs)
    turns = {at: _turn(p.text.strip()) for at, p in enumerate(paragraphs) if _may_be_speech(p)}
    names = Counter(name for name, _, _ in turns.values() if name)
    recurring = [count for count in names.values() if count > 1]
    if len(recurring) < 2 or sum(recurring) < max(_MIN_TURNS, len(turns) / 3):
        yield from paragraphs
        return
    speaker = time = None
    for at, paragraph in enumerate(paragraphs):
        if paragraph.level:
            speaker = time = None
        elif at in turns:
            name, stamp, text = turns[at]
            if name and (names[name] > 1 or stamp is not None or name.istitle()):
                speaker, time, paragraph = name, stamp, replace(paragraph, text=text, bold=False)
            paragraph = replace(paragraph, speaker=speaker, time=time)
        yield paragraph


def _may_be_speech(paragraph: Paragraph) -> bool:
    return not (paragraph.level or paragraph.role or paragraph.cell) and bool(
        paragraph.text.strip()
    )


def _turn(text: str) -> tuple[str | None, float | None, str]:
    for pattern in _STAMPED:
        if (found := pattern.match(text)) and (time := re.search(TIME, found[0])):
            return found["name"].strip(), seconds(*time.groups()), text[found.end() :]
    name, rest = label_of(text)
    return name, None, rest
