"""Superscripts, subscripts and equations as plain text, so that 10² is never read as 102."""

import re
from typing import Any

_RAISED = str.maketrans("0123456789+-−–=()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_NUMBER = re.compile(r"[\d+−–=()-]+")
_NOTE_MARK = re.compile(r"[\[(]?[\d*†‡][\d*†‡,–\s-]*[\])]?")
_PUNCTUATION = tuple('.,;:!?"”’»。，、')
_ORDINAL_ENDINGS = ("e", "o", "a", "è", "º", "ª")

# How an element of MathML or of Office's OMML joins its parts.
_OPERATORS = {
    **dict.fromkeys(["mfrac", "f"], "/"),
    **dict.fromkeys(["msup", "sSup"], "^"),
    **dict.fromkeys(["msub", "sSub"], "_"),
    **dict.fromkeys(["msubsup", "sSubSup"], "_^"),
}


def superscript(text: str, before: str) -> str:
    """Write raised text on the line. A note's mark, told by the text `before` it, is dropped."""
    raised = text.strip()
    if _NOTE_MARK.fullmatch(raised) and (before.endswith(_PUNCTUATION) or raised[0] == "["):
        written = ""
    elif _NUMBER.fullmatch(raised):
        written = raised.translate(_RAISED)
    elif before[-1:].isdigit() and _is_exponent(raised):
        written = f"^{_grouped(raised)}"
    else:
        return text
    return text.replace(raised, written)


def subscript(text: str) -> str:
    """Write lowered text on the line."""
    return text.translate(_LOWERED)


def equation(element: Any) -> str:
    """Write a MathML or OMML element on one line, as it would be typed."""
    name = _name(element)
    if name.startswith("annotation") or name.endswith("Pr"):  # A second copy, or the formatting.
        return ""
    if len(element) == 0:
        return str(element.text or "").strip()
    parts = [equation(child) for child in element if not _name(child).endswith("Pr")]
    if operators := _OPERATORS.get(name):
        first, *rest = map(_grouped, parts or [""])
        return first + "".join(map(str.__add__, operators, rest))
    if name in ("msqrt", "mroot", "rad"):
        *degree, radicand = {"msqrt": ["".join(parts)], "mroot": parts[::-1]}.get(name, parts) or [
            ""
        ]
        return f"{''.join(degree).translate(_RAISED)}√{_grouped(radicand)}"
    if name in ("mfenced", "d"):
        opening, closing = _setting(element, "begChr", "("), _setting(element, "endChr", ")")
        return opening + ", ".join(parts) + closing
    if name == "nary":
        limits = "".join(s + _grouped(p) for s, p in zip("_^", parts, strict=False) if p)
        return f"{_setting(element, 'chr', '∫')}{limits} {''.join(parts[2:])}"
    return "".join(parts)


def _is_exponent(raised: str) -> bool:
    """Tell the n of 2ⁿ from the ending of an ordinal, such as 2nd or 2e."""
    return (
        bool(raised)
        and raised not in _ORDINAL_ENDINGS
        and (
            (len(raised) == 1 and raised.isascii() and raised.isalpha())
            or any(map(str.isdigit, raised))
        )
    )


def _grouped(part: str) -> str:
    return part if part.isalnum() else f"({part})"


def _setting(element: Any, name: str, default: str) -> str:
    found = element.find(f"*/{{*}}{name}")
    return default if found is None else "".join(found.attrib.values())


def _name(element: Any) -> str:
    """Return a tag without its namespace, or without the prefix that it has in HTML."""
    return str(element.tag).rpartition("}")[2].rpartition(":")[2]
