"""The role that a paragraph shows by itself, in its shape or its opening words."""

import re

from holsum._helpers.words import count_words, has_words
from holsum.packs.paragraphs import LIST_ITEM

from .cues import Cues, Label, is_names, lower
from .paragraphs import Paragraph

YEAR = re.compile(r"(?<!\d)(?:1[5-9]|20)\d\d(?!\d)")
ADDRESS = re.compile(r"https?://|www\.|\w@\w|\b10\.\d{4,5}/")
"""A web address, an e-mail address or a DOI."""
NOTE_MARK = re.compile(r"(?:\.\. )?\[#?(?:\d{1,3}|[a-z])\]:?\s|\[\^[^\]\s]{1,30}\]:|[¹²³⁴-⁹†‡↑^]")

_TOLD_BY_TYPE = ("heading", "note", "table", "meta")
"""Roles that a reader may give to a caption or a byline, for being bold, small or short."""
_BULLETS = tuple("●○■□▫►▶➢➤✓✔·⁃")
_FIGURE_NUMBER = re.compile(
    r"\.?\s?(?:[A-Z]?[.-]?\d{1,3}(?:[.\-–]\d{1,3}){0,2}[a-zA-Z]?|[IVX]{1,5})(?!\w)"
    r"(?P<mark>[*_]*\s?[.:：|\]>】–—-])?[\s*_]*(?P<next>.?)"
)
_NUMBERED_FIRST = re.compile(r"\d{1,3}(?:\.\d{1,2})?\.? (?=[^\s\d]+[.:])")
_AGENCY = re.compile(r"\([^\d()/]+/[^\d()]+\)|/ [^\d/]+")
_COLON = re.compile(r"[*_]*\s?[:：】]")
_LEADER = re.compile(r"(?:(?:[.·…_] ?){4}\s*|\t)(?:\d{1,4}|[ivx]{1,5})$")
_AUTHOR_YEAR = re.compile(r"[^\s,]{2,25}, (?:[^\W\d_]\.[ -]?){1,3}[^()]{0,200}\(\d{4}[a-z]?\)[.:]")
_CLOSING_DOI = re.compile(r"10\.\d{4,5}/ ?\S+$")
_COPYRIGHT = re.compile(r"(?i)©|\(c\) ?\d{4}|^copyright (?:\(c\)|(?:c\W{1,3})?\d{4})")
"""TeX draws its © as a "c" in a circle."""
_CLAUSE = re.compile(r"\((?:[a-z]|[ivx]{2,4})\)\s")
_CODE = re.compile(
    r"(?m)[{}]\s*$|\S\(.{0,200}\);|[a-z]\(.{0,200}\):?$|\w = .{0,200};$"
    r"|^\s*[\w.\[\]]+ [:+-]?= \S|^\$ \w|</\w+>"
)
_CALL = re.compile(r"[{}=_]|\S\(|</")
_COLUMN_GAP = re.compile(r"\S(?:\t+| {3,})(?=\S)")
_LONGEST_LABELLED, _LONGEST_KEYWORDS, _LONGEST_BYLINE, _LONGEST_CREDIT = 40, 80, 20, 10
"""In words."""
_TELLING_LABEL, _LONGEST_NOTICE, _LONGEST_UNFINISHED = 12, 1200, 5000
"""In characters."""
_BATCH = 100


def mark_shapes(paragraphs: list[Paragraph], cues: Cues) -> None:
    """Give a role to each paragraph without one whose shape or label tells it."""
    for paragraph in paragraphs:
        text = paragraph.text
        if paragraph.role:
            if paragraph.role in _TOLD_BY_TYPE and not paragraph.is_declared:
                paragraph.label = label = cues.label(text)
                paragraph.role = (label and _labelled_role(text, label, cues)) or paragraph.role
            elif paragraph.role == "item":
                paragraph.is_finished = cues.is_finished(text)
            continue
        paragraph.is_finished = finished = cues.is_finished(text)
        paragraph.label = label = cues.label(text)
        role = label and _labelled_role(text, label, cues)
        if not role and not text[0].isalpha():
            role = _marked_role(text, cues)
        if not role and ". (" in text and _AUTHOR_YEAR.match(text):
            role = "reference"
        if not (role or finished):
            role = "caption" if _ends_in_credit(paragraph, cues) else _unfinished_role(text)
        paragraph.role = role or None


def _ends_in_credit(paragraph: Paragraph, cues: Cues) -> bool:
    """Tell whether a sentence or two are followed by "Photo: Ann Lee" or "(Ann Lee/Agency)"."""
    spans, text = paragraph.spans, paragraph.text
    if not 1 < len(spans) <= 3 or count_words(text) > _LONGEST_LABELLED + _LONGEST_CREDIT:
        return False
    credit = text[spans[-1][0] - spans[0][0] :]
    if count_words(credit) > _LONGEST_CREDIT or ADDRESS.search(credit):
        return False
    if (label := cues.label(credit)) and "credit_labels" in label.lists:
        return bool(_COLON.match(credit, label.end))
    return bool(_AGENCY.fullmatch(credit)) and is_names(credit.strip("(/ "))


def mark_notices(paragraphs: list[Paragraph], cues: Cues) -> None:
    """Mark as boilerplate the short paragraphs that hold a copyright notice or a listed phrase."""
    short = [p for p in paragraphs if p.role is None and len(p.text) < _LONGEST_NOTICE]
    for at in range(0, len(short), _BATCH):
        # One search of many paragraphs spares most of them a search of their own.
        batch = short[at : at + _BATCH]
        lowered = _one_line("\0".join([paragraph.text for paragraph in batch])).lower()
        if any(map(lowered.__contains__, (*cues.boilerplate, "©", "copyright "))):
            for paragraph in batch:
                if _is_notice(paragraph, cues):
                    paragraph.role = "boilerplate"


def _is_notice(paragraph: Paragraph, cues: Cues) -> bool:
    """Tell whether a paragraph is a notice. One at its end is no reason to lose what is before."""
    text, spans = paragraph.text, paragraph.spans
    if len(text) < _LONGEST_NOTICE / 2 and _COPYRIGHT.search(text, 0, spans[0][1] - spans[0][0]):
        return True
    # A disclaimer may run long, but then it gives itself away in its first half.
    end = spans[-1 if len(spans) <= 3 else (len(spans) - 1) // 2][1] - spans[0][0]
    return any(map(lower(_one_line(text[:end])).__contains__, cues.boilerplate))


def _one_line(text: str) -> str:
    """Return the text with a space for each line break and the indent after it."""
    return " ".join(text.split()) if "\r" in text or "\n " in text else text.replace("\n", " ")


def _labelled_role(text: str, label: Label, cues: Cues) -> str | None:
    """Return the role that a label such as "Figure 2:" gives, unless it only opens a sentence."""
    lists, rest = label.lists, text[label.end :]
    if "caption_labels" in lists and (number := _FIGURE_NUMBER.match(rest)):
        # "Table 2 shows" is prose; a script without capitals can't show the difference.
        following = number["next"]
        if number["mark"] or following.isupper() or not following:
            return "caption"
        if not (following.islower() or cues.is_finished(text) or following in "(,"):
            return "caption"
    words, colon = count_words(rest), _COLON.match(rest)
    if not words or words > _LONGEST_KEYWORDS:
        return None
    named = rest.lstrip()[0].isupper() or rest.lstrip() > "\u0590"
    if "keyword_labels" in lists and (colon or rest.lstrip()[0] in ".–—-" or named):
        return "meta"
    if "credit_labels" in lists and words <= _LONGEST_LABELLED:
        describes = rest.lstrip()[0].isupper() and words > 5 and not is_names(rest)
        if colon or (describes and not cues.is_finished(text)):
            return "caption"
    # "Funding:" and "Date:" may open real sentences, but "Read more:" does not.
    telling = len(label.entry) >= _TELLING_LABEL or " " in label.entry
    if "boilerplate_headings" in lists and colon and telling:
        return "boilerplate"
    if "meta_labels" in lists:
        if colon and (telling or not cues.is_sentence(rest) or ADDRESS.search(rest)):
            return "meta"
        if YEAR.search(rest[:30]) and words <= _LONGEST_BYLINE and not cues.is_sentence(text):
            return "meta"
    if "bylines" in lists and (named or colon) and words <= _LONGEST_BYLINE:
        return None if cues.is_sentence(rest) or "," in rest[:12] else "meta"
    return None


def _marked_role(text: str, cues: Cues) -> str | None:
    """Return the role of a paragraph that opens on a bullet, a number or another sign."""
    if not has_words(text):
        return "boilerplate"
    if NOTE_MARK.match(text) and not _is_prose_paragraph(text, cues):
        return "reference" if YEAR.search(text) or ADDRESS.search(text) else "note"
    if number := _NUMBERED_FIRST.match(text):  # Hungarian "2. ábra:"
        label = cues.label(text[number.end() :])
        if label and "caption_labels" in label.lists and text[number.end()].islower():
            return "caption"
    if _LEADER.search(text[-30:]):
        return "contents"
    if text.startswith("!["):
        return "caption"
    is_item = LIST_ITEM.match(text) or _CLAUSE.match(text) or text.startswith(_BULLETS)
    return "item" if is_item else None


def _is_prose_paragraph(text: str, cues: Cues) -> bool:
    """Tell a judgment's "[12] The court held" from a note, by its length and its lack of years."""
    return len(text) > 200 and cues.is_sentence(text) and not is_bibliographic(text)


def _unfinished_role(text: str) -> str | None:
    """Return the role of a paragraph that does not end as a sentence does."""
    if _LEADER.search(text[-30:]):
        return "contents"
    if len(text) > _LONGEST_UNFINISHED:
        return None
    words = text.split()
    if len(words) > 8 and _CLOSING_DOI.search(text[-80:]) and is_citation(text):
        return "reference"
    if len(_CALL.findall(text)) > len(words) / 5 and _CODE.search(text):
        return "code"
    if len(words) <= _LONGEST_LABELLED and ADDRESS.search(text):
        return "meta" if len(words) <= 4 or is_names(text) else None
    numbers = sum(not any(map(str.isalpha, word)) for word in words)
    if len(words) >= 4 and numbers > 0.6 * len(words) and any(map(str.isdigit, text)):
        return "table"
    lines = text.count("\n") + 1
    return "table" if len(_COLUMN_GAP.findall(text)) >= 2 * lines else None


def is_bibliographic(text: str) -> bool:
    """Tell whether digits and punctuation are as dense as in a reference, and rarely in prose."""
    return sum(map(text.count, "0123456789.,:;()/")) > 0.075 * len(text)


def is_citation(text: str) -> bool:
    """Tell whether the text could be an entry in a bibliography."""
    return is_bibliographic(text) and bool(YEAR.search(text) or ADDRESS.search(text))
