"""SubRip (.srt) and WebVTT (.vtt): what is said, with sentences rejoined across cues."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from holsum import Document, HolsumError, count_words, read_text

from .blocks import Paragraph, document, is_finished

_TIME = r"(?:(\d{1,4}):)?(\d{1,2}):(\d{1,2})(?:[,.:](\d{1,3}))?"
_TIMING = re.compile(rf"\s*{_TIME}\s*-->\s*{_TIME}")
_MARKUP = re.compile(r"<rt>[^<]*|</?\w[^<>]*>|\{\\[^{}]*\}")
# Sounds and songs, as noted for the deaf, and the signs that someone else is speaking.
_UNSPOKEN = re.compile(r"\[[^][]*\]|^\([^()]*\)|^[♪♫].*")
_TURN = re.compile(r"^(?:[-–—](?!\d)|>>+)\s*")
_SPEAKER = re.compile(r"[\w .'-]{2,24}:\s+")
_UNSPACED_WRAP = re.compile("(?<=[\u3001-\u9fff\uff01-\uff9f]) (?=[\u3001-\u9fff])")

_PAUSE = 2.0
"""Seconds of silence that end a paragraph."""
_PHRASE = 20
"""Words that stand in for a sentence in captions without punctuation."""


def read(path: Path, encoding: str | None, limit: int) -> Document:
    text = read_text(path, encoding, limit / 1e6)
    lines = list(_spoken(text))
    if not lines and text.strip() and "-->" not in text:
        raise HolsumError(f"{path}: no subtitles in it; if it is plain text, name it .txt")
    paragraphs = (_UNSPACED_WRAP.sub("", paragraph) for paragraph in _paragraphs(lines))
    return replace(document(map(Paragraph, paragraphs)), headings=())


def _cues(text: str) -> Iterator[tuple[float, float, list[str]]]:
    """Each cue's start, end and lines. Headers, notes, styles and identifiers stand outside."""
    start = end = 0.0
    lines: list[str] | None = None
    for line in [*text.replace("\r\r\n", "\n").splitlines(), ""]:
        timing = _TIMING.match(line)
        if lines is not None and (timing or not line):
            # Where the blank line between cues is missing, the next one's number is last.
            yield start, end, lines[:-1] if timing and lines and lines[-1].isdigit() else lines
            lines = None
        if timing:
            start, end, lines = _seconds(*timing.groups()[:4]), _seconds(*timing.groups()[4:]), []
        elif lines is not None:
            lines.append(line.strip())


def _spoken(text: str) -> Iterator[tuple[str, float]]:
    """Each line of speech, and the silence before it."""
    last_end, last_line = 0.0, ""
    for start, end, lines in _cues(text):
        for marked in lines:
            line = html.unescape(_MARKUP.sub("", marked)).strip()
            line = _TURN.sub("", line)
            if (speaker := _SPEAKER.match(line)) and speaker[0].isupper():
                line = line[speaker.end() :]
            line = _UNSPOKEN.sub("", line).strip()
            # Live captions roll: a cue opens with the last line of the one before.
            if line and (line != last_line or start - last_end > 0.1):
                yield line, start - last_end
            if line:
                last_end, last_line = end, line


def _paragraphs(lines: list[tuple[str, float]]) -> Iterator[str]:
    punctuated = sum(is_finished(line) for line, _ in lines) > len(lines) / 20
    paragraph: list[str] = []
    words = 0
    for line, silence in lines:
        if paragraph and (
            silence > _PAUSE and (is_finished(paragraph[-1]) or not line[0].islower())
            if punctuated
            else silence > _PAUSE or words >= _PHRASE
        ):
            yield " ".join(paragraph)
            paragraph, words = [], 0
        # An ellipsis on both sides of a break only says that the sentence goes on.
        if paragraph and line.startswith(("...", "…")):
            paragraph[-1], line = paragraph[-1].rstrip(".…"), line.lstrip(".… ")
        paragraph.append(line)
        words += count_words(line)
    yield " ".join(paragraph)


def _seconds(hours: str | None, minutes: str, seconds: str, fraction: str | None) -> float:
    return int(hours or 0) * 3600 + int(minutes) * 60 + float(f"{seconds}.{fraction or 0}")
