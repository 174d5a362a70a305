import pytest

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


def test_markup_stays_out_and_blocks_have_their_roles(read, tmp_path):
    assert read("a.md", PAGE) == [
        "# Why tides?",
        "The mill runs on tides, as the trust says & shows.",
        "code: indented code",
        "item: Mend the wall.",
        "item: Buy wheat.",
        "Gates open at high water.",
        "table: Year | Remark",
        "table: 1934",
        "The storm broke the wall.",
        "Raw HTML is read too.",
        "# What comes next",
        "Flour.",
        "note: A footnote.",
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


def test_code_spans_are_literal(read):
    assert read("a.md", "Use `[^0-9]` for 10<sup>2</sup> others.") == ["Use [^0-9] for 10² others."]


@pytest.mark.parametrize("opening", ["# Site settings\n", "\n", "'lang': en\n"])
def test_front_matter_is_left_out_however_it_opens(opening, read):
    assert read("a.md", f"---\n{opening}author: Ann\n---\n\nIt turns.") == ["It turns."]


def test_an_admonition_is_prose_and_a_list_of_links_is_not(read):
    page = "- [Mills](#mills)\n\n!!! note\n\n    Gates open at noon.\n\n:::tip\nBring boots.\n:::\n"
    assert read("a.md", page) == [
        "contents: Mills",
        "meta: Note",
        "Gates open at noon.",
        "Bring boots.",
    ]


def test_a_sentence_knows_its_section(split):
    page = "# Mill\n\n## Wall\n\n### Cost\n\nIt was dear.\n\n## Wheel\n\nIt turns."
    assert [s.section for s in split("a.md", page) if not s.heading] == [
        ("Wall", "Cost"),
        ("Wheel",),
    ]


@pytest.mark.parametrize("turn", ["**{0}** [{1}]: {2}", "[{1}] {0}: {2}", "**{0}** {1}\n\n{2}"])
def test_a_transcript_has_speakers_and_times(turn, split):
    turns = [(name, f"{n}:05", "It turns.") for n, name in enumerate(["Ann Lee", "Tom"] * 2)]
    sentences = split("a.md", "\n\n".join(turn.format(*parts) for parts in turns))
    said = [(s.speaker, s.time) for s in sentences if s.role == "prose"]
    assert said == [("Ann Lee", 5), ("Tom", 65), ("Ann Lee", 125), ("Tom", 185)]
