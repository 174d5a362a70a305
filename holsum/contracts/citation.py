"""Saying in a few words where a sentence stands."""

from holsum._helpers.words import unwrap

from .document import Document, Sentence

_DEEPEST_HEADINGS = 2
_LONGEST_HEADING = 60
"""In characters."""


def place(sentence: Sentence) -> list[str]:
    """List what is known of a sentence's page, section, time and speaker."""
    headings = map(_shortened, sentence.section[-_DEEPEST_HEADINGS:])
    parts = (
        sentence.page and f"p. {sentence.page}",
        sentence.section and f"§ {' > '.join(headings)}",
        sentence.time is not None and _clock(sentence.time),
        sentence.speaker,
    )
    return [part for part in parts if part]


def cited(line: str, sentence: Sentence, document: Document) -> str:
    """Return a summary's line with its source after it, as in "... [report.pdf, p. 3, § Costs]"."""
    return f"{line} [{unwrap(', '.join([document.name, *place(sentence)]))}]"


def _shortened(heading: str) -> str:
    return heading if len(heading) <= _LONGEST_HEADING else f"{heading[:_LONGEST_HEADING]}…"


def _clock(time: float) -> str:
    minutes, seconds = divmod(int(time), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
