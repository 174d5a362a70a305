import pytest

import holsum

TOPICS = {"Harbour": 3, "Roads": 12, "Schools": 6}
NOUNS = "budget staff plan survey contract report board fund permit audit lease grant".split()


def paragraph(topic, size):
    return " ".join(f"The {topic} {NOUNS[n]} was reviewed in week {n}0{size}." for n in range(size))


@pytest.fixture
def report(tmp_path):
    parts = (f"## {name}\n\n{paragraph(name.lower(), size)}" for name, size in TOPICS.items())
    (path := tmp_path / "report.md").write_text("\n\n".join(["# Annual report", *parts]))
    return path


def sizes(sections):
    return {headings[-1]: len(summary) for headings, summary in sections}


def test_each_section_gets_a_share_by_its_length(report):
    sections = holsum.summarize_sections(report, "en", sentences=7, method="lead")
    assert sizes(sections) == {"Harbour": 1, "Roads": 4, "Schools": 2}
    for (heading,), summary in sections:
        assert all(sentence.section == (heading,) for sentence in summary)


def test_with_no_budget_every_section_is_there(report):
    assert list(sizes(holsum.summarize_sections(report, "en"))) == list(TOPICS)


def test_a_small_budget_keeps_the_longest_sections_and_says_so(report, caplog):
    assert sizes(holsum.summarize_sections(report, "en", words=17)) == {"Roads": 1, "Schools": 1}
    assert "longest 2 of 3 sections" in caplog.text


@pytest.mark.parametrize("words", [None, 24, 60])
def test_no_sentence_is_cut_while_a_whole_one_fits(words, tmp_path):
    lead = f"The harbour board has agreed on {' and '.join(NOUNS)}."
    (path := tmp_path / "a.md").write_text(
        f"## Harbour\n\n{lead} {paragraph('pier', 3)}\n\n## Roads\n\n{paragraph('road', 12)}"
    )
    sections = holsum.summarize_sections(path, "en", words=words)
    assert [summary.truncated for _, summary in sections] == [False, False]


def test_a_query_leaves_out_the_sections_that_it_does_not_touch(report):
    assert list(sizes(holsum.summarize_sections(report, "en", query="schools"))) == ["Schools"]


@pytest.mark.parametrize("chars", [30, 70, 150, 333, 10**30])
def test_the_printed_text_keeps_a_limit_in_characters(chars, report, cli):
    out = cli("summarize", report, "--by-section", "--chars", chars).out.rstrip("\n")
    assert "## Roads\nThe roads" in out and len(out) <= chars


def test_a_part_that_holds_most_of_a_book_is_divided_into_chapters(tmp_path):
    (path := tmp_path / "book.md").write_text(
        f"## Preface\n\n{paragraph('town', 2)}\n\n## Part one\n\n"
        f"### Spring\n\n{paragraph('farm', 5)}\n\n### Autumn\n\n{paragraph('mill', 5)}"
    )
    found = [headings for headings, _ in holsum.summarize_sections(path, "en")]
    assert found == [("Preface",), ("Part one", "Spring"), ("Part one", "Autumn")]


def test_each_of_several_documents_is_a_section():
    found = holsum.summarize_sections([paragraph("farm", 3), paragraph("mill", 3)], "en")
    assert [headings for headings, _ in found] == [("text 1",), ("text 2",)]


def test_a_text_without_headings_is_one_section(caplog):
    [(headings, summary)] = holsum.summarize_sections(paragraph("farm", 9), "en", sentences=2)
    assert headings == () and summary == holsum.summarize(paragraph("farm", 9), "en", sentences=2)
    assert "no headings were found" in caplog.text


def test_json_and_the_page_have_the_headings(report, cli):
    args = "summarize", report, "--by-section", "--format"
    assert [part["headings"] for part in cli(*args, "json").json] == [[name] for name in TOPICS]
    assert "<li><h2>Schools</h2></li>" in cli(*args, "html").out


def test_a_long_book_gets_the_suggestion(report, cli, tmp_path):
    chapters = (f"## Chapter {n}\n\n{paragraph(f'mill{n}', 12)}\n\n" for n in range(220))
    (book := tmp_path / "book.md").write_text("".join(chapters))
    assert "--by-section" in cli("summarize", book, "-l", "en").err
    assert cli("summarize", report).err == ""


@pytest.mark.parametrize("budget", [{"words": 60}, {"chars": 400}])
def test_showing_the_sources_does_not_change_the_choice(budget, report):
    plain, cited = (
        holsum.summarize_sections(report, "en", show_source=shown, **budget)
        for shown in (False, True)
    )
    assert [s.sentences for _, s in cited] == [s.sentences for _, s in plain]
