"""The built distribution, and the boundaries between the project's parts."""

import ast
import os
import shutil
import subprocess
import sys
import zipfile

import holsum
import holsum.cli

PARTS = {"holsum": "holsum", "languages": "holsum/languages", "plugins": "holsum/plugins"}


def test_the_wheel_holds_every_file_and_summarizes_elsewhere(root, english, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for part in PARTS:
        shutil.copytree(root / part, source / part, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "NOTICE"):
        shutil.copy(root / name, source)
    expected = {
        f"{package}/{path.relative_to(source / part).as_posix()}"
        for part, package in PARTS.items()
        for path in (source / part).rglob("*.*")
    }
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next((source / "dist").iterdir())) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected
        wheel.extractall(site)

    program = (
        "import holsum, pathlib, sys; print(holsum.load_pack('en').folder);"
        "print(holsum.summarize(pathlib.Path(sys.argv[1]), sentences=1).text)"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, english],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site), "HOME": str(tmp_path), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    folder, summary = done.stdout.splitlines()
    assert folder.startswith(str(site)) and summary.startswith("The tide mill")


def imports(folder):
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                yield from ((path, node.level, node.module or "", a.name) for a in node.names)
            elif isinstance(node, ast.Import):
                yield from ((path, 0, alias.name, None) for alias in node.names)


def test_packs_and_plugins_import_only_public_names(root):
    public = {"holsum": holsum.__all__, "holsum.cli": holsum.cli.__all__}
    for part in ("languages", "plugins"):
        for path, level, module, name in imports(root / part):
            assert level < len(path.relative_to(root).parts), path
            if level == 0 and module.split(".")[0] == "holsum":
                assert module in public and name in [None, *public[module]], (path, module, name)


def test_the_core_imports_no_pack_and_no_plugin(root):
    for path, _, module, _ in imports(root / "holsum"):
        assert not {"plugins", "languages"} & set(module.split(".")), path
