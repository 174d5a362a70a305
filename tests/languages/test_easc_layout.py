import pytest

import holsum

SENTENCES = ["أنشأت المدينة جسرا جديدا.", "يعبر الجسر النهر إلى السوق.", "افتتح الجسر أمس للناس."]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_articles_and_extracts(tmp_path, encoding):
    files = {
        "Articles/Topic10/Bridges (2).txt": SENTENCES[0],
        "Articles/Topic2/Bridges (1).txt": "\r\n".join(SENTENCES),
        "MTurk/Topic2/D0102.M.250.A.1.A": " انشات المدينة جسرا جديدا. افتتح الجسر امس للناس.",
        "MTurk/Topic2/D0102.M.250.A.2.B": SENTENCES[1],
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(text.encode(encoding))
    first, second = holsum.read_corpus(tmp_path, holsum.load_pack("ar"))
    assert (first.id, first.title, second.id) == ("Topic2", "Bridges (1)", "Topic10")
    assert (first.sentences, first.extracts) == (SENTENCES, [[0, 2], [1]])
    assert first.references[1] == SENTENCES[1]
