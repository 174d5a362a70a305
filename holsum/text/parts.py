"""Roles that come from the part of a document that a paragraph is in, such as its references.

A heading alone never decides, since "Sources" or "Notes" may head real prose. What stands under it
must have the look, the size or the place of that part too.
"""

import math
import re
from collections.abc import Callable, Iterator
from itertools import groupby, islice, takewhile

from holsum._helpers.words import count_words

from .cues import Cues, is_names
from .paragraphs import HEADING_ROLES, Paragraph
from .shapes import ADDRESS, NOTE_MARK, YEAR, is_bibliographic, is_citation

_OPEN = (None, "item")
"""The roles that a part may replace."""
_FRONT = 0.35
"""The share of a text within which its abstract begins."""
_FRONT_MATTER = 6000
"""In characters: the most that stands between a paper's start and its abstract."""
_LONGEST_ABSTRACT, _LONGEST_BOILERPLATE, _LONG_PARAGRAPH, _LONGEST_DATE = 700, 250, 60, 10
"""In words."""
_NUMBERED_NOTE = re.compile(r"[(\[]?\d{1,3}[.)\]]?\s|[*†‡]")
_PAGE_NUMBER = re.compile(r"\s(?:\d{1,4}|[ivx]{1,5})$")
_INITIALS = re.compile(r" [A-ZА-Я](?:\.|[A-Z]?[,.] )")
_FIELD = re.compile(r"[^\W\d_][\w -]{1,25}: \S")
_DAY = re.compile(r"(?<!\d)\d\d?(?!\d)")


def mark_parts(paragraphs: list[Paragraph], cues: Cues) -> None:
    """Mark the front matter, and what stands under each heading that announces a part."""
    for at, heading in enumerate(paragraphs):
        if heading.part and heading.role == "heading":
            _MARKERS[heading.part](paragraphs, at, cues)
    _mark_unannounced_references(paragraphs)
    _mark_abstract_by_keywords(paragraphs, cues)
    _mark_front_matter(paragraphs, cues)


def _under(paragraphs: list[Paragraph], at: int) -> list[Paragraph]:
    """Return what stands under a heading, up to the next heading that is not deeper."""
    level = paragraphs[at].level

    def belongs(paragraph: Paragraph) -> bool:
        if paragraph.role not in HEADING_ROLES:
            return True
        return not paragraph.part and paragraph.level > level

    return list(takewhile(belongs, _after(paragraphs, at)))


def _after(paragraphs: list[Paragraph], at: int) -> Iterator[Paragraph]:
    return map(paragraphs.__getitem__, range(at + 1, len(paragraphs)))


def _assign(paragraphs: list[Paragraph], role: str) -> None:
    for paragraph in paragraphs:
        if paragraph.role in _OPEN:
            paragraph.role = role


def _words(paragraphs: list[Paragraph]) -> int:
    return sum(count_words(paragraph.text) for paragraph in paragraphs)


def _share_before(paragraphs: list[Paragraph], at: int) -> float:
    return paragraphs[at].spans[0][0] / paragraphs[-1].spans[-1][1]


def _is_prose(paragraph: Paragraph, cues: Cues) -> bool:
    """Tell whether a paragraph is made of full sentences, unlike a reference or an address."""
    text = paragraph.text
    return (
        paragraph.role in (*_OPEN, "prose", "abstract")
        and (cues.is_sentence(text) or (_is_long(paragraph) and not is_names(text)))
        and count_words(text) >= 9 * len(paragraph.spans)
        and not is_bibliographic(text)
    )


def _mark_abstract(paragraphs: list[Paragraph], at: int, cues: Cues) -> None:
    """Mark a document's own summary. Its translation is "meta", so that a summary is not mixed."""
    under = _under(paragraphs, at) or _structured_abstract(paragraphs, at)
    under = list(takewhile(lambda paragraph: not _is_keywords(paragraph), under))
    content = [paragraph for paragraph in under if paragraph.role in _OPEN]
    ended = at + 1 + len(under) < len(paragraphs)
    whole = paragraphs[-1].spans[-1][1]
    short = _words(content) <= _LONGEST_ABSTRACT or sum(len(p.text) for p in content) < whole / 4
    if not (ended and short):
        content = content[:1]
    if not content:
        return
    if _is_foreign(content, paragraphs, cues):
        _assign(content, "meta")
    elif _opens_document(paragraphs, at, cues):
        # An item that is no sentence keeps its role, and so stays out of a summary.
        _assign([p for p in content if p.role is None or p.is_finished], "abstract")


def _structured_abstract(paragraphs: list[Paragraph], at: int) -> list[Paragraph]:
    """Return "Background", "Methods" and so on, where they look no deeper than "Abstract"."""
    under: list[Paragraph] = []
    for paragraph in _after(paragraphs, at):
        if _is_keywords(paragraph) or any(paragraph.text == other.text for other in under):
            return under
        under.append(paragraph)
        if len(under) > 16:
            break
    return []


def _opens_document(paragraphs: list[Paragraph], at: int, cues: Cues) -> bool:
    """Tell a summary of the whole from a closing one, and from one that each chapter has."""
    heading = paragraphs[at]
    if _share_before(paragraphs, at) > _FRONT:
        return _is_in_front(paragraphs, at, cues)
    alike = (p for p in paragraphs if p.part and p.text == heading.text)
    return len(list(islice(alike, 3))) < 3


def _is_in_front(paragraphs: list[Paragraph], at: int, cues: Cues) -> bool:
    """Tell whether a paragraph comes early, and before any prose."""
    early = paragraphs[at].spans[0][0] < _FRONT_MATTER
    return early and not any(_is_prose(paragraph, cues) for paragraph in paragraphs[:at])


def _is_foreign(content: list[Paragraph], paragraphs: list[Paragraph], cues: Cues) -> bool:
    """Tell whether the language's commonest words are far rarer here than in the document."""
    common = set(cues.pack.fold_all(cues.pack.spec.stop_words.common))

    def share(some: list[Paragraph]) -> float:
        words = cues.pack.tokenize(" ".join(paragraph.text[:600] for paragraph in some))
        return sum(map(common.__contains__, cues.pack.fold_all(words))) / max(len(words), 1)

    long = [p for p in paragraphs[:200] if p.role is None and len(p.text) > 200]
    sample = long[:: len(long) // 12 + 1]
    return _words(content) >= 40 and share(content[:4]) < share(sample) / 3


def _is_keywords(paragraph: Paragraph) -> bool:
    label = paragraph.label
    return paragraph.role is not None and label is not None and "keyword_labels" in label.lists


def _mark_abstract_by_keywords(paragraphs: list[Paragraph], cues: Cues) -> None:
    """Take the paragraph before a paper's keywords for its abstract, if none was announced."""
    for last, paragraph in zip(paragraphs, _after(paragraphs, 0), strict=False):
        if last.role == "abstract" or last.spans[0][0] > _FRONT_MATTER:
            return
        if paragraph.label and _is_keywords(paragraph):
            if last.role is None and count_words(last.text) >= _LONG_PARAGRAPH:
                last.role = "meta" if _is_foreign([last], paragraphs, cues) else "abstract"
            return


def _mark_references(paragraphs: list[Paragraph], at: int, cues: Cues) -> None:
    """Mark a bibliography. It runs past what was taken for a heading, if entries follow that."""
    entries: list[Paragraph] = []
    pending: list[Paragraph] = []
    ended = False
    for paragraph in _after(paragraphs, at):
        if paragraph.part:
            break
        if paragraph.role in HEADING_ROLES:
            ended = ended or paragraph.level <= paragraphs[at].level
            pending.append(paragraph)
        elif _is_prose(paragraph, cues) and (not entries or ended or _is_long(paragraph)):
            if paragraph.role != "item" or ended:
                break
            entries.append(paragraph)
        elif ended and not is_citation(paragraph.text):
            break
        else:
            entries += [*pending, paragraph]
            pending, ended = [], False
    else:
        ended = False
    for paragraph in entries + pending * (not ended):
        dense = len(paragraph.text) > 25 and is_bibliographic(paragraph.text)
        if paragraph.role in (*_OPEN, "note", "meta", "table") or dense:
            paragraph.role = "reference"


def _is_long(paragraph: Paragraph) -> bool:
    return count_words(paragraph.text) >= _LONG_PARAGRAPH


def _mark_unannounced_references(paragraphs: list[Paragraph]) -> None:
    """Mark a run of entries with years and initials in the second half of a long text."""

    def is_entry(paragraph: Paragraph) -> bool:
        text = paragraph.text
        return len(text) < 600 and bool(_INITIALS.search(text, 0, 60)) and is_citation(text)

    if len(paragraphs) >= 20:
        for cited, run in groupby(paragraphs[len(paragraphs) // 2 :], is_entry):
            if cited and len(entries := list(run)) >= 3:
                _assign(entries, "reference")


def _mark_contents(paragraphs: list[Paragraph], at: int, cues: Cues) -> None:
    """Mark a table of contents. It ends at prose, or where its first entry comes again."""
    entries: list[Paragraph] = []
    for paragraph in _after(paragraphs, at):
        is_text = cues.is_sentence(paragraph.text) or _is_prose(paragraph, cues)
        asks = "?" in (paragraph.text if paragraph.text[0].isdigit() else paragraph.text[-1])
        is_question = asks and not _is_long(paragraph)
        if is_text and not is_question and paragraph.role != "contents":
            break
        if entries and paragraph.text.lower() == entries[0].text.lower():
            break
        if paragraph.is_declared and not _PAGE_NUMBER.search(paragraph.text):
            break
        entries.append(paragraph)
    if entries and entries[-1].role == "heading" and not _PAGE_NUMBER.search(entries[-1].text):
        following = paragraphs[at + len(entries) + 1 : at + len(entries) + 2]
        if any(paragraph.role != "heading" for paragraph in following):
            entries.pop()  # It heads the prose that follows.
    for entry in entries:
        entry.role = "contents"


def _mark_notes(paragraphs: list[Paragraph], at: int, cues: Cues) -> None:
    """Mark endnotes: numbered paragraphs in the second half. A meeting's "Notes" are its text."""
    under = [paragraph for paragraph in _under(paragraphs, at) if paragraph.role in _OPEN]
    if _share_before(paragraphs, at) > 0.5:
        numbered = (_NUMBERED_NOTE.match, NOTE_MARK.match, ADDRESS.search, is_bibliographic)
        _assign([p for p in under if any(test(p.text) for test in numbered)], "note")


def _mark_boilerplate(paragraphs: list[Paragraph], at: int, cues: Cues) -> None:
    """Mark a short part such as "Funding" that stands before the main text or after it."""
    under = _under(paragraphs, at)
    following = paragraphs[at + len(under) + 1 : at + len(under) + 2]
    beside_parts = all(paragraph.part for paragraph in following)
    if paragraphs[at].text[0].isdigit() and not _precedes_references(paragraphs, at):
        return  # A numbered "7. License" is a clause.
    content = [paragraph for paragraph in under if paragraph.role in _OPEN]
    if _words(content) > _LONGEST_BOILERPLATE:
        return
    if not _is_in_front(paragraphs, at, cues):
        if _share_before(paragraphs, at) > 0.5 or (following and beside_parts):
            _assign(content, "boilerplate")
    else:
        # In front, the main text may follow without a heading of its own.
        _assign(content if following else content[:1], "boilerplate")


def _precedes_references(paragraphs: list[Paragraph], at: int) -> bool:
    """Tell whether a bibliography follows, with only parts such as "Funding" on the way."""
    headings = (paragraph for paragraph in _after(paragraphs, at) if paragraph.role == "heading")
    return next((h.part for h in headings if h.part != "boilerplate"), None) == "reference"


def _mark_front_matter(paragraphs: list[Paragraph], cues: Cues) -> None:
    """Mark names, affiliations and dates before the first prose, or before a paper's abstract."""
    early = list(takewhile(lambda p: p.spans[0][0] < _FRONT_MATTER, paragraphs))
    abstract = next((at for at, p in enumerate(early) if p.role == "abstract"), 0)
    has_title = any(paragraph.role == "title" for paragraph in early[: abstract + 1])
    after_meta = False
    for at, paragraph in enumerate(early):
        text, role = paragraph.text, paragraph.role
        after_meta = after_meta or (at > 0 and paragraphs[at - 1].role == "meta")
        if at < abstract:
            # Among authors and addresses, only a long paragraph is the text's own.
            is_text = _is_prose(paragraph, cues) and (_is_long(paragraph) or not after_meta)
            is_meta = role in _OPEN and not is_text
            if role == "heading" and not paragraph.part and has_title:
                following = paragraphs[at + 1]
                heads = following.role == "abstract" or _is_prose(following, cues)
                holds = paragraph.is_declared and following.role == "heading" and not after_meta
                # An author's name may be set large, but not as large as the sections' headings.
                later = (p.level for p in _after(paragraphs, abstract) if p.role == "heading")
                is_meta = not (heads or (holds and paragraph.level <= min(later, default=math.inf)))
        elif role in (None, "heading") and not paragraph.is_declared:
            if paragraph.is_finished and role is None:
                return
            names = role is None and is_names(text)
            is_meta = (
                _is_date(text) or (at > 0 and names) or bool(after_meta and _FIELD.match(text))
            )
        elif role in ("prose", "abstract", "item"):
            return
        elif role == "heading" and after_meta:
            is_meta = _is_date(text) and paragraphs[min(at + 1, len(early) - 1)].role == "heading"
        else:
            continue
        if is_meta:
            paragraph.role = "meta"


def _is_date(text: str) -> bool:
    """Tell whether a short line is mostly a date, perhaps with a place or a name."""
    dated = YEAR.search(text) and _DAY.search(text)
    return bool(dated) and count_words(text) <= (_LONGEST_DATE if is_names(text) else 5)


_MARKERS: dict[str, Callable[[list[Paragraph], int, Cues], None]] = {
    "abstract": _mark_abstract,
    "reference": _mark_references,
    "contents": _mark_contents,
    "note": _mark_notes,
    "boilerplate": _mark_boilerplate,
}
