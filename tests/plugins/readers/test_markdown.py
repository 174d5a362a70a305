import holsum

PAGE = """\
---
title: "Notes on mills"
tags: [water, flour]
---

[![Build](badge.svg)](https://example.org)

Why tides? {#why}
-----------------

The **mill** runs on `tides`[^1], as [the trust][t] says &amp; shows. ![A wheel](w.png)

    indented code

- [x] Mend the wall.
- Buy ~~rye~~ wheat.

> [!NOTE]
> Gates open at
> high water.

| Year | Remark |
|------|--------|
| 1934 | The storm broke the wall. |

<!-- A comment. -->
<div align="center">Raw <b>HTML</b> is read too.</div>

**What comes next**

Flour.

[^1]: A footnote.

[t]: https://example.org/trust
"""


def test_markup_code_and_front_matter_stay_out(read, tmp_path):
    assert read("a.md", PAGE) == [
        "# Why tides?",
        "The mill runs on tides, as the trust says & shows.",
        "Mend the wall.",
        "Buy wheat.",
        "Gates open at high water.",
        "The storm broke the wall.",
        "Raw HTML is read too.",
        "# What comes next",
        "Flour.",
    ]
    assert holsum.read_document(tmp_path / "a.md").title == "Notes on mills"


def test_a_heading_that_is_a_sentence_is_not_chosen(tmp_path):
    (tmp_path / "a.md").write_text("# The mill grinds flour.\n\nThe mill is old. Flour sells.")
    assert "grinds" not in holsum.summarize(tmp_path / "a.md", "en", sentences=2).text


def test_no_break_spaces_are_spaces(read):
    assert read("a.md", "#\xa0Mills\n\nThey&nbsp;turn.") == ["# Mills", "They turn."]


def test_angle_brackets_that_are_no_html_cost_no_text(read):
    page = "Name it <title> or <script> first.\n\nPress <button> to start. It runs.\n"
    assert read("a.md", page) == ["Name it or first.", "Press to start.", "It runs."]
