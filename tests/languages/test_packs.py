"""Every built-in pack."""

import runpy
from collections import Counter
from pathlib import Path

import pytest
import Stemmer
import stopwordsiso

import holsum
from holsum.porting.cases import read_cases

CODES = sorted(p.parent.name for p in (Path(__file__).parents[2] / "languages").glob("*/pack.yaml"))


@pytest.mark.parametrize("code", CODES)
def test_the_cases_hold_and_are_detected_and_summarized(code):
    check = holsum.check_pack(code)
    assert check.cases >= 3 and check.problems == ()
    assert check.code == check.detected == code
    text = read_cases(holsum.load_pack(code)).texts[0]
    assert holsum.summarize(text, code, sentences=1).text in [line for line, _ in check.sample]


def test_every_language_of_the_libraries_has_a_pack():
    packs = holsum.list_packs()
    assert stopwordsiso.langs() | {"am", "cy", "is", "se", "wo"} <= {pack.code for pack in packs}
    used = {pack.spec.stemmer.snowball for pack in packs}
    assert {name for name in Stemmer.algorithms() if "porter" not in name} <= used


def test_no_name_means_two_packs():
    names = Counter(
        name
        for pack in holsum.list_packs()
        for name in {name.lower() for name in (pack.code, pack.name, *pack.spec.aliases)}
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_the_table_in_the_docs_is_up_to_date(root):
    table = runpy.run_path(root / "benchmarks" / "language_table.py")["table"]()
    assert table in (root / "docs" / "languages.md").read_text("utf-8")
