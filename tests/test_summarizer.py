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
