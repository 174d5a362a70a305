import sys
from importlib.util import find_spec

import pytest

import holsum

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
TEXTS = {
    "hi": (
        "परिषद की बैठक सोमवार को हुई। सड़कों की मरम्मत वसंत में शुरू होगी। "
        "पुस्तकालय शुक्रवार को बंद रहेगा। नया स्कूल अगले साल खुलेगा।",
        "पुस्तकालय शुक्रवार को बंद रहेगा।",
    ),
    "ar": (
        "اجتمع المجلس يوم الاثنين. يبدأ إصلاح الطرق في الربيع. "
        "ستغلق المكتبة أبوابها يوم الجمعة. تفتح المدرسة الجديدة في العام المقبل.",
        "ستغلق المكتبة أبوابها يوم الجمعة.",
    ),
}


@pytest.fixture
def installed(needs):
    needs(find_spec("sentence_transformers"), "the `encoder` extra")


@pytest.mark.parametrize("language", TEXTS)
def test_an_english_question_finds_its_answer_in_another_script(language, installed):
    text, expected = TEXTS[language]
    query = "When is the library shut?"
    assert (
        holsum.summarize(text, language, query=query, encoder=MODEL, sentences=1).text == expected
    )


def test_a_folder_without_a_model_gets_one_line(installed, cli, english, tmp_path):
    line = cli("summarize", english, "--query", "mill", "--encoder", tmp_path).error()
    assert "check the name or folder" in line


def test_a_missing_folder_is_not_taken_for_a_name(cli, english):
    assert "no such folder" in cli("summarize", english, "--encoder", "./gone").error()


def test_without_the_extra_the_remedy_is_given(monkeypatch, cli, english):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    assert "`encoder` extra" in cli("summarize", english, "--encoder", "any").error()


@pytest.mark.parametrize("encoder", [3, lambda texts: [1.0], lambda texts: [[float("nan")]] * 9])
def test_what_is_no_encoder_is_refused(encoder, english):
    with pytest.raises(holsum.UsageError):
        holsum.summarize(english, query="mill", encoder=encoder)


def test_an_encoder_is_for_queries_only(english):
    with pytest.raises(holsum.UsageError, match="use answer"):
        holsum.summarize(english, method="holsum", encoder=len)
