import gzip

import pytest

import holsum

TEXTS = ["Mills turn.", "Owls hunt.", "Tides rise."]


def run(path, resume=False):
    holsum.summarize_batch(TEXTS, path, "en", jobs=1, resume=resume)
    return path.read_bytes()


@pytest.fixture
def packed(tmp_path):
    return tmp_path / "out.jsonl.gz"


def test_a_gzipped_output_holds_the_same_and_resumes_after_a_cut_anywhere(out, packed):
    whole = run(packed)
    assert gzip.decompress(whole) == run(out)
    second = whole.index(whole[:10], 1)
    for cut in (0, 1, 2, 30, second - 1, second, second + 1, len(whole) - 1, len(whole)):
        for zeros in (0, 500):
            packed.write_bytes(whole[:cut] + bytes(zeros))
            assert run(packed, resume=True) == whole


@pytest.mark.parametrize("extra", [0, 9])
def test_an_output_that_was_gzipped_afterwards_resumes(extra, out, packed):
    whole = run(out)
    packed.write_bytes(gzip.compress(whole[: whole.index(b"\n") + 1 + extra]))
    assert gzip.decompress(run(packed, resume=True)) == whole


def test_a_plain_file_with_a_gzip_name_is_finished_as_it_was_begun(out, packed):
    whole = run(out)
    packed.write_bytes(whole[:-9])
    assert run(packed, resume=True) == whole


@pytest.mark.parametrize("content", [gzip.compress(b"My notes\n"), b"\x1f\x8b damaged gzip file"])
def test_another_gzip_file_is_not_resumed(content, packed):
    packed.write_bytes(content)
    with pytest.raises(holsum.HolsumError, match="not a batch's result"):
        run(packed, resume=True)
    assert packed.read_bytes() == content
