import json
import pickle

import numpy as np
import pytest

import holsum
from holsum import HolsumError, UsageError, WordSpace
from holsum.spaces import format

STORY = "The ponies graze by the mill. A quokka watched the barges. The barges sail at dawn."


@pytest.mark.parametrize("model", ["random", "lsa", "hal"])
def test_neighbours_are_readable_words_used_alike(train, documents, model):
    nearest = train(lines=documents[:90], model=model).similar("Horse", 7)
    assert {"ponies", "donkeys"} <= {word for word, _ in nearest[: 7 if model == "lsa" else 2]}
    cosines = [cosine for _, cosine in nearest]
    assert cosines == sorted(cosines, reverse=True)


def test_a_rare_term_is_a_neighbour_only_of_rare_terms_or_for_lack_of_others(train):
    lines = ["wheat harvest"] * 12 + ["barley harvest", "barley field"] * 6
    space = train(lines=[*lines, "38800 harvest", "spelt harvest"])
    assert [word for word, _ in space.similar("wheat", 1)] == ["barley"]
    assert "38800" in dict(space.similar("spelt", 2))
    assert len(space.similar("wheat", 99)) == space.info.terms - 1


@pytest.mark.parametrize(
    ("word", "cause"),
    [("quokka", "no vector for 'quokka'"), ("the", "stop word"), ("two words", "not one word")],
)
def test_a_word_without_neighbours_is_explained(space, word, cause):
    with pytest.raises(HolsumError, match=cause):
        space.similar(word)


def test_folding_in_equals_training_on_the_text_too(space, train, documents, text_of):
    text, grown = text_of(STORY), train("grown", [*documents, STORY])
    terms = text.terms(STORY)
    rows = [text.vocabulary.index(term) for term in terms]
    folded = space.context_vectors(text.vocabulary, text)
    assert folded[rows] == pytest.approx(grown.vectors(terms), abs=1e-6)
    assert space.idf(text)[rows] == pytest.approx(
        grown.info.documents / grown.document_frequencies(terms)
    )


@pytest.mark.parametrize("model", ["lsa", "hal"])
def test_other_models_skip_the_fold_in(train, text_of, model):
    space, text = train(model=model), text_of(STORY)
    vectors = space.context_vectors(["poni", "quokka"], text)
    assert vectors[0] == pytest.approx(space.vectors(["poni"])[0], abs=1e-6)
    assert vectors[1] @ vectors[1] == pytest.approx(1)
    assert not space.vectors(["quokka"]).any()


@pytest.mark.parametrize("method", ["paper", "holsum"])
def test_one_summary_never_affects_the_next(space, english, method):
    before, summarizer = (
        space.path.read_bytes(),
        holsum.Summarizer("en", method=method, space=space),
    )
    first = summarizer(english)
    summarizer(STORY)
    again = summarizer(english)
    assert (again.text, again.similarity) == (first.text, first.similarity)
    assert space.path.read_bytes() == before


def test_a_space_is_given_as_a_str_a_path_or_open(space, english):
    ways = [str(space.path), space.path, space, pickle.loads(pickle.dumps(space)), "random"]
    *stored, alone = (holsum.summarize(english, method="paper", space=s).similarity for s in ways)
    assert len(set(stored)) == 1
    assert alone not in stored


def test_scores_know_related_words_through_the_space(space):
    related, unrelated = holsum.score(
        "Horses.", ["Donkeys.", "Cellos."], "en", method="paper", space=space
    )
    assert related > 0.8 > 0.4 > unrelated


@pytest.mark.parametrize("source", ["It is.", "Quokka.", "Quokka \ud800 wombat. It is."])
@pytest.mark.parametrize("model", ["random", "hal"])
def test_text_that_the_space_knows_nothing_of_is_summarized(train, source, model):
    summary = holsum.summarize(source, "en", method="paper", space=train(model=model), sentences=1)
    assert summary.text
    assert np.isfinite(summary.similarity)


@pytest.mark.parametrize("method", ["paper", "holsum"])
def test_a_space_for_another_language_is_refused(space, swedish, method):
    with pytest.raises(HolsumError, match="is for the language en, not sv"):
        holsum.summarize(swedish, method=method, space=space)


def test_raw_text_needs_a_raw_space(space, train):
    with pytest.raises(HolsumError, match="made without --raw"):
        holsum.summarize(STORY, "en", space=space, raw=True)
    raw = train("raw", raw=True)
    assert raw.document_frequencies(["the", "ponies", "poni"]).astype(bool).tolist() == [1, 1, 0]
    assert holsum.summarize(STORY, "en", space=raw, raw=True).text


def test_options_that_contradict_the_space_are_refused(space):
    assert holsum.summarize(STORY, "en", space=space, dimensions=64).text
    with pytest.raises(UsageError, match="made with dimensions 64"):
        holsum.summarize(STORY, "en", space=space, dimensions=500)
    with pytest.raises(UsageError, match="did you mean 'random'"):
        holsum.Summarizer(space="randon")


@pytest.mark.parametrize(
    ("change", "notes"),
    [
        ({"yaml": "stop_words: {add: [fog]}"}, 1),
        ({"yaml": "stemmer: {snowball: porter}"}, 1),
        ({"plugin": "def holsum_tokenizer(): return str.split"}, 1),
        ({"yaml": "sentences: {abbreviations: [approx]}"}, 0),
    ],
)
def test_a_pack_whose_terms_have_changed_gets_one_note(space, changed_pack, caplog, change, notes):
    summarizer = holsum.Summarizer("en", space=space.path, packs=changed_pack(**change))
    assert summarizer(STORY).text == summarizer(STORY).text
    assert caplog.text.count("has changed since the space was made") == notes


def test_another_stemmer_version_gets_a_note(space, monkeypatch, caplog):
    monkeypatch.setattr("Stemmer.version", lambda: "99")
    assert holsum.summarize(STORY, "en", space=space).text
    assert "has changed" in caplog.text


def test_a_truncated_file_is_refused_wherever_it_ends(space, tmp_path):
    whole, cut = space.path.read_bytes(), tmp_path / "cut"
    for size in [*range(len(format.SIGNATURE), len(whole), 97), len(whole) - 1]:
        cut.write_bytes(whole[:size])
        with pytest.raises(HolsumError, match="cut: the word space is truncated or damaged"):
            WordSpace(cut)


def test_a_changed_byte_in_the_header_or_the_words_never_gives_a_traceback(space, tmp_path):
    whole, changed, refused = space.path.read_bytes(), tmp_path / "changed", 0
    for at in range(0, 3000, 7):
        changed.write_bytes(whole[:at] + b"1" + whole[at + 1 :])
        try:
            WordSpace(changed).similar("horses")
        except HolsumError:
            refused += 1
    assert refused > 30


@pytest.mark.parametrize("content", [b"", b"2 3\nmill 1 2 3\n", pickle.dumps({"mill": 1})])
def test_a_foreign_file_is_refused(tmp_path, content):
    (tmp_path / "foreign").write_bytes(content)
    with pytest.raises(HolsumError, match="foreign: not a holsum word space"):
        WordSpace(tmp_path / "foreign")


def test_a_newer_format_asks_for_an_upgrade(tmp_path):
    (tmp_path / "new").write_bytes(format.SIGNATURE + json.dumps({"format": 2}).encode())
    with pytest.raises(HolsumError, match="format 2 is newer"):
        WordSpace(tmp_path / "new")


def test_a_vector_that_is_not_finite_is_damage(train, tmp_path):
    space = train(model="lsa")
    vectors = format.read(space.path).arrays["vectors"]
    broken = np.full_like(vectors, np.nan).tobytes()
    (path := tmp_path / "nan").write_bytes(
        space.path.read_bytes().replace(vectors.tobytes(), broken)
    )
    with pytest.raises(HolsumError, match="damaged"):
        holsum.summarize("The horse runs. It stops.", "en", method="paper", space=path)
    with pytest.raises(HolsumError, match="damaged"):
        holsum.WordSpace(path).similar("horse")
