"""The encodings that pages, books and messages declare, understood as browsers do."""

import codecs
import re

_DECLARATION = re.compile(
    rb"""(?i)<(?:meta\b[^<>]*?charset|\?xml[^<>]*?encoding)\s*=\s*["']?\s*([\w.:-]+)"""
)
_DECLARED_WITHIN = 1 << 16
# From the WHATWG Encoding Standard: what is labelled with the one is written in the other.
_SUPERSETS = {
    **dict.fromkeys(["ascii", "iso8859-1"], "cp1252"),
    **dict.fromkeys(["gb2312", "gbk"], "gb18030"),
    **dict.fromkeys(["tis-620", "iso8859-11"], "cp874"),
    "iso8859-9": "cp1254",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
}


def declared_charset(markup: bytes) -> str | None:
    """Return the encoding of HTML or XML, as `actual_charset` does for its declaration."""
    found = _DECLARATION.search(markup, 0, _DECLARED_WITHIN)
    label = found[1].decode() if found else None
    # A declaration that can be read as ASCII is not itself in UTF-16.
    return actual_charset(markup, "utf-8" if label and "utf-16" in label.lower() else label)


def actual_charset(data: bytes, label: str | None) -> str | None:
    """Return the encoding of bytes that bear a label, or None if the label says nothing.

    Programs that save a page often turn it into UTF-8 and leave the label. Text in another
    encoding is next to never valid UTF-8, so that goes first.
    """
    try:
        if not data.isascii():
            data.decode("utf-8")
            return "utf-8"
    except UnicodeDecodeError:
        pass
    try:
        "".encode(name := codecs.lookup(label or "").name)  # Refuses codecs such as base64.
    except (LookupError, ValueError):
        return None
    return _SUPERSETS.get(name, name)


def decode(data: bytes, charset: str | None) -> str:
    """Decode a part of a file, by its byte order mark, else by `charset`, else as UTF-8."""
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_utf16 else charset or "utf-8", "replace")
