import subprocess
import sys

import pytest


@pytest.mark.parametrize("command", [["serve"], ["collect", "serve", "a.study"]])
def test_without_the_extra_there_is_one_line_with_the_remedy(command, cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "fastapi", None)
    assert "pip install '.[web]'" in cli(*command).error()


def test_help_does_not_import_the_extra():
    program = """if True:
        import atexit, sys
        from holsum.cli import main
        atexit.register(lambda: print({"fastapi", "uvicorn", "holsum.web"} & set(sys.modules)))
        main(["--help"])
    """
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    assert "  collect " in printed and "  serve " in printed and printed.endswith("set()\n")
