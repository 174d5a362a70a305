import unicodedata
from functools import partial

import pytest
from holsum.plugins.leuven import holsum_headline_methods
from holsum.plugins.leuven.compression.boundary_rules import BoundaryRules
from holsum.plugins.leuven.compression.costs import DOUBTFUL
from holsum.plugins.leuven.compression.rendering import render
from holsum.plugins.leuven.compression.subtree_rules import SubtreeRules
from holsum.plugins.leuven.syntax import ROOT
from hypothesis import given
from hypothesis import strategies as st

import holsum

METHODS = ["keywords", "span", "channel", "neural"]
COMPRESSING = ["channel", "neural"]
MORE = " The bridge carries the coast road. The council expects repairs to take a year."


def test_the_default_is_neural_where_the_pack_has_its_model(cli, english, swedish):
    def method(*arguments):
        return cli("headline", *arguments, "--no-parse", "--format", "json").json["method"]

    assert (method(english), method(swedish)) == ("neural", "channel")
    assert method(english, "--bigrams", english) == "channel"
    assert "use method channel" in cli("headline", swedish, "--method", "neural").error(2)


def test_the_default_reads_as_a_headline(english, swedish, no_parse):
    line = holsum.headline(english, no_parse=no_parse)
    assert line == "Tide mill at Saltmarsh Creek will grind flour again"
    assert holsum.headline(swedish).startswith("Nattåget mellan kusten och fjällbyn")


@pytest.mark.parametrize(
    ("first", "limit", "expected"),
    [
        ("The council has closed the old bridge.", 75, "Council closed old bridge"),
        ("The council has taken over the bridge.", 75, "Council has taken over bridge"),
        ("The council has not closed the bridge.", 32, "Council has not closed bridge"),
        ("The bridge, which was built in 1902, will close.", 25, "Bridge will close"),
        ("The bridge will close in June, the council said.", 30, "Bridge will close in June"),
        ("OSLO, May 4 (NTB) - The council closed the bridge.", 75, "Council closed bridge"),
        ("Hong Kong (NTB)The council closed the bridge.", 75, "Council closed bridge"),
        ("Oslo (NTB) -- The council closed the bridge.", 75, "Council closed bridge"),
        ("The council (LDC)closed the bridge.", 75, "Council closed bridge"),
        ("Anna Berg has been named head of the council.", 75, "Anna Berg named head of council"),
        ("The copper bridge will close, the council said.", 32, "Copper bridge will close"),
        ("The council is to close the bridge.", 75, "Council to close bridge"),
        ("The council was to close the bridge.", 75, "Council was to close bridge"),
        ("Drivers are being warned to avoid the bridge.", 75, "Drivers warned to avoid bridge"),
        ("Repairs have been carried out on the bridge.", 75, "Repairs carried out on bridge"),
        ("The 'bad design' closed the bridge.", 75, "'Bad design' closed bridge"),
        ("The council has lost its bridge.", 75, "Council lost its bridge"),
        ("The council has lost its bridge.", 20, "Council lost bridge"),
        ("The bridge is old, but will it fall?", 16, "Bridge is old"),
        ("Will the council close the bridge?", 75, "Will council close bridge?"),
        ('The council called the bridge "unsafe".', 75, 'Council called bridge "unsafe"'),
    ],
)
@pytest.mark.parametrize("method", COMPRESSING)
def test_compression_keeps_the_meaning(method, first, limit, expected, no_parse):
    assert holsum.headline(first + MORE, "en", method, limit, no_parse=no_parse) == expected


@pytest.mark.parametrize(
    ("first", "end"),
    [
        ("The council has closed the oldest bridge in the county.", "oldest bridge"),
        ("The council will repair the long, narrow stone bridge.", "long"),
        ("The council closed the bridge after a lorry from the quarry was stuck.", "lorry"),
        ("The council says the bridge was never really in danger.", "really"),
        ("The bridge is old and yet the council keeps it open.", "yet"),
        ("The council will allow drivers to use the bridge.", "drivers"),
        ("The council is trying to compete with the ferry.", "compete"),
        ("The council praised the best male and female swimmers.", "male"),
        ('The council will finish "with a month to spare".', "month"),
        ("The council said it will close the bridge.", "said"),
        ("The bridge stays open thanks to a grant.", "thanks"),
    ],
)
def test_a_line_does_not_end_where_the_sense_goes_on(tree_of, first, end, no_parse):
    tree = tree_of(first, no_parse=no_parse)
    last = [word.text for word in tree.words].index(end.split()[-1])
    cut = [k for k in range(last + 1, len(tree)) if tree.heads[k] <= last]
    pack = holsum.load_pack("en")
    deletions = sum(map(SubtreeRules(tree, pack).deletion, cut))
    assert deletions + BoundaryRules(tree, pack).cost(last, ROOT, cut) >= DOUBTFUL


@pytest.mark.parametrize(
    ("first", "cut"),
    [
        ("Anna Berg, the head of our old firm, Nordic Steel, has closed the bridge.", range(2, 8)),
        ("The council will open the bridge at this year's festival.", range(8, 9)),
        ("The council told a court that the bridge is safe.", range(5, 10)),
        ("The bridge has gone from bad to worse.", range(4, 8)),
    ],
)
def test_some_cuts_are_costly_whatever_the_tree(tree_of, first, cut):
    tree = tree_of(first)
    tops = tree.subtree_roots(cut)
    after = cut.stop if cut.stop < len(tree) else ROOT
    assert BoundaryRules(tree, holsum.load_pack("en")).cost(cut.start - 1, after, tops) >= DOUBTFUL


def test_what_the_subject_is_about_outlasts_a_later_phrase(no_parse):
    first = "Cracks in the pier have alarmed engineers at the council."
    line = holsum.headline(first + MORE, "en", bytes=36, no_parse=no_parse)
    assert line == "Cracks in pier alarmed engineers"


def test_only_a_person_can_go_by_the_last_word_of_a_name(tree_of, no_parse):
    def cost(sentence, first):
        tree = tree_of(sentence, no_parse=no_parse)
        short = [tree.words[first + 1].stem]
        return SubtreeRules(tree, holsum.load_pack("en"), short).deletion(first)

    assert cost("They thanked Anna Berg.", 2) < DOUBTFUL
    assert cost("They thanked Anna Berg and Peter Holm.", 2) >= DOUBTFUL
    assert cost("They won the Premier League.", 3) >= DOUBTFUL


def test_without_grammar_lists_a_cut_inside_a_phrase_is_marked(tree_of):
    tree = tree_of("A ponte velha de pedra fechou para obras.", "pt")
    assert render(tree, [0, 1, 2, 6, 7]) == "A ponte velha para obras"
    assert render(tree, [0, 1, 5]) == "A ponte; fechou"


def test_from_picks_the_verb_among_the_keywords():
    text = "Nobody foresaw it at all. The council closed the bridge and road." + MORE
    write = partial(holsum.headline, text, "en", "keywords", 30, no_parse=True)
    assert "closed" in write(from_="keywords") and "closed" not in write()


def test_a_lone_sentence_is_compressed_as_a_sentence(no_parse):
    sentence = "The council, which met on Monday, has closed the bridge."
    line = holsum.headline(sentence, "en", bytes=36, no_parse=no_parse)
    assert line == "The council has closed the bridge"


def test_keywords_come_with_their_collocations(english, no_parse):
    line = holsum.headline(english, method="keywords", bytes=20, no_parse=no_parse)
    assert line.split("; ")[0] == "tide mill"


def test_span_runs_between_keywords_less_determiners_and_auxiliaries(no_parse):
    text = "Sadly the council has closed the bridge again." + MORE
    line = holsum.headline(text, "en", "span", no_parse=no_parse)
    assert line.split("; ")[0] == "Council closed bridge" and "road" in line


@pytest.mark.parametrize("method", ["span", *COMPRESSING])
def test_from_picks_the_sentence(cli, tmp_path, method):
    path = tmp_path / "story.txt"
    path.write_text("Nobody saw it coming at all. The council closed the bridge and road." + MORE)
    run = ["headline", path, "-l", "en", "--no-parse", "--method", method, "--from"]
    assert "Council closed bridge" in cli(*run, "keywords").out
    assert "Council closed bridge" not in cli(*run, "first").out


PIECES = [
    "the",
    "has",
    "of",
    "and",
    "mill",
    "Åsa",
    "e\u0301te\u0301",
    "closed",
    "我们喜欢",
    "ภาษาไทย",
    "👩‍🔬",
]
PIECES += [",", ".", "?", '"', "'", "(", ")", "-", "—", "\n\n", "$4.5m", "ßa", "\x1b", "\ud800"]


@given(
    st.lists(st.sampled_from(PIECES), max_size=25),
    st.sampled_from(["en", "sv", "zh", "und"]),
    st.integers(6, 80),
)
@pytest.mark.parametrize("method", METHODS)
def test_a_headline_is_whole_words_within_the_budget(method, pieces, language, limit):
    language = "en" if method == "neural" else language
    source = " ".join(["wall", *pieces])
    text = holsum.Summarizer(language).prepare(source)
    offered = holsum_headline_methods()
    line = next(m for m in offered if m.name == method).write(text, limit, no_parse=True)
    assert 0 < len(line.encode(errors="surrogatepass")) <= limit
    words = text.pack.tokenize(unicodedata.normalize("NFC", source).casefold())
    assert set(text.pack.tokenize(line.casefold())) <= set(words)


@pytest.mark.parametrize("method", METHODS)
def test_a_caption_or_byline_is_not_the_opening(with_roles, method):
    story = "The council has closed the bridge." + MORE
    junk = ("meta", "By Anna Berg, our zebra reporter"), ("caption", "A zebra crosses the road.")
    write = partial(holsum.headline, language="en", method=method, no_parse=True)
    assert write(with_roles(*junk, ("prose", story))) == write(story)
