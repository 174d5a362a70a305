"""The markup that people type in plain text: headings, code and tables as in Markdown or reST."""

import re
from collections.abc import Iterator

from holsum.contracts.document import Block

_HINT = re.compile(r"\n(?:[#|`~=*^+-][^ \w]|# |\| |\.\. |>>> |[ \t]++(?:```|[|+]))")
"""Text without one of these, or reST's "::", has no markup, and is spared the slower pattern."""
_INDENTED = r"(?:\n(?:[ \t]*+\n)*+(?P=margin)[ \t]++\S.*+)"
_MARKUP = rf"""(?mx)
      ^[ \t]*+(?P<fenced>(?P<fence>```|~~~)[\w+-]*+[ ]*+\n
          (?:.*+\n){{0,500}}?[ \t]*+(?P=fence))[ ]*+$
    | ^[ ]?(?P<hashed>(?P<hashes>\#{{1,6}})[ ].++)
    | ^[ ]?(?P<underlined>\w.{{0,120}}+)\n(?P<rule>(?P<stroke>[=~^*+-])(?P=stroke){{2,}}+)[ ]*+$
    | ^(?P<table>(?:[ \t]*+(?:\|.*\||\+[-=+]++)[ ]*+(?:\n|\Z)){{2,}}+)
    | ^(?P<session>>>>[ ](?:.*\S.*+\n?)++)
    | ^(?P<margin>[ \t]*+)(?:
          (?P<directive>\.\.[ ](?:code|sourcecode|math|image|highlight|_).*+{_INDENTED}*+)
        | (?!\.\.[ ]).*::[ ]*+(?P<literal>{_INDENTED}++)
      )
"""


def markup_blocks(text: str) -> Iterator[Block]:
    """Yield a block for each heading, table and piece of code that the text marks."""
    if not (text.startswith(("#", " #", "`", "|")) or _HINT.search(text) or "::" in text):
        return
    strokes: list[str] = []
    for found in re.finditer(_MARKUP, text):
        kind = found.lastgroup or ""
        if kind == "hashed":
            yield Block(*found.span(kind), "heading", level=len(found["hashes"]))
        elif kind == "rule":
            if _is_underlined_heading(found):
                # As in reST, the kinds of underline rank in the order in which they first come.
                if found["stroke"] not in strokes:
                    strokes.append(found["stroke"])
                level = strokes.index(found["stroke"]) + 1
                yield Block(*found.span("underlined"), "heading", level=level)
                yield Block(*found.span(kind), "boilerplate")
        else:
            yield Block(*found.span(kind), "table" if kind == "table" else "code")


def _is_underlined_heading(found: re.Match[str]) -> bool:
    """Tell a heading from the last line of a paragraph that has a rule under it."""
    above = found.string[max(found.start() - 200, 0) : found.start()].splitlines()[-1:]
    continues = any(map(str.isalnum, "".join(above)))
    return not continues and not found["underlined"].rstrip().endswith(".")
