"""What Word and OpenDocument files share: styles, run-in headings, pages and the Symbol font."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import takewhile

from .blocks import RUN_IN, Paragraph, is_label

SOFT_BREAK, HARD_BREAK = "\f", "\v"
"""Stand in a paragraph's text where a page ended by itself, and where the writer ended it."""

# A file gives built-in styles their English names, whatever the language of its program.
_CODE_WORD = r"(?:source|block|sample|example|listing|snippet|text|line|char)"
_ROLES_BY_STYLE = {
    r"title": "title",
    r"(?:toc|contents|index) (?:\d+|heading)|table of (?:figures|authorities)": "contents",
    r"(?:(?:image|figure|table) ?)?caption|illustration": "caption",
    rf"(?:{_CODE_WORD} ?)?code(?: ?{_CODE_WORD})*|html pre\w*|preformatted.*|macro.*": "code",
    r"bibliography(?: \d)?|references?|endnote bibliography": "reference",
    r"(?:foot|end)note(?: text)?": "note",
    r"authors?|date|byline|affiliation|keywords|signature": "meta",
    r"header|footer": "boilerplate",
    r"abstract": "abstract",
    r"list (?:bullet|number).*": "item",
}
_HEADING_STYLE = re.compile(r"heading ([1-9])")

# Adobe's Symbol encoding. Office stores its characters as ASCII, or moved up to U+F020 and on.
_SYMBOLS = {
    **dict(enumerate(" !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_", 0x20)),
    **dict(enumerate("‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼", 0x60)),
    **dict(enumerate("€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉", 0xA0)),
    **dict(enumerate("∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑", 0xD0)),
    0xF1: "⟩",
    0xF2: "∫",
}
_PRIVATE_SYMBOLS = {0xF000 + code: character for code, character in _SYMBOLS.items()}
_PICTURES = re.compile("[\uf020-\uf0ff]")
"""The characters of Wingdings and the like."""


def style_role(name: str) -> str | None:
    """Return the role that a paragraph style's name stands for, if any."""
    found = (role for style, role in _ROLES_BY_STYLE.items() if re.fullmatch(style, name.lower()))
    return next(found, None)


def style_level(name: str) -> int | None:
    """Return the heading level that a paragraph style's name stands for, if any."""
    heading = _HEADING_STYLE.fullmatch(name.lower())
    return int(heading[1]) if heading else {"title": 1, "subtitle": 2}.get(name.lower())


def in_font(text: str, font: str | None) -> str:
    """Return the characters that text shows in a font: in Symbol, an m is a micro sign."""
    if font and font.strip("'").lower() == "symbol":
        text = text.translate(_SYMBOLS).translate(_PRIVATE_SYMBOLS)
    return _PICTURES.sub("", text)


def part_run_in(paragraph: Paragraph, runs: Iterable[tuple[str, bool]]) -> Iterator[Paragraph]:
    """Yield a paragraph, or its bold opening as a heading and then the rest.

    `runs` are the pieces of its text, each with whether it is bold.
    """
    is_body = paragraph.role in (None, "item") and not (paragraph.level or paragraph.cell)
    if is_body and (heading := RUN_IN.match(paragraph.text)):
        bold = "".join(text for text, _ in takewhile(lambda run: run[1] or run[0].isspace(), runs))
        if bold.strip() in (heading[1].strip(), heading[1][:-1].strip()):
            yield Paragraph(heading[1], role="heading")
            paragraph = replace(paragraph, text=paragraph.text[heading.end() :])
    yield paragraph


def paginate(paragraphs: Iterable[Paragraph]) -> Iterator[Paragraph]:
    """Turn the breaks in the paragraphs' text into page numbers.

    Only a file with a soft break has pages. Without one, no program has laid it out.
    """
    paragraphs = list(paragraphs)
    has_pages = any(SOFT_BREAK in paragraph.text for paragraph in paragraphs)
    page, last_break = 1, ""
    for paragraph in paragraphs:
        parts: list[tuple[str, int]] = []
        for part in re.split(f"([{SOFT_BREAK}{HARD_BREAK}])", paragraph.text):
            if part in (SOFT_BREAK, HARD_BREAK):
                # The soft break that Word records after a hard one is the same break.
                page += (last_break, part) != (HARD_BREAK, SOFT_BREAK)
                last_break = part
            elif part.strip():
                parts.append((part, page))
                last_break = ""
        text = paragraph.text.replace(SOFT_BREAK, "").replace(HARD_BREAK, " ")
        if not has_pages or not parts:
            yield replace(paragraph, text=text)
        elif len(parts) == 1 or paragraph.level or is_label(text):
            yield replace(paragraph, text=text, page=parts[0][1])
        else:
            yield from _continued(paragraph, parts)


def _continued(paragraph: Paragraph, parts: list[tuple[str, int]]) -> Iterator[Paragraph]:
    before = None
    for text, page in parts:
        separator = " " if before and (before[-1].isspace() or text[0].isspace()) else ""
        separator = paragraph.separator if before is None else separator
        yield Paragraph(text, role=paragraph.role, page=page, separator=separator)
        before = text
