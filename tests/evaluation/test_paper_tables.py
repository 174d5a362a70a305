import subprocess
import sys


def test_the_benchmark_prints_all_five_tables(root, corpus):
    command = [
        sys.executable,
        "-Xutf8",
        root / "benchmarks" / "paper_tables.py",
        corpus,
        "--seeds=1",
    ]
    output = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    assert [line[:11] for line in output.splitlines() if line.startswith("#")] == [
        f"### Table {number}" for number in range(1, 6)
    ]
    assert "| Holistic-RAW | " in output and "| randlead, 250 | " in output
