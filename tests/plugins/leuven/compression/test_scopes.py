from itertools import combinations

import pytest
from holsum.plugins.leuven.compression.scopes import find_scopes
from holsum.plugins.leuven.compression.search import between, steps

import holsum

MORE = " The bridge carries the coast road. The council expects repairs to take a year."


@pytest.mark.parametrize(
    ("sentence", "cue", "qualified"),
    [
        ("The mayor falsely claimed that the old bridge was safe.", "falsely", "claimed safe"),
        ("The bridge over the river is safe, the mayor falsely claimed.", "falsely", "safe"),
        ("A driver was falsely accused of damaging the bridge.", "falsely", "accused damaging"),
        ("A percentage of the bridges are unsafe for lorries.", "percentage", "bridges"),
        ("About 10% of the bridges in the county are unsafe.", "10%", "bridges"),
        ("The council will close the bridge if its piers crack.", "if", "close"),
        ("If its piers crack, the council will close the bridge.", "if", "close"),
        ("The bridge will stay open, unless engineers find cracks.", "unless", "stay open"),
        ("The bridge will not reopen to lorries until next summer.", "until", "reopen"),
        ("The council has not closed the old bridge to lorries.", "not", "closed"),
        ("It is not true that the council has closed the bridge.", "not", "true closed"),
        ("The council has denied that it will close the bridge.", "denied", "close"),
        ("It is very seldom that heavy lorries cross the bridge.", "seldom", "lorries cross"),
        ("It is possible that the council will close the bridge.", "possible", "close"),
        ("The mayor has sold the old bridge, allegedly.", "allegedly", "sold"),
        ("There is little evidence that lorries cracked the piers.", "little", "cracked"),
        ("Former minister Anna Berg has opened the bridge.", "former", "minister"),
        ("Tolls on the old bridge could rise next year.", "could", "rise"),
    ],
)
@pytest.mark.parametrize("method", ["channel", "neural"])
def test_no_budget_parts_a_cue_from_what_it_qualifies(method, sentence, cue, qualified, no_parse):
    for limit in (18, 26, 34, 42):
        line = holsum.headline(sentence + MORE, "en", method, limit, no_parse=no_parse)
        words = line.lower().replace(",", "").split()
        assert cue in words or not set(qualified.split()) & set(words), line


def test_a_cue_may_go_with_all_that_it_qualifies():
    first = "Former minister Anna Berg has opened the bridge."
    assert holsum.headline(first + MORE, "en", bytes=25, no_parse=True) == "Anna Berg opened bridge"


def test_a_negation_after_its_verb_is_kept():
    text = "Kommunen stänger inte den gamla bron över älven. Bron är gammal. Kommunen äger bron."
    for limit in range(18, 40, 3):
        line = holsum.headline(text, "sv", bytes=limit, no_parse=True)
        assert "inte" in line or "stänger" not in line


@pytest.mark.parametrize(
    ("sentence", "condition"),
    [
        ("Kommunen stänger bron om den stannar.", True),
        ("Kommunen har en plan om bron.", False),
    ],
)
def test_a_preposition_is_a_condition_only_before_a_clause(tree_of, sentence, condition):
    tree = tree_of(sentence, "sv")
    found = {tree.words[scope.cue].text for scope in find_scopes(tree, holsum.load_pack("sv"))}
    assert ("om" in found) == condition


def test_a_pack_without_grammar_keeps_its_negations():
    text = "Die Stadt schließt die alte Brücke am Fluss nicht. Die Brücke ist alt. Die Stadt zahlt."
    for limit in range(24, 56, 4):
        line = holsum.headline(text, "de", bytes=limit, no_parse=True)
        assert "nicht" in line or "Brücke" not in line


def test_checking_each_step_is_checking_the_whole_reduction(tree_of):
    tree = tree_of("Berg will not go, if it rains.")
    words, scopes = range(len(tree)), find_scopes(tree, holsum.load_pack("en"))
    assert len(scopes) > 2
    for kept in (kept for size in words for kept in combinations(words, size + 1)):
        for scope in scopes:
            by_steps = any(scope.is_broken_by(between(i, j, words)) for i, j in steps(kept))
            assert by_steps == (scope.cue not in kept and any(k in scope.words for k in kept))
