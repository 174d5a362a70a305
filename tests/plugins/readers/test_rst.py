def test_headers_roles_and_code_are_understood(read):
    text = (
        "PEP: 1\nTitle: Mills\nStatus: Draft\n\nUse\n===\n\n"
        "Call :func:`~run` or :ref:`the other <x>`.\n\n"
        ".. code-block:: python\n   :linenos:\n\n   run(mill)\n\n.. toctree::\n\n   more\n"
        "\n.. function:: run(mill)\n   :async:\n\n   It starts the mill.\n"
    )
    shown = [line for line in read("a.rst", text) if not line.startswith("meta: ")]
    assert shown == ["# Use", "Call run or the other.", "code: run(mill)", "It starts the mill."]


def test_no_other_file_is_included(read, tmp_path):
    (tmp_path / "other.txt").write_text("Another file.")
    assert read("a.rst", f"It turns.\n\n.. include:: {tmp_path / 'other.txt'}\n") == ["It turns."]


def test_an_endless_paragraph_is_read_as_plain_text(read):
    assert read("a.rst", "It *turns*. " * 1000) == ["It *turns*."] * 1000
