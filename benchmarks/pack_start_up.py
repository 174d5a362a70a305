"""What packs and detection add to a cold summary, beside the time to import NumPy.

python benchmarks/pack_start_up.py
"""

import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
ROUNDS = 9


def cpu_seconds(arguments):
    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = used()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return used() - before


def with_built_in_packs(folder, codes):
    """Arguments that summarize with another folder standing in for the built-in packs."""
    for name, code in codes.items():
        shutil.copytree(ROOT / "languages" / code, folder / name)
    shutil.copy(ROOT / "languages" / "profiles.npz", folder)
    program = (
        f"import holsum.languages as packs; packs.__file__ = {str(folder / '__init__.py')!r};"
        "from holsum.cli import main; main()"
    )
    return ["-c", program, "summarize", ROOT / "examples" / "tide-mill.txt"]


def main(scratch):
    every = {path.parent.name: path.parent.name for path in ROOT.glob("languages/*/pack.yaml")}
    alone = with_built_in_packs(scratch / "one", {"en": "en", "und": "und"})
    shipped = with_built_in_packs(scratch / "all", every)
    many = with_built_in_packs(
        scratch / "many", every | {f"x{n}": "de" for n in range(1001 - len(every))}
    )
    runs = {
        "`import numpy`": ["-c", "import numpy"],
        "`-l en`, 1 pack": [*alone, "-l", "en"],
        f"`-l en`, {len(every) - 1} packs": [*shipped, "-l", "en"],
        "`-l en`, 1000 packs": [*many, "-l", "en"],
        f"`-l English`, {len(every) - 1} packs": [*shipped, "-l", "English"],
        f"Detected, {len(every) - 1} packs": shipped,
    }
    rounds = [list(map(cpu_seconds, runs.values())) for _ in range(ROUNDS)]
    least = list(map(min, zip(*rounds, strict=True)))
    print(f"| Run | CPU time, least of {ROUNDS} | Times NumPy |\n|---|---|---|")
    for name, seconds in zip(runs, least, strict=True):
        print(f"| {name} | {1000 * seconds:.0f} ms | {seconds / least[0]:.2f} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
