import gzip
import itertools
import json
import os
import signal
import subprocess
import sys
import time

import pytest

import holsum
from holsum import registry


@pytest.fixture
def folder(tmp_path, swedish):
    """Seventy files, enough for several parcels. The fourth can't be read."""
    (folder := tmp_path / "in").mkdir()
    for n in range(70):
        (folder / f"{n:02}.txt").write_text(f"Mill number {n} turns. It grinds flour.")
    (folder / "03.txt").write_bytes(bytes(range(32)) * 9)
    (folder / "sub").mkdir()
    (folder / "sub" / "train.txt").write_bytes(swedish.read_bytes())
    return folder


def records(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def write_tasks(path, tasks):
    path.write_text("".join(f"{t if isinstance(t, str) else json.dumps(t)}\n" for t in tasks))
    return path


@pytest.mark.parametrize("jobs", [1, 2])
def test_each_file_gets_a_record_in_order_and_a_bad_one_stops_nothing(jobs, folder, out, cli):
    result = cli("batch", folder, "-o", out, "--jobs", jobs, "--words", 30)
    assert "1 of 71 failed" in result.error() and "03.txt: not text" in result.err
    found = records(out)
    assert [r["id"] for r in found] == [*(f"{n:02}.txt" for n in range(70)), "sub/train.txt"]
    assert [r["id"] for r in found if "error" in r] == ["03.txt"]
    alone = holsum.summarize(folder / "sub" / "train.txt", words=30)
    assert found[-1].pop("fingerprint").startswith("1-")
    assert found[-1] == {"id": "sub/train.txt", **alone.to_dict()}


def test_a_task_brings_its_language_and_a_bad_line_is_named(tmp_path, cli):
    tasks = [
        {"id": "a", "documents": ["Mills turn.", "Owls hunt."]},
        "{not json",
        {"id": "c", "text": "Tåget går.", "language": "sv"},
        {"id": "d", "text": "Mills turn.", "language": "swedsh"},
        {"id": "e", "text": " "},
    ]
    result = cli("batch", write_tasks(tmp_path / "t.jsonl", tasks), "-l", "en")
    a, b, c, d, e = map(json.loads, result.out.splitlines())
    assert (result.status, a["language"], len(a["documents"]), c["language"]) == (1, "en", 2, "sv")
    assert "t.jsonl, line 2" in b["error"] and "t.jsonl, line 5" in e["error"]
    assert "did you mean 'swedish'" in d["error"]


def test_a_task_brings_its_query_to_a_method_that_takes_one(monkeypatch):
    def select(text, budget, query):
        return [n for n, line in enumerate(text.lines) if query in line]

    method = holsum.Method("find", select, [holsum.Option("query")])
    monkeypatch.setitem(registry.offered("holsum_methods"), "find", method)
    tasks = [holsum.Task("a", ["Mills turn. Owls hunt."], query=q) for q in ("Owls", None)]
    found = holsum.summarize_each(tasks, "en", method="find", query="Mills", words=9, jobs=1)
    assert [record["text"] for record in found] == ["Owls hunt.", "Mills turn."]
    assert all("text" in r for r in holsum.summarize_each(tasks, "en", method="lead", jobs=1))


class Fatal(str):
    """A text that ends the worker that receives it, as a crash in a library would."""

    def __reduce__(self):
        return os._exit, (1,)


def test_a_text_that_kills_its_worker_is_one_error_record():
    texts = ["Mills turn.", Fatal("Boom."), *["Owls hunt. " * 6000] * 9]
    found = list(holsum.summarize_each(texts, "en", jobs=2, sentences=1))
    assert [r["id"] for r in found] == [str(n) for n in range(1, 12)]
    assert [r.get("text") for r in found] == ["Mills turn.", None, *["Owls hunt."] * 9]
    assert "worker died" in found[1]["error"]


def test_endless_input_is_streamed():
    taken = itertools.count()
    texts = (f"Mill {n} turns." for n in taken)
    results = holsum.summarize_each(texts, "en", jobs=2)
    assert [(r["id"], r["text"]) for r in itertools.islice(results, 2)] == [
        ("1", "Mill 0 turns."),
        ("2", "Mill 1 turns."),
    ]
    results.close()
    assert next(taken) < 300


def test_resuming_after_a_cut_anywhere_gives_the_same_file(folder, out):
    assert holsum.summarize_batch(folder, out, "en", jobs=1) == 1
    whole = out.read_bytes()
    line = whole.index(b"\n")
    for cut in (0, 3, line, line + 1, len(whole) // 2, len(whole) - 1, len(whole)):
        out.write_bytes(whole[:cut])
        seen = []
        assert holsum.summarize_batch(folder, out, "en", jobs=1, resume=True, on_record=seen.append)
        assert out.read_bytes() == whole and seen == records(out)


def test_resuming_does_not_redo_what_is_done(folder, out):
    holsum.summarize_batch(folder, out, "en", jobs=1)
    out.write_bytes(out.read_bytes().replace(b"Mill number 0", b"Marked"))
    (folder / "zz.txt").write_text("Added.")
    holsum.summarize_batch(folder, out, "en", jobs=1, resume=True)
    assert "Marked" in records(out)[0]["text"] and records(out)[-1]["text"] == "Added."


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_batch_is_finished_with_nothing_lost_or_doubled(stop, tmp_path, out, cli):
    tasks = [{"id": n % 500, "text": f"Mill {n} turns."} for n in range(1000)]
    args = ["batch", write_tasks(tmp_path / "t.jsonl", tasks), "-o", out, "-l", "en", "--jobs", "2"]
    command = [sys.executable, "-m", "holsum", *args]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as run:
        while run.poll() is None and not (out.exists() and out.stat().st_size):
            time.sleep(0.002)
        os.killpg(run.pid, stop)
        assert run.stderr.read() == (b"holsum: interrupted\n" if stop == signal.SIGINT else b"")
    assert 0 < out.read_bytes().count(b"\n") < len(tasks)
    assert cli(*args, "--resume").status == 0
    assert [r["text"] for r in records(out)] == [task["text"] for task in tasks]


@pytest.mark.parametrize(
    ("content", "args", "cause"),
    [
        ('{"id": "other", "error": "x"}\n', ["--resume"], "resume with the same input"),
        ("My notes", ["--resume"], "line 1: not a batch's result"),
        ("My notes", ["--words", 0], "words is 0"),
        ("My notes", ["--jobs", 0], "jobs cannot be 0"),
        ("My notes", ["--encoding", "utf-9"], "unknown encoding"),
    ],
)
def test_a_refused_run_leaves_the_output_as_it_was(content, args, cause, folder, out, cli):
    out.write_text(content)
    result = cli("batch", folder, "-o", out, *args)
    assert result.status and cause in result.err and out.read_text() == content


def test_input_without_tasks_is_an_error_wherever_the_output_goes(cli, tmp_path):
    (tasks := tmp_path / "tasks.jsonl").touch()
    for output in ("-", tmp_path / "out.jsonl"):
        assert "nothing to summarize" in cli("batch", tasks, "-o", output).error()


def test_the_output_is_never_input(folder, tmp_path, cli):
    for _ in range(2):
        holsum.summarize_batch(folder, folder / "out.jsonl", "en", jobs=1)
        assert len(records(folder / "out.jsonl")) == 71
    tasks = write_tasks(tmp_path / "t.jsonl", [{"text": "It turns."}])
    assert "both input and output" in cli("batch", tasks, "-o", tasks).error(2)
    assert records(tasks) == [{"text": "It turns."}]


def test_a_slip_on_the_command_line_overwrites_nothing(folder, cli):
    assert "--resume" in cli("batch", folder, "--resume").error(2)
    assert "no such file" in cli("batch", folder / "typo", "-o", folder / "00.txt").error()
    assert (folder / "00.txt").read_text().startswith("Mill")


def test_input_that_breaks_off_keeps_what_came_before(tmp_path, out, cli):
    whole = gzip.compress(b'{"text": "It turns."}\n' * 3)
    (path := tmp_path / "t.jsonl.gz").write_bytes(whole)
    result = cli("batch", path, tmp_path / "gone.jsonl", "-o", out, "-l", "en")
    assert "gone.jsonl: no such file" in result.error() and len(records(out)) == 3


def test_workers_notes_reach_the_caller_with_the_id(caplog):
    task = holsum.Task("odd", ["ᚠᚢᚦᚨᚱᚲ ᚷᚹᚺᚾᛁᛃ ᛇᛈᛉᛊᛏᛒ ᛖᛗᛚᛜᛞᛟ."])
    [record] = holsum.summarize_each([task], jobs=2)
    assert record["language"] == "und" and "odd" in caplog.messages[0]


def test_a_terminal_gets_a_progress_bar(folder, out):
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "holsum", "batch", folder, "-o", out, "-l", "en"]
    with subprocess.Popen(command, stderr=terminal, env=os.environ | {"TERM": "xterm"}):
        os.close(terminal)
        shown = b""
        with os.fdopen(screen, "rb", buffering=0) as file:
            while b"failed" not in shown:
                shown += file.read(4096)
    assert b"Summarizing" in shown and b"100%" in shown


def test_a_cluster_gives_the_same_file_without_seeing_the_folder(cluster, folder, out, monkeypatch):
    monkeypatch.chdir(folder.parent)  # The workers stay where they began.
    relative = folder.relative_to(folder.parent)
    assert holsum.summarize_batch(relative, out, scheduler=cluster.scheduler_address) == 1
    assert records(out) == list(holsum.summarize_each(relative, jobs=1))


def test_nothing_that_a_batch_reads_is_overwritten(folder, tmp_path, english, cli, process):
    space = holsum.train_space(english, "en", tmp_path / "s", lines=True, jobs=1).path
    tasks = write_tasks(folder / "tasks.jsonl", [{"id": "a", "text": "It turns."}])
    (unended := folder / "unended.jsonl").write_text('{"id": "a", "text": "It turns."}')
    files = sorted(folder.glob("*.txt"))
    for output, args in [
        (files[0], [folder]),
        (tasks, [folder]),
        (unended, [folder]),
        (files[-1], files),
        (space, [folder, "--space", space]),
    ]:
        before = output.read_bytes()
        assert "both input and output" in cli("batch", *args, "-o", output, "-j", 1).error(2)
        assert output.read_bytes() == before
    with tasks.open("rb") as piped:
        assert "both input and output" in process("batch", "-", "-o", tasks, stdin=piped).error(2)
    with pytest.raises(holsum.UsageError, match="may be an input"):
        holsum.summarize_batch(holsum.read_corpus(tasks), tasks)
    assert records(tasks) == [{"id": "a", "text": "It turns."}]


@pytest.mark.parametrize("resume", [[], ["--resume"]])
def test_a_second_batch_on_one_output_is_refused(resume, folder, out, cli):
    def intrude(record):
        assert "is writing it" in cli("batch", folder, "-o", out, *resume).error()

    holsum.summarize_batch(["Mills turn.", "Owls hunt."], out, "en", jobs=1, on_record=intrude)
    assert [record["text"] for record in records(out)] == ["Mills turn.", "Owls hunt."]
    assert not list(out.parent.glob(".*"))


def test_a_device_may_be_the_output():
    assert holsum.summarize_batch(["Mills turn."], os.devnull, "en", jobs=1) == 0


def test_spawned_workers_give_the_same_records_and_space(folder, tmp_path, monkeypatch):
    monkeypatch.setattr("holsum._helpers.parallel._start_method", lambda: "spawn")
    one, two = (holsum.train_space(folder, "en", tmp_path / str(n), jobs=n) for n in (1, 2))
    assert one.path.read_bytes() == two.path.read_bytes()
    files, options = sorted(folder.glob("0*")), {"method": "paper", "space": one}
    here, there = (list(holsum.summarize_each(files, "en", jobs=n, **options)) for n in (1, 2))
    assert here == there


def test_standard_output_may_not_be_appended_to_the_input(tmp_path):
    tasks = write_tasks(tmp_path / "t.jsonl", [{"text": "It turns."}])
    with tasks.open("ab") as file:
        command = [sys.executable, "-m", "holsum", "batch", tasks]
        assert subprocess.run(command, stdout=file, timeout=60).returncode == 2
    assert records(tasks) == [{"text": "It turns."}]


def test_each_task_asks_its_own_question():
    text = "Mills turn on the tide. Owls hunt at night."
    tasks = [holsum.Task(query, [text], query=query) for query in ("owls", "mills")]
    found = holsum.summarize_each(tasks, "en", method="answer", sentences=1, jobs=1)
    assert [record["text"][:4] for record in found] == ["Owls", "Mill"]
