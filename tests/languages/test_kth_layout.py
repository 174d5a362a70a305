import pytest

import holsum

PAGE = """<HTML>
<HEAD>
<TITLE>Färjan går igen</TITLE>
</HEAD>
<BODY>
<H3>Färjan går igen</H3>
<B>Hamnen öppnade på måndagen.
Båtar &amp; bryggor är lagade.</B>

<B>Två turer</B> går varje dag.
</BODY>
</HTML>
"""
EXTRACTS = {
    "1_4": "<H3>Färjan går igen</H3>\n<B>Hamnen öppnade på måndagen.\n\n",
    "2_": "",
    "3_9": "<B>Hamnen öppnade på måndagen.\n<B>Två turer</B> går varje dag.\n",
}


def write(root, extracts=EXTRACTS, encoding="latin-1", newline="\n"):
    files = {f"corpus/svenska/nyheter/{folder}text001.htm": PAGE for folder in ("", "abstracts/")}
    for person, text in extracts.items():
        files[f"kthxcrefsums/svenska_nyheter_text001.htm.{person}.sum"] = text
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding, newline=newline)
    return root


@pytest.mark.parametrize("saved", [("latin-1", "\n"), ("utf-8-sig", "\r\n")])
def test_the_layout(tmp_path, saved):
    [task] = holsum.read_corpus(write(tmp_path, EXTRACTS, *saved), holsum.load_pack("sv"))
    assert (task.id, task.title) == ("nyheter/text001", "Färjan går igen")
    assert task.sentences == [
        "Färjan går igen",
        "Hamnen öppnade på måndagen.",
        "Båtar & bryggor är lagade.",
        "Två turer går varje dag.",
    ]
    assert task.people == ["4", "unnamed text001/2", "9"]
    assert task.extracts == [[0, 1], [], [1, 3]] and len(task.references) == 2


def test_the_papers_table(cli, tmp_path):
    methods = [f"--method={name}" for name in ("human", "lead", "random", "paper", "holsum")]
    flags = "-l", "sv", "--metric", "kth", "--length", "short", "--format", "json"
    ran = cli("evaluate", write(tmp_path), *flags, *methods)
    assert ran.json["results"]["human"] == {"included": 50, "ignored": 100, "perfect": 0}
    assert (
        len(ran.json["results"]) == 5 and "the extract of 'unnamed text001/2' is empty" in ran.err
    )


def test_a_line_that_is_not_the_texts_is_named(cli, tmp_path):
    write(tmp_path, {"1_4": "<H3>Färjan går igen</H3>\nNågot helt annat.\n"})
    assert "1_4.sum, line 2: not a line" in cli("evaluate", tmp_path, "-l", "sv").error()


def test_only_the_swedish_pack_knows_it(cli, tmp_path):
    assert cli("evaluate", write(tmp_path)).error().endswith("with -l")
    refusal = cli("evaluate", tmp_path, "-l", "en").error()
    assert "no corpus reader knows" in refusal and " -l" not in refusal
