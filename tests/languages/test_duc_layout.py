import pytest

import holsum

MARKED = """<DOC>
<DOCNO> APW19981016.0001 </DOCNO>
<HEADLINE>
Harbour reopens
</HEADLINE>
<TEXT>
<P>
Smith &AMP; Sons mended the
harbour wall.
</P>
<P>
``It will hold,'' the mayor
said. &UR;
</P>
</TEXT>
</DOC>
"""
PLAIN = """<DOC>
<DOCNO> NYT19981017.0002 </DOCNO>
<TEXT>
   Ferries will sail twice
a day.
   Fares stay &lt;5 dollars.
</TEXT>
</DOC>
"""
FILES = {
    "docs/d30001t/APW19981016.0001": MARKED,
    "docs/d30001t/NYT19981017.0002": PLAIN,
    "models/2/D30001.M.100.T.A": "The wall was mended.\nFerries sail.\n",
    "models/2/D30001.M.100.T.B": "The harbour is open.\n",
    "models/2/D30001.M.200.T.B": "A longer summary.\n",
    "models/copy/D30001.M.100.T.B": "The harbour is open.\n",
    "models/1/D30001.P.10.T.A.APW19981016.0001": "Harbour wall mended\n",
}


def write(root, files=FILES, newline="\n"):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, newline=newline)
    return root


def read(path):
    return list(holsum.read_corpus(path, holsum.load_pack("en")))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_clusters(tmp_path, newline):
    [task] = read(write(tmp_path, newline=newline))
    assert task.id == "D30001" and task.documents[0].title == "Harbour reopens"
    assert [document.text for document in task.documents] == [
        'Smith & Sons mended the harbour wall.\n\n"It will hold," the mayor said.',
        "Ferries will sail twice a day.\n\nFares stay <5 dollars.",
    ]
    assert [reference.splitlines() for reference in task.references] == [
        ["The wall was mended.", "Ferries sail."],
        ["The harbour is open."],
    ]


def test_documents_with_their_headlines(tmp_path):
    only = {name: text for name, text in FILES.items() if ".M." not in name}
    for path in (write(tmp_path / "both") / "docs", write(tmp_path / "only", only)):
        assert {task.id: task.references for task in read(path)} == {
            "D30001.APW19981016.0001": ["Harbour wall mended"],
            "D30001.NYT19981017.0002": [],
        }


def test_the_papers_settings(cli, tmp_path):
    flags = "-l en --metric rouge-1.5.5 --bytes 665 --method human --method paper --format json"
    results = cli("evaluate", write(tmp_path), *flags.split()).json["results"]
    assert results["paper"]["rouge1_recall"] == pytest.approx(70)


def test_a_document_that_is_cut_short_is_named(cli, tmp_path):
    write(tmp_path, FILES | {"docs/d30001t/NYT19981017.0002": PLAIN[:60]})
    assert "0002, line 3: no <TEXT>" in cli("evaluate", tmp_path, "-l", "en").error()
