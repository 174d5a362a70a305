import pytest

import holsum


@pytest.mark.parametrize(
    ("words", "length"),
    [("even so it", 2), ("even", 1), ("as a result of", 3), ("as a", 0), ("", 0)],
)
def test_the_longest_listed_phrase_is_matched(write_pack, words, length):
    folder = write_pack("code: qaa\nlists: {linking: [Even, even so, as a result]}")
    pack = holsum.load_pack("qaa", folder)
    assert pack.phrase_length("linking", words.split()) == length
    assert pack.opens_with("linking", words.upper().split()) == (length > 0)


def test_the_lineage_goes_down_to_the_generic_pack(write_pack):
    folder = write_pack("code: en\nextends: en")
    own, built_in, generic = holsum.load_pack("en", folder).lineage
    assert (own.folder, built_in.folder.name, generic.code) == (folder, "en", "und")
