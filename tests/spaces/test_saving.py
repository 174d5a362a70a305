import resource
import signal
import subprocess
import sys
from functools import partial

import pytest

import holsum
from holsum import HolsumError

# Stops for good once the new space is half written.
STALLING = """
import sys, time
from holsum.cli import main
from holsum.spaces import saving

def stall(vectors):
    print(flush=True)
    time.sleep(600)

saving.unit = stall
main(sys.argv[1:])
"""


@pytest.fixture(params=["train", "add"])
def rewrite(request, space, corpus):
    where = ["-l", "en", "-o", space.path] if request.param == "train" else [space.path]
    return ["space", request.param, *map(str, where), str(corpus), "--lines", "--jobs", "1"]


def test_a_kill_leaves_the_old_space_whole(space, rewrite, cli):
    before = space.path.read_bytes()
    with subprocess.Popen(
        [sys.executable, "-c", STALLING, *rewrite], stdout=subprocess.PIPE
    ) as run:
        try:
            run.stdout.readline()
            assert "another process is writing it" in cli(*rewrite).error()
        finally:
            run.send_signal(signal.SIGKILL)
    assert space.path.read_bytes() == before

    assert cli(*rewrite).status == 0
    assert holsum.WordSpace(space.path).info != space.info
    assert not list(space.path.parent.glob(".*"))


def test_a_full_disk_leaves_the_old_space_whole(space, rewrite, process):
    before = space.path.read_bytes()
    full = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (4000, 4000))
    result = process(*rewrite, preexec_fn=full, env={"PYTHONDONTWRITEBYTECODE": "1"})
    assert "en.space: cannot write it (File too large)" in result.error()
    assert space.path.read_bytes() == before
    assert not list(space.path.parent.glob(".*"))


def test_an_open_space_stays_as_it_was_while_its_file_grows(space, corpus):
    before = space.document_frequencies(["hors"])
    grown = holsum.add_to_space(space.path, corpus, lines=True, jobs=1)
    assert space.document_frequencies(["hors"]) == before
    assert grown.document_frequencies(["hors"]) == 2 * before


def test_a_link_and_the_permissions_are_kept(space, corpus, tmp_path):
    space.path.chmod(0o600)
    (tmp_path / "link").symlink_to(space.path)
    holsum.add_to_space(tmp_path / "link", corpus, jobs=1)
    assert holsum.WordSpace(space.path).info.documents == space.info.documents + 1
    assert space.path.stat().st_mode & 0o777 == 0o600


def test_only_a_space_is_overwritten(corpus, tmp_path):
    before = corpus.read_bytes()
    for path, cause in ((corpus, "exists and is not a word space"), (tmp_path, "is a folder")):
        with pytest.raises(HolsumError, match=cause):
            holsum.train_space(corpus, "en", path)
    assert corpus.read_bytes() == before


def test_a_missing_folder_is_found_before_the_training(corpus, tmp_path):
    with pytest.raises(HolsumError, match="cannot write it"):
        holsum.train_space(corpus, "en", tmp_path / "no" / "en.space", progress=pytest.fail)
