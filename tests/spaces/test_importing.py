import gzip

import numpy as np
import pytest

import holsum
from holsum import HolsumError

ROWS = [
    "horses 2 0 0",
    "horse 0 5 0",
    "the 1 1 1",
    "</s> 1 1 1",
    ". . . 1 1 1",
    "\xa0 1 1 1",
    "ponies 0.9 4.5e-1 -0.1",
    "cafés 0 0 -1",
]
WORD2VEC = "".join(f"{line}\n" for line in [f"{len(ROWS)} 3", *ROWS])


@pytest.fixture
def imported(tmp_path):
    def run(content=WORD2VEC, **options):
        (tmp_path / "in.vec").write_bytes(content.encode() if isinstance(content, str) else content)
        return holsum.import_space(tmp_path / "in.vec", "en", tmp_path / "out", **options)

    return run


@pytest.mark.parametrize(
    "content",
    [
        WORD2VEC,
        WORD2VEC.replace("\n", " \n"),
        WORD2VEC.replace("\n", "\r\n").encode("utf-8-sig"),
        WORD2VEC.replace(" ", "\t") + "\n",
        "\n".join(ROWS),
        gzip.compress(WORD2VEC.encode()),
    ],
    ids=["word2vec", "fastText", "Windows", "tabs", "GloVe", "gzip"],
)
def test_words_become_terms_and_the_commoner_weighs_more(imported, content):
    space = imported(content)
    assert (space.info.model, space.info.terms, space.info.dimensions) == ("imported", 3, 3)
    assert space.vectors(["hors"])[0] == pytest.approx(np.array([2, 1, 0]) / 5**0.5)
    assert [word for word, _ in space.similar("pony")] == ["horses", "cafés"]


def test_a_limit_takes_the_first_words(imported):
    assert imported(limit=1).vectors(["hors", "poni"]).tolist() == [[1, 0, 0], [0, 0, 0]]


def test_imported_vectors_summarize_but_cannot_grow(imported, english):
    space = imported()
    assert holsum.summarize(english, method="paper", space=space).similarity > 0
    with pytest.raises(HolsumError, match="imported cannot grow"):
        holsum.add_to_space(space.path, english)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("3 2\nmill 1 2\ntide 1 2\n", "has 2 vectors, but its first line says 3"),
        ("2 2\nmill 1 2\ntide 1\n", "line 3 is not a word and 2 numbers"),
        ("mill 1 2\n\ntide 1 2 3\n", "line 3 is not a word and 2 numbers"),
        ("mill 1 2\ntide 1e-3 2 3\n", "line 2 is not a word and 2 numbers"),
        ("mill 1 nan\n", "line 1 is not"),
        ("mill 0,5 0,2\n", "line 1 is not"),
        ("Some prose about a mill.\n", "line 1 is not"),
        ("mill\n", "line 1 is not"),
        (b"1 300\nmill " + np.linspace(-1, 1, 300, dtype="<f4").tobytes(), "text"),
        ("the 1 2\n", "no vectors"),
        ("", "no vectors"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(imported, tmp_path, content, cause):
    with pytest.raises(HolsumError, match=rf"in\.vec: .*{cause}"):
        imported(content)
    assert not (tmp_path / "out").exists()


def test_one_stray_byte_costs_one_vector(tmp_path, caplog):
    words = [f"räv{a}{b}" for a in "bdfgk" for b in "bdfgk"]
    lines = "".join(f"{word} 1 {n}\n" for n, word in enumerate(words))
    (tmp_path / "v.vec").write_bytes(b"26 2\nh\xe4st 1 1\n" + lines.encode())
    space = holsum.import_space(tmp_path / "v.vec", "sv", tmp_path / "s", raw=True)
    assert space.info.terms == len(words) and space.vectors(words).any(axis=1).all()
    assert "line 2 (byte 0xE4" in caplog.text
