import pytest
from holsum.plugins.leuven.compression.rendering import render
from holsum.plugins.leuven.syntax import split_words

import holsum


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("|The mayor,| Anna Berg, has opened the mill.", "Anna Berg has opened the mill"),
        ("|The mayor,| Anna Berg, opened the mill.", "Anna Berg opened the mill"),
        ("They say the mill, |built in 1902,| will open.", "They say the mill will open"),
        ("In May, the mill - |a museum| - is reopening.", "In May, the mill is reopening"),
        ("They met Anna Berg, |writer and| mayor.", "They met Anna Berg, mayor"),
        ("They sell wheat, |rye and| oats.", "They sell wheat, oats"),
        ("They cannot stop |the disease,| leaf rust.", "They cannot stop leaf rust"),
        ("The mill, a museum, has reopened |in May|.", "The mill, a museum, has reopened"),
        ("The mill shut |in May|, despite the protests.", "The mill shut, despite the protests"),
        ("The mill, |a museum,| has shut, says Anna Berg.", "The mill has shut, says Anna Berg"),
    ],
)
def test_a_pause_stays_only_if_it_still_parts_something(tree_of, no_parse, marked, expected):
    """The words between the bars are deleted."""
    before, cut, _ = (len(split_words(p, holsum.load_pack("en"))) for p in marked.split("|"))
    tree = tree_of(marked.replace("|", ""), no_parse=no_parse)
    assert render(tree, [*range(before), *range(before + cut, len(tree))]) == expected


def test_no_pause_parts_an_adjective_from_its_noun(spacy, tree_of):
    tree = tree_of("They built a new, cheap bridge.", no_parse=False)
    assert render(tree, [0, 1, 2, 3, 5]) == "They built a new bridge"
