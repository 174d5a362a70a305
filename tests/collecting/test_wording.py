import pytest

from holsum import HolsumError
from holsum.collecting.wording import english_wording, read_wording


def test_the_template_is_whole_and_a_translation_is_never_replaced(cli, tmp_path):
    path = tmp_path / "words.yaml"
    assert cli("collect", "wording", "-o", path).status == 0
    assert read_wording(path) == english_wording()
    assert "it exists" in cli("collect", "wording", "-o", path).error()


def test_the_study_keeps_a_partial_translation(cli, study, tmp_path):
    words, page = tmp_path / "words.yaml", tmp_path / "page.html"
    words.write_text("language: no\nstart: Sett i gang\nskip:\n", "utf-8")
    result = cli("collect", "page", study.path, "-o", page, "--wording", words)
    assert "shown in English: instructions, name, text" in result.err
    cli("collect", "page", study.path, "-o", page)
    html = page.read_text("utf-8")
    assert '<html lang="no"' in html and ">Sett i gang<" in html and "Your name" in html


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("strat: Go", "unknown key `strat`; did you mean 'start'"),
        ("hello: Hei, {navn}", "keep {name} untranslated"),
        ("hello: {name}", "straight quotes"),
        ("start: Go {on}", "remove the braces"),
        ("format: 2", "newer"),
    ],
)
def test_a_slip_is_named(line, cause, tmp_path):
    (tmp_path / "words.yaml").write_text(line)
    with pytest.raises(HolsumError) as error:
        read_wording(tmp_path / "words.yaml")
    assert cause in str(error.value)
