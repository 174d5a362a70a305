"""Finding the headings that a format does not mark, how deep each is, and what stands under it."""

import re

from holsum._helpers.words import count_words, unwrap

from .cues import PART_HEADINGS, Cues, is_names
from .paragraphs import Paragraph
from .shapes import is_citation

_NUMBERING = re.compile(r"(?:§ ?)?((?:\d{1,2}|[A-Z](?=\.\d))(?:\.\d{1,2}){0,4})[.)]?\s+(?=\D)")
_ROMAN = re.compile(r"[IVXL]{1,7}(?:\.\s+|\.?$)")
_CHAPTER_NUMBER = re.compile(r"\s?(?:\d{1,3}|[IVXLC]{1,7}|[A-Z])(?![A-Za-z\d]|\.\d)")
_RUN_IN = re.compile(r"[*_]*(?P<mark>\s?[:：.–—】\]]|\s-)?[*_]*\s*(?=\S)")
_TRIMMINGS = " \t#*_:：.[]【】"
_QUESTION_MARKS = ("?", "？", "؟")
_LONGEST_HEADING = 16
_LONGEST_LABEL = 3
_SHORTEST_ABSTRACT = 40
"""In words."""
_CHAPTER, _NUMBERED, _DEEPEST = 1, 3, 99
"""Levels of headings whose format gives them none: from chapters, by numbering, and the rest."""


def find_headings(paragraphs: list[Paragraph], cues: Cues, guess: bool) -> list[Paragraph]:
    """Mark the headings among the paragraphs, and note the part that each announces.

    Args:
        paragraphs: A document's paragraphs, after their shapes were read.
        cues: Their language.
        guess: Whether any short line may be a heading. If not, only those in the pack's lists are.

    Returns:
        The paragraphs, with "Abstract:" made a heading of its own where it opens one.
    """
    guess = guess and _uses_marks(paragraphs)
    found = []
    for at, paragraph in enumerate(paragraphs):
        if paragraph.role == "heading":
            paragraph.part = _announced_part(paragraph.text, cues)
        elif paragraph.role in ("table", "note", "meta") and paragraph.label:
            _mark_if_announcing(paragraphs, at, cues)
        elif paragraph.role == "item" or (paragraph.role is None and _may_be_heading(paragraph)):
            if at + 1 < len(paragraphs) and (guess or paragraph.role is None):
                _mark_if_heading(paragraphs, at, cues, guess)
            if heading := _cut_run_in_heading(paragraph, at):
                found.append(heading)
        found.append(paragraph)
    first = next((paragraph for paragraph in found if paragraph.role != "boilerplate"), found[0])
    if guess and first.role == "heading" and _is_title(first, found, cues):
        first.role = "title"
    return found


def _mark_if_announcing(paragraphs: list[Paragraph], at: int, cues: Cues) -> None:
    """Mark a heading such as "References" that a reader of pages took for a stray label."""
    paragraph, part = paragraphs[at], _announced_part(paragraphs[at].text, cues)
    for following in paragraphs[at + 1 : at + 2] if part else ():
        if is_citation(following.text) if part == "reference" else following.role != "table":
            paragraph.role, paragraph.part = "heading", part


def _uses_marks(paragraphs: list[Paragraph]) -> bool:
    """Tell whether a third of the sentences end in a mark, so that its absence means something."""
    unknown = [paragraph for paragraph in paragraphs if paragraph.role in (None, "item")]
    unmarked = sum(not paragraph.is_finished for paragraph in unknown)
    return bool(paragraphs) and unmarked <= sum(len(p.spans) for p in unknown) * 2 / 3


def _may_be_heading(paragraph: Paragraph) -> bool:
    """Rule out most paragraphs of prose at little cost."""
    text = paragraph.text
    return not paragraph.is_finished or bool(paragraph.label) or len(text) < 9 or text[0].isdigit()


def _mark_if_heading(paragraphs: list[Paragraph], at: int, cues: Cues, guess: bool) -> None:
    paragraph = paragraphs[at]
    text = paragraph.text
    if len(text) > 200 or not 0 < count_words(text) <= _LONGEST_HEADING:
        return
    beside = paragraphs[max(at - 1, 0) : at] + paragraphs[at + 1 : at + 2]
    if text.endswith(_QUESTION_MARKS) and _NUMBERING.match(text):
        # A numbered question heads its answer, unless it is one of a list of questions.
        listed = paragraph.role == "item" and any(p.role == "item" for p in beside)
        is_heading = guess and not (listed or _NUMBERING.match(paragraphs[at + 1].text))
    elif paragraph.role == "item":
        is_heading = bool(_NUMBERING.match(text)) and _is_numbered_heading(paragraph, beside)
    elif paragraph.is_finished:
        is_statement = cues.is_sentence(text) and not text.endswith(_QUESTION_MARKS)
        is_heading = bool(_ROMAN.fullmatch(text)) or (
            _chapter_label(text, cues) is not None and not is_statement
        )
    else:
        is_heading = guess and len(paragraph.spans) == 1 and not text[0].islower()
        is_heading &= not _leads_in(text)
        is_heading |= guess and _chapter_label(text, cues) is not None
    part = _announced_part(text, cues)
    if is_heading or (part and not (paragraph.role or text[0].islower())):
        paragraph.role, paragraph.part = "heading", part


def _is_numbered_heading(item: Paragraph, beside: list[Paragraph]) -> bool:
    """Tell whether a numbered item such as "2. Methods" is a heading, and not one of a list."""
    items = [paragraph for paragraph in beside if paragraph.role == "item"]
    if item.is_finished:  # Contracts write "2. Basic Permissions."
        return not items and len(item.spans) == 1 and is_names(item.text)
    return all(paragraph.is_finished for paragraph in items) and not _leads_in(item.text)


def _cut_run_in_heading(paragraph: Paragraph, at: int) -> Paragraph | None:
    """Cut "Abstract:" off the paragraph that it opens, and return it as a heading."""
    label, text = paragraph.label, paragraph.text
    if paragraph.role or not label or "abstract_headings" not in label.lists:
        return None
    gap = _RUN_IN.match(text, label.end)
    if gap is None or text[0].islower():
        return None
    # Without a mark, "Abstract Expressionism began" is ruled out only as a text's first words.
    unmarked = at > 0 and text[gap.end()].isupper() and count_words(text) >= _SHORTEST_ABSTRACT
    if not (gap["mark"] or unmarked):
        return None
    start, heading = paragraph.spans[0][0], text[: gap.end()].rstrip()
    rest = start + gap.end()
    paragraph.spans = [(max(first, rest), last) for first, last in paragraph.spans if last > rest]
    paragraph.text = text[gap.end() :]
    return Paragraph([(start, start + len(heading))], heading, "heading", part="abstract")


def _announced_part(heading: str, cues: Cues) -> str | None:
    """Return the role of what stands under a heading such as "7. References", if it is listed."""
    name = heading.strip(_TRIMMINGS)
    if numbering := _NUMBERING.match(name) or _ROMAN.match(name):
        name = name[numbering.end() :]
    label = cues.label(name)
    if label is None or name[label.end :].strip(_TRIMMINGS):
        return None
    return next((role for name, role in PART_HEADINGS.items() if name in label.lists), None)


def _chapter_label(text: str, cues: Cues) -> str | None:
    """Return the word "chapter" or its like, if the text opens with it and a number."""
    label = cues.label(text)
    if label and "chapter_labels" in label.lists and _CHAPTER_NUMBER.match(text, label.end):
        return label.entry
    return None


def _is_title(first: Paragraph, paragraphs: list[Paragraph], cues: Cues) -> bool:
    """Tell whether the heading that opens a text names all of it, and not just its first part."""
    if first.part or first.text.endswith((":", "：")):
        return False
    if first.level:
        return sum(p.role == "heading" and p.level == first.level for p in paragraphs) == 1
    numbered = first.text.startswith(("1 ", "1.", "1)")) or _ROMAN.match(first.text)
    return not (numbered or _chapter_label(first.text, cues))


def assign_levels(paragraphs: list[Paragraph], cues: Cues) -> None:
    """Give a level to each heading that has none, from its numbering or its capitals."""
    headings = [paragraph for paragraph in paragraphs if paragraph.role == "heading"]
    declared = max((heading.level for heading in headings), default=0)
    labels = [_chapter_label(heading.text, cues) for heading in headings]
    inner = _inner_labels(list(filter(None, labels)))
    for heading, label in zip(headings, labels, strict=True):
        if heading.level:
            continue
        if numbering := _NUMBERING.match(heading.text):
            level = _NUMBERED + numbering[1].count(".")
        elif label:
            level = _CHAPTER + (label in inner)
        elif heading.text.isupper() or _ROMAN.match(heading.text):
            level = _NUMBERED
        else:
            level = _DEEPEST
        heading.level = declared + level


def _inner_labels(labels: list[str]) -> set[str]:
    """Return the kinds of chapter that stand within the first kind, as chapters do in parts.

    A kind that comes only after a whole series of the first, such as "Appendix", stands beside it.
    """
    outer = [at for at, label in enumerate(labels) if label == labels[0]]
    return set(labels[: outer[-1]] if len(outer) > 1 else labels).difference(labels[:1])


def assign_sections(paragraphs: list[Paragraph]) -> None:
    """Give each paragraph the headings above it, outermost first."""
    levels: list[int] = []
    section: tuple[str, ...] = ()
    for paragraph in paragraphs:
        if paragraph.role == "title":
            levels, section = [], ()
        if paragraph.role != "heading":
            paragraph.section = section
            continue
        # A heading such as "References" belongs to the whole, whatever came before it.
        outermost = paragraph.part in ("reference", "boilerplate") and paragraph.level >= _DEEPEST
        while levels and (outermost or levels[-1] >= paragraph.level):
            levels.pop()
        paragraph.section = section[: len(levels)]
        name = unwrap(paragraph.text).strip(" #*_")
        section = (*paragraph.section, name.strip(f"{_TRIMMINGS}–—-") if paragraph.part else name)
        # A table of contents has no subsections, however large its heading.
        levels.append(_DEEPEST if paragraph.part == "contents" else paragraph.level or _DEEPEST)


def _leads_in(text: str) -> bool:
    """Tell whether a line such as "We need these things:" only introduces what follows it."""
    long = count_words(text) > _LONGEST_LABEL
    return text.endswith((",", ";", "::")) or (long and text.endswith((":", "：")))
