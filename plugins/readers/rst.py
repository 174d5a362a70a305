"""reStructuredText, through the HTML that Docutils makes of it."""

import re
from dataclasses import replace
from pathlib import Path

from docutils.core import publish_parts
from docutils.parsers.rst import Parser
from docutils.writers.html5_polyglot import Writer

from holsum import Document, read_text

from .blocks import document
from .html_parsing import parse, passages

# Docutils knows neither the roles of Sphinx, as in :func:`the text <target>`, nor its code blocks.
_ROLE = re.compile(r"(?<![\w`:]):(?!su[bp]:|pep:|rfc:)[\w:-]+:`[~!]?([^`<]+?)(?:\s*<[^`>]*>)?`")
_CODE_BLOCK = re.compile(r"(?m)^( *)\.\. (?:code-block|sourcecode|code)::.*(?:\n +:[\w-]+:.*)*")
# Without its opening lines, what one of Sphinx's directives says of an object is a quotation.
_DESCRIPTION = re.compile(
    r"(?m)^( *)\.\. (?:\w+:\w+|\w*(?:function|method|class|attribute|data|exception|decorator)"
    r"|describe|option|envvar|seealso|glossary)::.*(?:\n +\S.*)*"
)
_HEADERS = re.compile(r"(?:[\w-]+: .*\n(?:[ \t].*\n)*+){3}")
"""As a PEP opens."""
_MAX_FILE, _MAX_PARAGRAPH = 500_000, 10_000
"""In characters. Docutils takes quadratic time in both, so what is longer is read as plain text."""
_SETTINGS = {
    # A file gets to include no other file, and no settings are read from the user's folders.
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "_disable_config": True,
    "embed_stylesheet": False,
    "report_level": 5,
    "halt_level": 5,
    "traceback": True,
    "line_length_limit": 2 * _MAX_PARAGRAPH,
    "math_output": "MathML",
}


def read(path: Path, encoding: str | None, limit: int) -> Document:
    """Read a file. Directives that only Sphinx knows are left out, unless they hold prose."""
    text = read_text(path, encoding, limit=limit)
    text = text.replace("\r\n", "\n")
    if len(text) > _MAX_FILE or max(map(len, re.split(r"\n[ \t]*\n", text))) > _MAX_PARAGRAPH:
        return Document(text)
    text = _ROLE.sub(r"``\1``", text)
    text = _DESCRIPTION.sub(r"\1..", _CODE_BLOCK.sub(r"\1::", text))
    has_headers = _HEADERS.match(text) is not None
    tree = parse(
        publish_parts(
            text, parser=Parser(rfc2822=has_headers), writer=Writer(), settings_overrides=_SETTINGS
        )["html_body"],
        path,
    )
    fields = set(tree.xpath("//dl[contains(@class, 'docinfo') or contains(@class, 'rfc2822')]//*"))
    return document(
        replace(p.paragraph, role="meta") if p.element in fields else p.paragraph
        for p in passages(tree)
    )
