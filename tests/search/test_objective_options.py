"""The options that steer a search: the query, position and the objective."""

from random import Random

import pytest

import holsum
from holsum.search import holistic

weightings = pytest.mark.parametrize("weighting", ["learned", "position"])


def places(source, **options):
    return [s.index for s in holsum.summarize(source, "en", **options).sentences]


@pytest.mark.parametrize("options", [{}, {"weighting": "position"}, {"method": "paper"}])
def test_a_query_brings_in_its_subject(english, options):
    assert "bird" not in holsum.summarize(english, words=50, **options).text
    assert "bird" in holsum.summarize(english, words=50, query="Birds?", **options).text


def test_a_query_that_matches_nothing_gives_the_general_summary_and_a_note(cli, english):
    asked = cli("summarize", english, "--query", "the zeppelin")
    assert asked.out == cli("summarize", english).out
    assert "no term of the query occurs" in asked.err


def test_a_stored_space_finds_the_querys_related_words(tmp_path):
    vectors = "4 3\nsparrow 1 0 0\nheron 1 0.1 0\nmill 0 1 0\nflour 0 0 1\n"
    (tmp_path / "words.vec").write_text(vectors)
    holsum.import_space(tmp_path / "words.vec", "en", tmp_path / "en.space")
    source = "The mill grinds flour. The mill sells flour in sacks. A heron nests by the pond."
    assert places(source, sentences=1, query="sparrow") != [2]
    assert places(source, sentences=1, query="sparrow", space=tmp_path / "en.space") == [2]


@weightings
def test_with_no_position_the_order_of_the_sentences_is_of_no_account(english, weighting):
    text = holsum.Summarizer("en").prepare(english)
    lines = [text.lines[i] for i in text.body]
    lines = [line for line in lines if line.startswith(("The ", "A "))]

    def summary(seed):
        shuffled = "\n\n".join(Random(seed).sample(lines, len(lines)))
        return holsum.summarize(shuffled, "en", sentences=1, position=0, weighting=weighting).text

    assert len(lines) > 5 and len(set(map(summary, range(6)))) == 1


@weightings
def test_more_position_draws_the_summary_to_the_opening(english, weighting):
    sums = [sum(places(english, sentences=4, position=p, weighting=weighting)) for p in (0, 1, 4)]
    assert sums[0] > sums[2] and sums == sorted(sums, reverse=True)


def test_the_learned_weights_serve_as_a_cosines_target(english):
    summary = holsum.summarize(english, words=60, objective="cosine")
    assert summary.text.startswith("The tide mill at Saltmarsh Creek")
    assert summary.trace[-1].score == pytest.approx(summary.similarity, abs=0.06)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"weighting": "tf", "objective": "overlap"}, "no use for the overlap"),
        ({"weighting": "tfidf", "position": 2}, "ignores position"),
        ({"position": -1}, "from 0 to 4"),
        ({"position": 5}, "from 0 to 4"),
    ],
)
def test_options_that_do_not_go_together_are_refused(english, options, message):
    with pytest.raises(holsum.UsageError, match=message):
        holsum.summarize(english, **options)


@weightings
def test_a_query_that_matches_a_heading_brings_in_its_section(english, weighting):
    section = "Drivers will pay two pounds an hour from June. Residents get a free permit."
    source = f"{english.read_text('utf-8')}\nParking\n\n{section}\n\nLunch\n\nThe cafe sells soup."
    summary = holsum.summarize(source, "en", sentences=2, query="parking", weighting=weighting)
    assert "Drivers will pay" in summary.text


@pytest.mark.parametrize("option", [{"schedule": "linear"}, {"dimensions": 64}, {"window": 3}])
def test_an_option_that_can_have_no_effect_gets_one_note(english, caplog, option):
    holistic._note_once.cache_clear()
    for _ in range(2):
        holsum.summarize(english, "en", **option)
    assert caplog.text.count("no effect") == 1


def test_an_option_of_another_method_is_named_as_that():
    with pytest.raises(holsum.UsageError, match="no option 'query'; use answer or holsum or paper"):
        holsum.Summarizer(method="lead", query="mill")
    with pytest.raises(holsum.UsageError, match="no method takes who and query together"):
        holsum.Summarizer(who="Anna", query="mill")
