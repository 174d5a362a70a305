"""Speakers and time stamps in a transcript that is plain text."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from holsum.contracts.document import Block

from .cues import Cues

_TIME = r"[\[(]?(?:\d{1,2}:)?\d{1,2}:[0-5]\d(?:[.,]\d{1,3})?(?![\d:]\d)[\])]?"
_NAME = r"[^\W\d_a-z][^\s:：,()\[\]]{0,24}+(?:[ ][^\s:：,()\[\]]{1,24}+(?!:\d)){0,3}"
_TURN = rf"""(?mx)\n[ \t]*+(?:
      (?P<header>(?P<named>{_NAME})[ \t]++(?P<at>{_TIME})(?::|[ \t]*+$))
    | (?P<stamp>{_TIME}(?:[ ]?(?:-->|[-–])[ ]?{_TIME})?(?:[ ][-–|])?)?[ \t]*+
      (?:(?P<name>{_NAME})(?:[ ]\([^()\n]{{1,30}}\))?[ ]?(?::(?!\S)|：)|(?(stamp)(?!\S)|(?!)))
)"""
"""Opens a turn: "Ann 0:03" or "Ann (0:03):", or else a time stamp, "Ann:", or both."""
_FEWEST_TURNS = 3
_LONGEST_MEAN_TURN = 2000
"""In characters. Labels that are further apart are not the turns of a conversation."""
_LATEST_START = 300
"""In seconds. Times that begin later are those of the day, as in an agenda."""


def transcript_blocks(text: str, cues: Cues) -> Iterator[Block]:
    """Yield a block for each turn and each time stamp, or none if the text is no transcript.

    A time stamp is "meta". A label such as "Ann: " stays in its sentence, where it tells the
    reader of a summary who speaks.
    """
    if text.count(":") + text.count("：") < max(_FEWEST_TURNS, len(text) / _LONGEST_MEAN_TURN):
        return
    # The line break in front makes the search fast, and shifts each offset by one.
    turns = [turn for turn in re.finditer(_TURN, f"\n{text}") if not _is_label(turn, cues)]
    if len(turns) < max(_FEWEST_TURNS, len(text) / _LONGEST_MEAN_TURN):
        return
    times = [_seconds(stamp) for turn in turns if (stamp := turn["at"] or turn["stamp"])]
    names = Counter(name for turn in turns if (name := turn["named"] or turn["name"]))
    timed = len(times) >= len(turns) / 2 and times == sorted(times) and times[0] <= _LATEST_START
    if not (timed or _is_conversation(names, text)):
        return

    time, speaker = None, None
    for turn, following in pairwise([*turns, None]):
        assert turn is not None
        start, end = turn.start(), following.start() if following else len(text)
        speaker = turn["named"] or turn["name"] or speaker
        if stamp := turn["at"] or turn["stamp"]:
            time, stamp_end = _seconds(stamp), turn.end("header" if turn["at"] else "stamp") - 1
            yield Block(start, stamp_end, "meta", time=time, speaker=speaker)
            start = stamp_end
        yield Block(start, end, time=time, speaker=speaker)


def _is_conversation(names: Counter[str], text: str) -> bool:
    """Tell speakers from labels such as "Note:": they take turns, all through the text."""
    turns, lines = names.total(), sum(map(bool, map(str.strip, text.splitlines())))
    if not 1 < len(names) < turns or turns < text.count("\n\n") / 4:
        return False
    if turns >= lines:
        return True
    two_recur = names.most_common(2)[1][1] > 1
    return two_recur and turns >= (1.25 if turns >= lines / 4 else 3) * len(names)


def _is_label(turn: re.Match[str], cues: Cues) -> bool:
    """Tell whether what looks like a name is a word such as "Date", or the start of a sentence."""
    if not (name := turn["named"] or turn["name"]):
        return False
    label = cues.label(name)
    return name.split()[-1].islower() or (label is not None and label.end == len(name))


def _seconds(stamp: str) -> float:
    """Convert the first time in a stamp, such as "[1:02:03.5]"."""
    first = re.split(r"[^\d:.,]", stamp.lstrip("[("))[0]
    parts = first.replace(",", ".").split(":")
    return sum(float(part) * 60.0**n for n, part in enumerate(reversed(parts)))
