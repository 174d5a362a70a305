import pytest


@pytest.fixture
def write_pack(tmp_path):
    """Writes a pack's files, given as text or bytes, in a folder of packs. Gives the folder."""

    def write(settings, name="pack", plugin=None):
        folder = tmp_path / "packs" / name
        folder.mkdir(parents=True)
        for file, content in ("pack.yaml", settings), ("plugin.py", plugin):
            if content is not None:
                data = content.encode() if isinstance(content, str) else content
                (folder / file).write_bytes(data)
        return folder

    return write
