import pytest

import holsum

CASES = """
sentences: [Zo sr. Kalo. | Mi tavi.]
same_stem: [[tavi, tavik]]
different_stems: [[kalo, kala]]
stop_words: [zo]
content_words: [no]
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "cases.yaml").write_text(CASES)
    return tmp_path


def test_each_failed_case_says_what_to_change_until_it_is_mended(folder, cli):
    (folder / "pack.yaml").write_text(
        "code: qaa\nstop_words: {add: [no]}\nstemmer: {suffixes: [a, o]}"
    )
    problems = holsum.check_pack(folder).problems
    fixes = ["`abbreviations`", "`stemmer:`", "`stemmer:`", "stop_words.add", "stop_words.keep"]
    for problem, fix in zip(problems, fixes, strict=True):
        assert problem.startswith(str(folder / "cases.yaml")) and fix in problem
    assert cli("languages", "check", folder).error().endswith("(and 4 more)")

    (folder / "pack.yaml").write_text(
        "code: qaa\nsentences: {abbreviations: [sr.]}\n"
        "stop_words: {add: [zo]}\nstemmer: {length: 4}"
    )
    done = cli("languages", "check", folder / "pack.yaml")
    assert done.status == 0 and "  Zo sr. Kalo.\n    sr kalo\n" in done.out


@pytest.mark.parametrize(
    ("setting", "fix"),
    [
        ("stop_words: {add: [zo mi ek]}", "put a comma between words"),
        ("stemmer: {suffixes: [-ak]}", "write the letters alone"),
        ("weights: gone.json", "give a path from the pack's folder"),
    ],
)
def test_settings_that_can_have_no_effect(tmp_path, setting, fix):
    (tmp_path / "pack.yaml").write_text(f"code: qaa\n{setting}")
    [problem] = holsum.check_pack(tmp_path).problems
    assert problem.endswith(fix)


def test_a_misspelt_key_among_the_cases(tmp_path, cli):
    (tmp_path / "pack.yaml").write_text("code: qaa")
    (tmp_path / "cases.yaml").write_text("same_stems: []")
    assert "cases.yaml: unknown key `same_stems`" in cli("languages", "check", tmp_path).error()


def test_a_code_and_a_sample(cli, english):
    check = cli("languages", "check", "Swedish", "--sample", english, "--format", "json").json
    assert (check["code"], check["detected"], len(check["sample"])) == ("sv", "en", 8)


def test_a_folder_without_a_pack(cli, tmp_path):
    assert "no pack.yaml in it" in cli("languages", "check", tmp_path).error()
