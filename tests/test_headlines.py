import pytest

import holsum
from holsum import registry


@pytest.fixture
def offer(monkeypatch):
    def add(write, **more):
        methods = registry.offered("holsum_headline_methods")
        monkeypatch.setitem(methods, "mine", holsum.HeadlineMethod("mine", write, **more))

    return add


@pytest.mark.parametrize(
    ("written", "limit", "kept"),
    [("två\nsmå ord", 9, "två små"), ("två små ord", 8, "två"), ("我们喜欢音乐", 14, "我们喜欢")],
)
def test_any_method_is_held_to_one_line_of_whole_words(offer, written, limit, kept):
    offer(lambda text, limit: written)
    assert holsum.headline("Some text.", "en", "mine", limit) == kept


def test_the_default_is_the_method_that_rates_itself_highest_for_the_language(offer):
    offer(lambda text, limit: "Mine", preference=lambda pack: 9 * (pack.code == "sv"))
    assert holsum.headline("Storm closed harbours.", "sv") == "Mine"
    assert holsum.headline("Storm closed harbours.", "und") == "Storm closed harbours"
    assert holsum.headline("Storm closed harbours.", "sv", no_parse=True) == "Storm closed harbours"


def test_a_method_must_give_a_string(offer):
    offer(lambda text, limit: None)
    with pytest.raises(holsum.HolsumError, match="must give a string"):
        holsum.headline("Some text.", "en", "mine")


def test_the_command_prints_what_python_gives(cli, english):
    line = holsum.headline(english, bytes=40, no_parse=True)
    run = ["headline", english, "--bytes", 40, "--no-parse"]
    assert cli(*run).out == f"{line}\n"
    assert cli(*run, "--format", "json").json == {"text": line, "method": "neural"}


@pytest.mark.parametrize(
    ("args", "status", "message"),
    [
        (["--bytes", 0], 2, "bytes is 0"),
        (["--method", "spam"], 2, "did you mean 'span'"),
        (["--from", "last"], 2, "choose from first, keywords"),
        (["--method", "keywords", "--bigrams", "x.txt"], 2, "no option"),
        (["--bytes", 2], 1, "no headline fits in 2 bytes"),
    ],
)
def test_errors(cli, tmp_path, args, status, message):
    (path := tmp_path / "story.txt").write_text("Storms closed harbours.")
    assert message in cli("headline", path, "-l", "en", "--no-parse", *args).error(status)
