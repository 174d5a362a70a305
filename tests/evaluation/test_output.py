import csv
import shutil
import subprocess
from html import escape

import pytest

import holsum

METHODS = "--metric", "kth", "--sentences", 2, "--method", "lead", "--method", "majority"


def test_the_table_marks_what_differs_from_the_first_row(cli, jsonl, task):
    corpus = jsonl("c.jsonl", *(task | {"id": number} for number in range(12)))
    header, lead, majority = cli("evaluate", corpus, *METHODS).out.splitlines()[:3]
    assert header.split() == "method tasks words included ignored perfect".split()
    assert lead.split() == "lead 12 16 66.7 [66.7-66.7] 50.0 [50.0-50.0] 0".split()
    assert majority.split() == "majority 12 17 83.3* [83.3-83.3] 33.3* [33.3-33.3] 12*".split()


def test_json_has_intervals_around_the_results(cli, corpus):
    data = cli("evaluate", corpus, *METHODS, "--format", "json").json
    assert data["results"]["lead"]["included"] == pytest.approx(50)
    assert data["intervals"]["lead"]["included"] == pytest.approx([100 / 3, 200 / 3])
    assert list(data["p_values"]) == ["majority"]


def test_csv_has_a_row_for_each_task_and_no_formulas(cli, jsonl, task):
    names = ["=1+1", "\x1b@SUM(A1)", 'a,"b"']
    corpus = jsonl("c.jsonl", *(task | {"id": name} for name in names))
    rows = list(
        csv.DictReader(cli("evaluate", corpus, *METHODS, "--format", "csv").out.split("\n"))
    )
    assert [row["id"] for row in rows] == ["'=1+1", "' @SUM(A1)", 'a,"b"'] * 2
    assert (rows[0]["method"], rows[0]["included"], rows[0]["source_words"]) == (
        "lead",
        "66.6667",
        "39",
    )


def test_the_page_shows_votes_choices_and_the_chart(browser, cli, jsonl, task):
    other = task | {"id": "<img src=x>", "title": "<script>document.title = 1</script>"}
    html = cli("evaluate", jsonl("c.jsonl", task, other), *METHODS, "--format", "html").out
    page = browser.new_page(viewport={"width": 360, "height": 700})
    page.set_content(html)
    first = page.locator("section").first
    heights = [bar.bounding_box()["height"] for bar in first.locator(".bars div").all()]
    assert [round(3 * height / heights[0]) for height in heights] == [3, 1, 2, 0, 1]
    assert first.locator(".choices").last.locator("td").all_inner_texts() == ["●", "", "●", "", ""]
    assert page.locator("svg circle").count() == 4
    assert page.locator("img, script, link").count() == 0 and other["id"] in page.inner_text("body")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_page_of_a_rouge_run(task):
    assert (
        holsum.evaluate([holsum.Task(**task)], methods="lead", words=16).to_html().count("●") == 2
    )
    abstracts = holsum.Task("a", task["documents"], ["The port is open again."], "en")
    assert "The port is open again." in holsum.evaluate([abstracts]).to_html()


AWKWARD = r"[a]_b&c%d#e$f{g}~^\h|<i>*"


@pytest.mark.parametrize("corpora", [1, 2])
def test_the_latex_of_a_csv_file_compiles_and_fits_the_page(cli, english, needs, tmp_path, corpora):
    needs(shutil.which("pdflatex"), "pdflatex, with booktabs")
    paths = [tmp_path / name for name in ("news_1 & 2.csv", "[more] 50%.csv")[:corpora]]
    for path in paths:
        with path.open("w", encoding="utf-8", newline="") as file:
            row = english.read_text("utf-8"), "The tide mill will grind flour again. " * 6
            csv.writer(file).writerows([("text", "summary"), row, row])
    methods = "holsum textrank lexrank lsa mmr klsum sumbasic lead oracle".split()
    ran = cli("evaluate", *paths, *(f"--method={name}" for name in methods), "--format", "latex")
    assert all(name in ran.out.partition(r"\toprule")[2] for name in methods)
    task = holsum.Task("a", ["Boats sank."], ["Boats."], "en")
    odd = holsum.evaluate([task], summaries={AWKWARD: {"a": "Boats."}}, scores="rouge3_f")
    document = rf"\documentclass{{article}}\usepackage{{booktabs}}\begin{{document}}{ran.out}"
    (tmp_path / "paper.tex").write_text(f"{document}{odd.to_latex()}\n\\end{{document}}", "utf-8")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "paper.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0 and "Overfull" not in done.stdout, done.stdout


def test_markdown_keeps_names_as_text(task):
    from markdown_it import MarkdownIt

    summaries = {AWKWARD: {"harbour": "The harbour reopened."}}
    evaluation = holsum.evaluate([holsum.Task(**task)], methods="lead", summaries=summaries)
    html = MarkdownIt().enable("table").render(evaluation.to_markdown())
    assert f">{escape(AWKWARD)}</td>" in html and ">R-1 F</th>" in html and html.count("<tr>") == 3


def test_peoples_names_reach_the_page(task):
    named = holsum.Task(**task | {"extracts": {"<Ann>": [0], "Idle": [], "Bo": [1, 2]}})
    html = holsum.evaluate([named], methods="lead", metrics="kth").to_html()
    assert "<bdi>&lt;Ann&gt;</bdi>" in html and "<bdi>Bo</bdi>" in html and html.count("○") == 3


def test_the_latex_says_when_pdflatex_cannot_set_a_name(task):
    def latex(name):
        return holsum.evaluate(
            [holsum.Task(**task)], summaries={name: {"harbour": "A."}}
        ).to_latex()

    assert "LuaLaTeX" in latex("данные") and "LuaLaTeX" not in latex("Färjan")
