"""Formats that holsum can't read, each named for what it is and with what to do instead."""

import re
from pathlib import Path
from typing import NoReturn

from holsum import HolsumError

_AS_TABLE = "save it as CSV, and name a column with --column"
_AS_TEXT = "convert it to text, or name it .txt to read it as it is"
_BY_EXTENSION = {
    extension: description
    for extensions, description in {
        "doc dot": "a Word 97-2003 file; save it as .docx",
        "rtf": "a Rich Text (RTF) file; save it as .docx",
        "pages": "an Apple Pages file; export it as .docx",
        "ppt pps": "a PowerPoint 97-2003 file; save it as .pptx",
        "odp": "an OpenDocument presentation; save it as .pptx",
        "xls xlsx xlsm xlsb": f"an Excel workbook; {_AS_TABLE}",
        "ods": f"an OpenDocument spreadsheet; {_AS_TABLE}",
        "numbers": f"an Apple Numbers file; {_AS_TABLE}",
        "parquet": f"a Parquet table; {_AS_TABLE}",
        "sqlite": f"an SQLite database; {_AS_TABLE}",
        "msg": "an Outlook message; save it as .eml",
        "mobi azw azw3": "a Kindle book; convert it to EPUB",
        "djvu": "a DjVu scan; convert it to PDF",
        "zip tar rar 7z bz2 xz zst": "an archive; unpack it first",
    }.items()
    for extension in extensions.split()
}
# These are text, so nothing else would keep them from being summarized as prose.
_TEXT_BY_EXTENSION = {
    extension: description
    for extensions, description in {
        "json": "JSON data; put the text in a file of its own, or use `holsum batch` on JSON Lines",
        "xml svg rss fodt": f"XML; {_AS_TEXT}",
        "yaml yml toml": f"a settings file; {_AS_TEXT}",
        "tex": "LaTeX source; summarize its PDF",
        "ps eps": "PostScript; convert it to PDF",
        "mht mhtml": "a web archive; save the page as HTML",
        "ass ssa": "SubStation subtitles; convert them to .srt",
        "ics vcf": f"calendar or contact data; {_AS_TEXT}",
        "py js ts css c h cpp java go rs rb sh sql": f"source code; {_AS_TEXT}",
    }.items()
    for extension in extensions.split()
}
_EXTENSION_BY_OPENING = {
    rb'\[?\s*\{\s*"[^"\n]*"\s*:': "json",
    rb"<\?xml\s|<svg\s": "xml",
    rb"(?:%.*\s+)*+\\documentclass": "tex",
    rb"%!PS": "ps",
    rb"\[Script Info\]": "ass",
    rb"BEGIN:V(?:CALENDAR|CARD)": "ics",
}
_BY_MEDIA_TYPE = {
    "image": "an image ({}); run OCR on it first",
    "audio": "a recording ({}); transcribe it first",
    "video": "a video ({}); summarize its subtitles",
}
_OLE = b"\xd0\xcf\x11\xe0"
"""How the files of Office 97-2003 begin, and also the encrypted files of later versions."""
_BINARY = re.compile(rb"[\x00-\x08\x0e-\x1a]")


def read(path: Path, encoding: str | None, limit: int) -> NoReturn:
    """Refuse the file, and say what it is."""
    with path.open("rb") as file:
        raise HolsumError(f"{path}: {describe(path, file.read(8192))}")


def describe(path: Path, head: bytes, is_text_claimed: bool = False) -> str | None:
    """Say what a file is and what to do, if it is in a format that has no reader.

    Args:
        path: The file.
        head: Its first bytes.
        is_text_claimed: Whether a reader takes it, provided that it is text.
    """
    extension = path.suffix.lower().removeprefix(".")
    if head.startswith(b"{\\rtf"):
        return _BY_EXTENSION["rtf"]
    is_binary = _BINARY.search(head) and not head.startswith((b"\xff\xfe", b"\xfe\xff"))  # UTF-16
    if is_binary and (description := _describe_binary(extension, head)):
        return description
    if is_text_claimed and extension not in ("mht", "mhtml"):
        return None
    text = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    openings = (name for start, name in _EXTENSION_BY_OPENING.items() if re.match(start, text))
    return _TEXT_BY_EXTENSION.get(extension) or _TEXT_BY_EXTENSION.get(next(openings, ""))


def _describe_binary(extension: str, head: bytes) -> str | None:
    import filetype

    kind = filetype.guess(head)
    if kind and (description := _BY_MEDIA_TYPE.get(kind.mime.partition("/")[0])):
        return description.format(kind.extension.upper())
    # The extension is the more exact: many formats are zip or OLE files inside.
    if description := _BY_EXTENSION.get(extension) or (kind and _BY_EXTENSION.get(kind.extension)):
        return str(description)
    if head.startswith(_OLE):
        return "encrypted, or in an older Office format; save it in a newer one, with no password"
    return f"a binary file ({kind.extension.upper()}); convert it to text" if kind else None
