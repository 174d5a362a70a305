import pytest

import holsum

ARTICLE = """<?xml version='1.0' encoding='UTF-8'?>
<text id="17">
  <title>Most</title>
  <body>Otwarto nowy most.

Łączy on dwa brzegi. Budowa trwała rok.</body>
  <summaries>
    <summary ratio="10" type="abstract" author="A"><body>Jest most.</body></summary>
    <summary ratio="20" type="extract" author="A"><body>Za długie.</body></summary>
    <summary ratio="10" type="extract" author="A">
      <body>Łączy Budowa trwała</body>
      <spans><span start="20" end="25"/><span start="41" end="54"/></spans>
    </summary>
  </summaries>
</text>
"""


def read(path):
    return list(holsum.read_corpus(path, holsum.load_pack("pl")))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_sentence_is_chosen_when_spans_cover_half_of_it(tmp_path, newline):
    (tmp_path / "17.xml").write_text(ARTICLE, "utf-8", newline=newline)
    [task] = read(tmp_path)
    assert [task] == read(tmp_path / "17.xml")
    assert (task.id, task.title, task.references) == ("17", "Most", ["Łączy Budowa trwała"])
    assert (task.sentences[2], task.extracts) == ("Budowa trwała rok.", [[2]])


@pytest.mark.parametrize(
    "damaged",
    [
        ARTICLE.removesuffix("</text>\n"),
        ARTICLE.replace('"41"', '"x"'),
        ARTICLE.replace("<text ", '<!DOCTYPE text [<!ENTITY a "b">]><text '),
    ],
)
def test_a_damaged_file_is_named(tmp_path, damaged):
    (tmp_path / "17.xml").write_text(damaged, "utf-8")
    with pytest.raises(holsum.HolsumError, match=r"17\.xml: .*XML"):
        read(tmp_path)
