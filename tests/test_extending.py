"""The ways to extend holsum, followed as the docs give them."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

import holsum
from holsum import hookspecs


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def follow(page, folder, site=""):
    """Run a page's console commands. What it shows of their output must match; ... is any lines."""
    python = shlex.quote(sys.executable)
    names = f'holsum() {{ {python} -m holsum "$@"; }}; python() {{ {python} "$@"; }}; '
    steps = re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", "".join(blocks(page, "console")), re.MULTILINE)
    assert steps
    for command, shown in steps:
        done = subprocess.run(
            names + command,
            shell=True,
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(site)},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, (command, done.stderr)
        pattern = "(?s:.*)".join(map(re.escape, shown.split("...\n")))
        assert not shown or re.fullmatch(pattern, done.stdout), (command, done.stdout)


def test_the_walk_from_raw_text_to_an_evaluation(root, tmp_path):
    shutil.copytree(root / "examples", tmp_path / "examples")
    follow(root / "CONTRIBUTING.md", tmp_path)


def test_every_hook_has_an_example_that_works(root, tmp_path):
    page, site = root / "docs" / "plugins.md", tmp_path / "site"
    module = "\n".join(blocks(page, "python"))
    hooks = {name for name in vars(hookspecs) if name.startswith("holsum_")}
    assert set(re.findall(r"def (holsum_\w+)", module)) == hooks

    files = {
        site / "telegrams.py": module,
        site / "packs/wire/pack.yaml": blocks(page, "yaml")[0],
        site / "telegrams-1.dist-info/METADATA": "Name: telegrams\nVersion: 1\n",
        site / "telegrams-1.dist-info/entry_points.txt": "[holsum]\ntelegrams = telegrams\n",
        tmp_path / "ship.txt": blocks(page, "text")[0],
    }
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    follow(page, tmp_path, site)


@pytest.fixture(scope="module")
def example(root):
    return root / "examples" / "holsum-tok-pisin"


@pytest.fixture(scope="module")
def installed(example, process, tmp_path_factory):
    """Runs the command with the example package installed by pip."""
    scratch = tmp_path_factory.mktemp("example")
    source = shutil.copytree(example, scratch / "source")
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check"]
    pip = [sys.executable, "-m", "pip", "install", *offline, "--target", scratch / "site", source]
    subprocess.run(pip, check=True, capture_output=True)
    return lambda *args: process(*args, env={"PYTHONPATH": str(scratch / "site")})


def test_the_example_splits_stops_and_stems(installed):
    check = installed("languages", "check", "Tok Pisin", "--format", "json").json
    assert "site" in check["folder"] and check["cases"] == 8 and check["problems"] == []
    assert ["Bris i bruk /", ["bris", "bruk"]] in check["sample"]


def test_the_example_is_detected_and_leaves_other_languages_be(installed, example, english):
    for text, code in (example / "data" / "bris.txt", "tpi"), (english, "en"):
        assert installed("summarize", text, "--format", "json").json["language"] == code


def test_the_example_reads_its_corpus(installed, example):
    def results(name):
        corpus = example / "data" / name
        return installed("evaluate", corpus, "-l", "tpi", "--format", "json").json["results"]

    assert results("stori.tsv") == results("stori.jsonl")


def test_the_pack_in_the_schema_passes_its_cases(root, tmp_path):
    settings, cases = blocks(root / "docs" / "packs.md", "yaml")
    (tmp_path / "pack.yaml").write_text(settings, "utf-8")
    (tmp_path / "cases.yaml").write_text(cases, "utf-8")
    check = holsum.check_pack(tmp_path)
    assert (check.cases, check.problems) == (5, ())
