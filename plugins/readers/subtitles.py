"""SubRip (.srt) and WebVTT (.vtt): what is said, when and by whom, rejoined across cues."""

import html
import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from holsum import Document, HolsumError, count_words, read_text

from .blocks import Paragraph, document, is_finished

_TIME = r"(?:(\d{1,4}):)?(\d{1,2}):(\d{1,2})(?:[,.:](\d{1,3}))?"
_TIMING = re.compile(rf"\s*{_TIME}\s*-->\s*{_TIME}")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?\s+([^<>]+)>")
_LABEL = re.compile(r"([^\s:：.!?\"“][^:：!?\"“]{0,49}?) ?(?:: |:$|： ?)")
_MARKUP = re.compile(r"<rt>[^<]*|</?\w[^<>]*>|\{\\[^{}]*\}")
# Sounds and songs, as noted for the deaf.
_UNSPOKEN = re.compile(r"\[[^][]*\]|^[♪♫].*")
_ASIDE = re.compile(r"[(（][^()（）]*[)）]\s*")
_DASH = re.compile(r"(?:[-–—](?!\d)|>>+)\s*")
"""Says that someone else is speaking."""
_WEB_ADDRESS = re.compile(r"https?://|www\.")
_UNSPACED = re.compile("[\u3001-\u9fff\uff01-\uff9f]{2}")

_MAX_NAME_WORDS = 6
_PAUSE = 2.0
"""Seconds of silence that end a paragraph."""
_ROLLING_GAP = 0.1
"""The most seconds between a cue and one that rolls on from it."""
_PHRASE = 20
"""Words that stand in for a sentence in captions without punctuation."""


@dataclass(frozen=True, slots=True)
class _Line:
    """Holds a line of a cue, which is shown from `start` to `end` seconds."""

    text: str
    start: float
    end: float
    speaker: str | None = None
    new_turn: bool = False


def read(path: Path, encoding: str | None, limit: int) -> Document:
    """Read subtitles as paragraphs of speech, with a block for each cue."""
    text = read_text(path, encoding, limit=limit)
    cues = list(_cues(text))
    if not cues and text.strip() and "-->" not in text:
        raise HolsumError(f"{path}: no subtitles in it; if it is plain text, name it .txt")
    cues = _without_credits(cues)
    lines = list(_speech(_with_speakers(list(_unrolled(_in_one_language(cues, path))))))
    return replace(document(_paragraphs(lines)), headings=())


def _cues(text: str) -> Iterator[list[_Line]]:
    """Yield each cue's lines. Headers, notes, styles and identifiers stand outside the cues."""
    start = end = 0.0
    lines: list[str] | None = None
    for line in [*text.replace("\r\r\n", "\n").splitlines(), ""]:
        timing = _TIMING.match(line)
        if lines is not None and (timing or not line):
            # Where the blank line between cues is missing, the next one's number is last.
            lines = lines[:-1] if timing and lines and lines[-1].strip().isdigit() else lines
            yield [own for marked in lines if (own := _line(marked, start, end)).text]
            lines = None
        if timing:
            start, end, lines = _seconds(*timing.groups()[:4]), _seconds(*timing.groups()[4:]), []
        elif lines is not None:
            lines.append(line)


def _line(marked: str, start: float, end: float) -> _Line:
    voice = _VOICE.search(marked)
    text = " ".join(html.unescape(_MARKUP.sub("", marked)).split())
    dash = _DASH.match(text)
    speaker = html.unescape(voice[1]).strip() if voice else None
    return _Line(text[dash.end() :] if dash else text, start, end, speaker, bool(dash))


def _without_credits(cues: list[list[_Line]]) -> list[list[_Line]]:
    """Leave out a first or last cue that has a web address and is no sentence."""

    def is_credit(cue: list[_Line]) -> bool:
        return any(_WEB_ADDRESS.search(line.text) for line in cue) and not is_finished(cue[-1].text)

    ends = (0, len(cues) - 1)
    return [cue for at, cue in enumerate(cues) if not (at in ends and is_credit(cue))] or cues


def _in_one_language(cues: list[list[_Line]], path: Path) -> list[list[_Line]]:
    """Keep the upper language if nearly every cue has a line in Latin letters and one not."""
    is_latin = [[_is_latin(line.text) for line in cue] for cue in cues]
    uppers = Counter(cue[0] for cue in is_latin if cue and cue[0] != cue[-1])
    if not uppers or max(uppers.values()) < max(0.8 * len(cues), 3):
        return cues
    logging.getLogger("holsum").warning("%s is in two languages; reading the upper one", path)
    upper = uppers[True] > uppers[False]
    return [
        [line for line, latin in zip(cue, flags, strict=True) if latin == upper] or cue[:1]
        for cue, flags in zip(cues, is_latin, strict=True)
    ]


def _is_latin(text: str) -> bool:
    letters = (letter for letter in text if letter.isalpha() and not letter.isascii())
    return all(unicodedata.name(letter, "").startswith("LATIN") for letter in letters)


def _unrolled(cues: list[list[_Line]]) -> Iterator[_Line]:
    """Yield each line once. Live captions roll: a cue opens with the end of the one before."""
    for before, cue in pairwise([[], *filter(None, cues)]):
        shown, texts = [line.text for line in before], [line.text for line in cue]
        repeated = 0
        if before and cue[0].start - before[-1].end <= _ROLLING_GAP:
            sizes = range(min(len(shown), len(texts), 4), 0, -1)
            repeated = next((size for size in sizes if shown[-size:] == texts[:size]), 0)
        # A repeat is kept as an empty line, since it is no silence.
        yield from (replace(line, text="", new_turn=False) for line in cue[:repeated])
        yield from cue[repeated:]


def _with_speakers(lines: list[_Line]) -> Iterator[_Line]:
    """Give each line its speaker, who goes on until a name or a dash says otherwise.

    Words before a colon are a name if they open another line too. Where such names open most cues,
    as in a meeting's transcript, so are those that open only one.
    """
    labelled = [(line, *_split_label(line.text)) for line in lines]
    names = Counter(name for _, name, _ in labelled if name)
    recurring = sum(count for count in names.values() if count > 1)
    is_transcript = recurring > len({line.start for line in lines}) / 2
    speaker = None
    for line, name, rest in labelled:
        # Films name their speakers in capitals, and "Remember:" may well open two lines.
        if name and (is_transcript or (names[name] > 1 and name == name.upper())):
            line = replace(line, text=rest, speaker=name)
        speaker = line.speaker or (None if line.new_turn else speaker)
        yield replace(line, speaker=speaker)


def _split_label(line: str) -> tuple[str | None, str]:
    """Split off the few words before a colon that may be a name."""
    found = _LABEL.match(line)
    if found and len(found[1].split()) <= _MAX_NAME_WORDS and any(map(str.isalpha, found[1])):
        return found[1], line[found.end() :]
    return None, line


def _speech(lines: Iterator[_Line]) -> Iterator[tuple[_Line, float]]:
    """Yield each line that is spoken, and the seconds of silence before it."""
    last, end = None, 0.0
    for line in lines:
        text = _UNSPOKEN.sub("", line.text).strip()
        # In the middle of a cue's sentence, what stands in brackets is said.
        goes_on = (
            last and last.start == line.start and not (is_finished(last.text) or line.new_turn)
        )
        if not goes_on and (sound := _ASIDE.match(text)):
            text = text[sound.end() :]
        if text:
            yield (last := replace(line, text=text)), line.start - end
        if text or not line.text:
            end = line.end


def _paragraphs(lines: list[tuple[_Line, float]]) -> list[Paragraph]:
    """Join the lines of a cue, and let a cue continue the paragraph before it unless that ends."""
    punctuated = sum(is_finished(line.text) for line, _ in lines) > len(lines) / 20
    cues: list[Paragraph] = []
    words = 0
    for line, silence in lines:
        text, separator = line.text, "\n\n"
        if cues and cues[-1].speaker == line.speaker:
            last = cues[-1]
            if punctuated:
                ends = silence > _PAUSE and (is_finished(last.text) or not text[0].islower())
            else:
                ends = silence > _PAUSE or words >= _PHRASE
            if not ends:
                # An ellipsis on both sides of a break only says that the sentence goes on.
                if text.startswith(("...", "…")) and last.text.rstrip(".…") and text.strip(".… "):
                    cues[-1], text = replace(last, text=last.text.rstrip(".…")), text.lstrip(".… ")
                separator = "" if _UNSPACED.match(cues[-1].text[-1] + text[0]) else " "
        words = count_words(text) + (0 if separator == "\n\n" else words)
        if separator != "\n\n" and cues[-1].time == line.start:
            cues[-1] = replace(cues[-1], text=cues[-1].text + separator + text)
        else:
            cues.append(
                Paragraph(
                    text, role="prose", time=line.start, speaker=line.speaker, separator=separator
                )
            )
    return cues


def _seconds(hours: str | None, minutes: str, seconds: str, fraction: str | None) -> float:
    whole = int(hours or 0) * 3600 + int(minutes) * 60 + int(seconds)
    return float(f"{whole}.{fraction or 0}")
