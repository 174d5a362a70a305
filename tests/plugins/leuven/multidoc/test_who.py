import pytest

import holsum

STORY = """\
The museum opened a new wing in May. Berg designed the museum roof in glass. \
She studied architecture in Lund. Anna Berg runs the museum and its school. \
"The museum is mine. Berg built nothing here," Berg said. Berg said that the museum was cheap. \
Visitors to the museum thanked Berg. Peter Berg sells tickets at the museum. \
He lives near the museum. Mr Holm guards the museum. She dislikes the museum cafe.
"""


def who(source, name, language="en", **options):
    options = {"words": 200, "no_parse": True} | options
    return holsum.summarize(source, language, who=name, **options).text.splitlines()


def test_full_name_then_surname_then_pronoun_and_no_speech(no_parse):
    assert who(STORY, "Anna Berg", no_parse=no_parse) == [
        "Anna Berg runs the museum and its school.",
        "Berg designed the museum roof in glass.",
        "She studied architecture in Lund.",
    ]


def test_the_exact_name_baseline(cli, tmp_path):
    (path := tmp_path / "story.txt").write_text(STORY)
    result = cli(
        "summarize", path, "--who", "Anna Berg", "--exact-name", "--words", 99, "--no-parse"
    )
    assert result.out == "Anna Berg runs the museum and its school.\n"


def test_repeats_are_removed(no_parse):
    assert who([STORY, STORY], "Anna Berg", no_parse=no_parse) == who(STORY, "Anna Berg")


def test_sentences_off_the_topic_are_left_out():
    text = "The museum has a roof. Anna Berg runs the museum. Berg owns a parrot."
    text += " The museum roof leaks." * 3
    assert who(text, "Anna Berg") == ["Anna Berg runs the museum."]


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("sean oneill", "Seán O’Neill"),
        ("J.K. Holm", "J. K. Holm"),
        ("Jean Paul Roy", "Jean-Paul Roy"),
        ("Dr. Anna Berg, Jr.", "Anna M. Berg"),
        ("Berg, Anna", "Anna Berg"),
        ("Anna Berg?", "Anna Berg's firm"),
    ],
)
def test_case_accents_and_punctuation_are_ignored(name, written, caplog):
    sentence = f"{written} runs the museum."
    assert who(f"The museum is old. {sentence}", name, exact_name=True) == [sentence]
    assert not caplog.records


def test_any_part_of_the_name_gives_an_answer(caplog):
    assert who("The museum is old. Crowds love Anna.", "Anna Berg") == ["Crowds love Anna."]
    assert "a part of the name" in caplog.text
    assert who('It is old. "No," said Berg.', "Anna Berg") == ['"No," said Berg.']


def test_a_name_that_does_not_occur_is_one_line(cli, english):
    line = cli("summarize", english, "--who", "Anna Berg").error()
    assert "tide-mill.txt" in line and "'Anna Berg'" in line
    assert "name" in cli("summarize", english, "--who", "?").error(2)
    assert "name" in cli("summarize", english, "--method", "who").error(2)


def test_swedish():
    text = "Bron är ny. Eva Lind ritade bron. I fjol fick hon ett pris. Lind säger att bron håller."
    assert who(text, "Eva Lind", "sv") == ["Eva Lind ritade bron.", "I fjol fick hon ett pris."]


@pytest.mark.parametrize(
    ("language", "name", "sentences"),
    [
        ("pt", "Ana Lima", ["A ponte abriu ontem. ", "Ana Lima desenhou a ponte nova."]),
        ("zh", "王小明", ["大桥昨天开通。", "王小明设计了这座大桥。"]),
        ("pl", "Anna Nowak", ["Most jest nowy. ", "Nowak zaprojektowała ten most."]),
    ],
)
def test_other_languages(language, name, sentences):
    assert who("".join(sentences), name, language) == sentences[1:]


def test_captions_are_neither_chosen_nor_counted(with_roles):
    document = with_roles(
        ("meta", "By Peter Holm"),
        ("prose", "Anna Berg runs the mill."),
        ("caption", "Anna Berg stands by the wheel. The wheel is new. It turns."),
        ("prose", "She bought the mill in May."),
    )
    summary = holsum.summarize(document, "en", who="Anna Berg", words=50, no_parse=True)
    assert [s.text for s in summary.sentences] == [
        "Anna Berg runs the mill.",
        "She bought the mill in May.",
    ]
    with pytest.raises(holsum.HolsumError, match=r"only outside the main text.*prose,meta"):
        holsum.summarize(document, "en", who="Peter Holm", no_parse=True)
