"""What goes wrong gets one line."""

import json
import os
import signal
import subprocess
import sys
import textwrap

import pytest

import holsum

HOLSUM = [sys.executable, "-m", "holsum"]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--words", 0], "words is 0"),
        (["--sentences", -1], "sentences is -1"),
        (["--words", 9, "--chars", 9], "give only one"),
        (["--words", "many"], "'many' is not a valid integer"),
        (["-l", "swedsh"], "did you mean 'swedish'?"),
        (["--method", "papre"], "did you mean 'paper'?"),
        (["--max-mb", 0], "megabytes above 0"),
        (["--stdin-format", "../x"], "extension"),
        ([""], "a path is empty"),
    ],
)
def test_bad_usage(args, cause, cli, english):
    assert cause in cli("summarize", english, *args).error(2)


def test_an_unknown_command(cli):
    assert "did you mean 'summarize'?" in cli("summarise").error(2)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("gone.txt", None, "No such file"),
        ("gone.pdf", None, "No such file"),
        ("long" * 99, None, "File name too long"),
        ("empty.txt", b"", "no words"),
        ("program", b"\x7fELF" + bytes(range(256)), "a binary file (ELF)"),
        ("noise", bytes(range(32)) * 9, "not text"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_file(name, content, cause, cli, tmp_path):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    assert (
        cli("summarize", tmp_path / name).error().startswith(f"holsum: {tmp_path / name}: {cause}")
    )


def test_escape_codes_never_reach_the_terminal(cli, tmp_path):
    text = "The \x1b[2Jmill \x1b]0;title\x07turns\x9b0m on \u202eevery tide in Tåby."
    (path := tmp_path / "a\x1b[31m.txt").write_text(text, "utf-8")
    for args in (["--show-source"], ["--format", "html"], ["gone\x1b[2J"], ["--format", "json"]):
        result = cli("summarize", path, "-l", "en", *args)
        assert (shown := result.out + result.err) and set(shown).isdisjoint("\x1b\x07\x9b\u202e")
    assert json.loads(result.out)["text"] == text
    assert cli("summarize", path, "-l", "en").out.startswith("The mill ")


@pytest.mark.parametrize(
    "body",
    [
        "raise RuntimeError('out of order')",
        """
        @holsum.hookimpl
        def holsum_document_reader(path):
            raise FileNotFoundError('out of order')
        """,
        """
        @holsum.hookimpl
        def holsum_stemmer(pack):
            return lambda words: {}['out of order']
        """,
    ],
    ids=["on import", "reader", "stemmer"],
)
def test_a_plugin_that_raises_is_named(body, process, english, tmp_path):
    (tmp_path / "faulty.py").write_text(f"import holsum\n{textwrap.dedent(body)}")
    (info := tmp_path / "faulty-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: faulty\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[holsum]\nwobbly = faulty\n")
    line = process("summarize", english, "-l", "en", env={"PYTHONPATH": str(tmp_path)}).error()
    assert "plugin 'wobbly' failed" in line and "out of order" in line


@pytest.mark.parametrize("command", ["summarize", "batch"])
def test_a_closed_pipe_is_no_noise(command, english):
    out, into = os.pipe()
    os.close(out)
    done = subprocess.run([*HOLSUM, command, english], stdout=into, stderr=subprocess.PIPE)
    os.close(into)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk(english):
    full = os.open("/dev/full", os.O_WRONLY)
    done = subprocess.run([*HOLSUM, "summarize", english], stdout=full, stderr=subprocess.PIPE)
    os.close(full)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and b"No space left" in line


def test_ctrl_c():
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*HOLSUM, "summarize"], **pipes) as run:
        run.stdin.write(b"mill " * 100_000)  # More than a pipe holds, so it has begun to read.
        run.send_signal(signal.SIGINT)
        assert (run.communicate()[1], run.returncode) == (b"holsum: interrupted\n", 130)


def test_a_plain_summary_loads_nothing_heavy_and_nothing_connects(english, tmp_path):
    (tmp_path / "a.html").write_text(
        '<!DOCTYPE html SYSTEM "http://example.invalid/a.dtd"><img src="http://example.invalid/a">Hi.'
    )
    program = f"""
        import contextlib, os, sys
        def audit(event, args):
            # When it is imported, urllib3 binds a loopback socket to see whether IPv6 works.
            is_probe = event == "socket.bind" and args[1] == ("::1", 0)
            if event.startswith("socket.") and event != "socket.__new__" and not is_probe:
                os._exit(9)
        sys.addaudithook(audit)
        from holsum.cli import main
        def run(*args):
            with contextlib.suppress(SystemExit):
                main(args)
        run("summarize", "-l", "en", {str(english)!r})
        assert not {{"docx", "jinja2", "lxml", "markdown_it", "rich", "scipy"}} & set(sys.modules)
        run("summarize", "-l", "en", "--format", "html", {str(tmp_path)!r})
        run("batch", "-l", "en", {str(tmp_path)!r})
    """
    done = subprocess.run([sys.executable, "-c", textwrap.dedent(program)], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"") and b'"text": "Hi."' in done.stdout


def test_the_command_starts_before_numpy_so_that_blas_has_one_thread():
    program = "import sys; from holsum.cli import main; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_every_public_name_can_be_imported():
    assert all(getattr(holsum, name) for name in holsum.__all__)


INTERRUPTING = """
import os, signal, sys

class Finder:
    def find_spec(self, name, *_):
        if name == {module!r}:
            try:
                os.kill(os.getpid(), signal.SIGINT)
                signal.pause()
            except KeyboardInterrupt:  # Extension modules do this.
                raise ImportError("initialization failed") from None

sys.meta_path.insert(0, Finder())
from holsum.__main__ import main
main()
"""


@pytest.mark.parametrize("module", ["click", "holsum.plugins.leuven", "numpy", "markdown_it"])
def test_ctrl_c_during_any_import(module, tmp_path):
    (path := tmp_path / "a.md").write_text("The mill turns.")
    command = [sys.executable, "-c", INTERRUPTING.format(module=module), "summarize", path]
    done = subprocess.run(command, capture_output=True, timeout=60)
    assert (done.stderr, done.returncode) == (b"holsum: interrupted\n", 130)


@pytest.mark.parametrize("args", [["summarize", "-l", "en"], ["batch", "-", "-j", "1"], ["--help"]])
def test_a_closed_standard_output(args, process):
    result = process(*args, input=b"The mill is on the creek.", preexec_fn=lambda: os.close(1))
    assert "standard output is closed" in result.error()


def test_a_closed_standard_error_loses_only_the_notes(process):
    piped = "Tåget går på natten. Det är långsamt.".encode("cp1252")
    result = process("batch", "-", "-j", 1, input=piped, preexec_fn=lambda: os.close(2))
    assert result.json["text"].startswith("Tåget")


def test_an_undecodable_argument_is_refused_unless_it_is_a_file(cli, english, tmp_path):
    assert "'mill?' is not UTF-8" in cli("summarize", english, "--query", "mill\udcff").error(2)
    if sys.platform == "linux":
        (path := tmp_path / "\udcff.txt").write_text("The mill turns.")
        assert cli("batch", path, "-l", "en", "-j", 1, "-o", tmp_path / "\udcff.jsonl").status == 0
