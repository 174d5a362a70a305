import pytest

import holsum

BOOK = """\
The Project Gutenberg eBook of The Mill

This eBook is free to read. You may copy it.

Title: The Mill

*** START OF THE PROJECT GUTENBERG EBOOK
THE MILL ***

Produced by some volunteers, who
typed it all.

The mill stood by the sea. It turned.

End of the Project Gutenberg EBook of The Mill

*** END OF THE PROJECT GUTENBERG EBOOK THE MILL ***

Donations are welcome.
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_the_wrapping_is_boilerplate_and_the_text_unaltered(newline, split, tmp_path):
    sentences = split("a.txt", text := BOOK.replace("\n", newline))
    book = [s.text for s in sentences if s.role != "boilerplate"]
    assert book == ["The mill stood by the sea.", "It turned."]
    document = holsum.read_document(tmp_path / "a.txt")
    assert (document.title, document.text) == ("The Mill", text)
