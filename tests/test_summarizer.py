import pickle

import pytest

import holsum


def test_summarizes_with_nothing_but_a_budget(english):
    summary = holsum.summarize(english, words=60)
    assert summary.language == "en"
    assert summary.text.startswith("The tide mill at Saltmarsh Creek will grind flour again")
    assert 40 <= len(summary.text.split()) <= 60


def test_swedish_is_detected_and_its_heading_is_no_sentence(swedish):
    summary = holsum.summarize(swedish, sentences=2)
    assert summary.language == "sv"
    assert summary.text.startswith("Nattåget mellan kusten och fjällbyn")


def test_a_str_is_text_even_if_it_names_a_file(english):
    assert holsum.summarize(str(english), "en").text == str(english)


def test_one_summary_covers_several_documents(english):
    other = "The harbour ferry will sail to the tide mill from May. Ferry tickets cost two pounds."
    summary = holsum.summarize([english, other], words=120)
    assert {sentence.document for sentence in summary.sentences} == {0, 1}
    assert [document.name for document in summary.documents] == [str(english), "text 2"]


def test_a_summarizer_carries_nothing_from_one_text_to_the_next(english, swedish):
    summarizer = holsum.Summarizer(method="paper", words=50)
    first = summarizer.summarize(english)
    assert summarizer.summarize(swedish).language == "sv"
    assert summarizer.summarize(english) == first == pickle.loads(pickle.dumps(first))


@pytest.mark.parametrize("method", ["holsum", "paper"])
def test_every_process_gives_the_same_summary(process, english, method):
    args = "summarize", english, "--method", method, "--search", "anneal", "--start", "random"
    first, second = (process(*args, "--format=json", env={"PYTHONHASHSEED": s}) for s in "12")
    assert first.json == second.json


@pytest.mark.parametrize("source", ["", " \n", "... ?!", [], ["", "*"], b"", None])
def test_a_source_without_words_is_an_error(source):
    with pytest.raises(holsum.HolsumError):
        holsum.summarize(source)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"method": "papre"}, "did you mean 'paper'"),
        ({"language": "swedsh"}, "did you mean 'swedish'"),
        ({"weighting": "tfidv"}, "did you mean 'tfidf'"),
        ({"serch": "anneal"}, "did you mean 'search'"),
        ({"word": 50}, "did you mean 'words'"),
        ({"dimensions": 2}, "from 8 to"),
        ({"time_limit": -1}, "0 or more"),
    ],
)
def test_bad_options_are_refused_at_set_up(options, message):
    with pytest.raises(holsum.UsageError, match=message):
        holsum.Summarizer(**options)


@pytest.mark.parametrize(
    ("function", "keyword"),
    [("summarize", "sentences"), ("keywords", "count"), ("headline", "bytes")],
)
def test_a_number_in_the_place_of_the_language_gets_the_remedy(function, keyword, english):
    with pytest.raises(holsum.UsageError, match=f"write {keyword}=3"):
        getattr(holsum, function)(english, 3)


def test_a_summary_iterates_over_sentences_that_print_on_one_line():
    summary = holsum.summarize(
        "Tides turn the\nold mill wheel. Owls hunt mice there.", "en", ratio=1
    )
    assert list(map(str, summary)) == ["Tides turn the old mill wheel.", "Owls hunt mice there."]


@pytest.mark.parametrize(
    "options",
    [{}, {"method": "covering", "no_parse": True}, {"tokens": 40, "tokenizer": str.split}],
)
def test_a_summarizer_pickles(options, english):
    summarizer = holsum.Summarizer("en", **options)
    expected = summarizer(english)
    assert pickle.loads(pickle.dumps(summarizer))(english) == expected


def test_a_query_for_one_summary_is_not_kept(english):
    summarizer = holsum.Summarizer(sentences=1)
    general = summarizer(english)
    assert "tickets" in summarizer(english, query="tickets").text
    assert summarizer(english) == general
    with pytest.raises(holsum.UsageError, match="method lead has no option 'query'"):
        holsum.Summarizer(method="lead")(english, query="tickets")


@pytest.fixture
def talk():
    text = "Tides\n\nThe mill turns twice a day.\n\nThe wheel is seen from the north bank."
    blocks = (
        holsum.Block(0, 5, "heading", level=2),
        holsum.Block(7, 34, "prose", page=3, time=3725.5, speaker="Miller"),
        holsum.Block(36, len(text), "caption"),
    )
    return holsum.Document(text, "talk", blocks=blocks)


def test_a_line_can_show_its_source(talk):
    summary = holsum.summarize(talk, "en", ratio=1, show_source=True)
    assert summary.text == "The mill turns twice a day. [talk, p. 3, § Tides, 1:02:05, Miller]"
    [data] = summary.to_dict()["sentences"]
    assert (data["section"], data["page"], data["speaker"]) == (["Tides"], 3, "Miller")


def test_roles_say_what_may_be_chosen(talk):
    assert holsum.summarize(talk, "en", roles=["caption"]).text.startswith("The wheel is seen")
    with pytest.raises(holsum.UsageError, match="no role is called 'captions'"):
        holsum.Summarizer(roles=["captions"])


def test_the_page_shows_places_and_what_was_set_aside(talk):
    page = holsum.explain(holsum.summarize(talk, "en"))
    assert "<bdi>p. 3</bdi>" in page
    assert '<p class="set-aside"><small lang="en" dir="ltr">caption</small>' in page


def test_the_command_says_when_it_has_cut_a_sentence(cli, english):
    assert "was cut to fit" in cli("summarize", english, "--words", 2).err
    assert cli("summarize", english, "--words", 60).err == ""
