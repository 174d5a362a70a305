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


def test_the_two_archives_of_2004(tmp_path):
    docs = "duc2004_testdata/tasks1and2/duc2004_tasks1and2_docs/docs"
    results = "duc2004_results/ROUGE/eval"
    files = {
        f"{docs}/d30001t/APW19981016.0001": MARKED,
        f"{results}/models/1/D30001.P.10.T.A.APW19981016.0001": "Wall mended",
        f"{results}/models/2/D30001.M.100.T.A": "The wall was mended.",
        f"{results}/models/4/D30001.M.100.T.B": "Of a translated cluster.",
        f"{results}/peers/2/D30001.M.100.T.12": "By a system.",
    }
    write(tmp_path, files)
    for path in (tmp_path, tmp_path / "duc2004_testdata"):
        [task] = read(path)
        assert (task.references, task.people) == (["The wall was mended."], ["A"])
    assert read(tmp_path / docs)[0].references == ["Wall mended"]


def test_docs_beside_eval(tmp_path):
    files = {name.replace("models/", "eval/models/"): text for name, text in FILES.items()}
    assert read(write(tmp_path, files))[0].people == ["A", "B"]


def test_2003(tmp_path):
    models = "detagged.duc2003.abstracts/models"
    files = {
        "docs.without.headlines/d448d/NYT19981017.0002": PLAIN,
        f"{models}/D448.M.100.N.J.html": "Ferries sail.\n",
        f"{models}/D448.P.10.T.E.NYT19981017.0002.html": "<html><body>Ferries</body></html>",
    }
    assert read(write(tmp_path, files))[0].references == ["Ferries sail."]
    assert read(tmp_path / "docs.without.headlines")[0].references == ["Ferries"]


def test_documents_without_their_summaries(cli, tmp_path):
    write(tmp_path, {"docs/d30001t/NYT19981017.0002": PLAIN})
    assert "unpack both" in cli("evaluate", tmp_path, "-l", "en").error()
