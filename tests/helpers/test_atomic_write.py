from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from holsum import HolsumError, UsageError
from holsum._helpers.atomic_write import atomic_write


def write(path, data=b"new", **guards):
    with atomic_write(path, **guards) as file:
        file.write(data)


@pytest.fixture
def old(tmp_path):
    (tmp_path / "in" / "sub").mkdir(parents=True)
    (path := tmp_path / "in" / "sub" / "old").write_bytes(b"old")
    return path


def test_an_input_is_refused_by_any_of_its_names(old, tmp_path):
    (tmp_path / "link").symlink_to(old)
    (tmp_path / "twin").hardlink_to(old)
    with old.open("rb") as opened:
        for given in (old, str(old), tmp_path / "link", tmp_path / "twin", tmp_path / "in", opened):
            with pytest.raises(UsageError, match="both input and output"):
                write(old, inputs=[None, 3, "gone", given])
    with pytest.raises(UsageError, match="both input and output"):
        write(tmp_path / "link", inputs=[tmp_path / "in"])
    assert old.read_bytes() == b"old"


@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_a_file_that_an_input_folder_links_to_is_refused(link, old, tmp_path):
    (tmp_path / "links").mkdir()
    link(tmp_path / "links" / "a.txt", old)
    with pytest.raises(UsageError, match="both input and output"):
        write(old, inputs=[tmp_path / "links"])


def test_an_input_folder_takes_a_new_file_and_a_rerun(old):
    path, guards = old.with_name("model"), {"inputs": [old.parent], "signature": b"model"}
    write(path, b"model 1", **guards)
    write(path, b"model 2", **guards)
    assert path.read_bytes() == b"model 2"
    with pytest.raises(UsageError):
        write(old, **guards)
    with pytest.raises(UsageError):
        write(path, inputs=[path], signature=b"model")


def test_a_second_thread_is_refused_and_spoils_nothing(old):
    with atomic_write(old) as file, ThreadPoolExecutor(1) as pool:
        file.write(b"first")
        with pytest.raises(HolsumError, match="is writing it"):
            pool.submit(write, old).result()
    assert old.read_bytes() == b"first" and list(old.parent.iterdir()) == [old]


def test_an_error_leaves_the_old_file_and_nothing_else(old):
    with pytest.raises(KeyError), atomic_write(old) as file:
        file.write(b"half")
        raise KeyError
    assert old.read_bytes() == b"old" and list(old.parent.iterdir()) == [old]


def test_the_draft_is_closed_before_it_is_renamed_as_windows_demands(old, monkeypatch):
    closed, rename = [], Path.replace
    monkeypatch.setattr(
        Path, "replace", lambda *paths: closed.append(file.closed) or rename(*paths)
    )
    with atomic_write(old) as file:
        file.write(b"new")
    assert closed == [True] and old.read_bytes() == b"new"
