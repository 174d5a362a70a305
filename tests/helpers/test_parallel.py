import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import textwrap
import time
from importlib.util import find_spec
from itertools import count, islice
from types import SimpleNamespace

import pytest

from holsum import HolsumError, UsageError
from holsum._helpers import parallel
from holsum._helpers.parallel import parallel_map

SLEEPER = """
import time
from holsum._helpers.parallel import parallel_map
try:
    for _ in parallel_map(time.sleep, [0.2, 0.2, 600, 600, 600], jobs=2):
        print(flush=True)
except KeyboardInterrupt:
    print("interrupted")
"""


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_come_in_order_from_an_endless_input(jobs):
    assert list(islice(parallel_map(str, count(), jobs), 20)) == [str(n) for n in range(20)]


def test_an_error_in_the_work_is_raised_as_it_is():
    with pytest.raises(ValueError, match="seven"):
        list(parallel_map(int, ["6", "seven"], 2))


def test_jobs_must_be_positive():
    with pytest.raises(UsageError, match="jobs cannot be 0"):
        list(parallel_map(str, [], 0))


def test_a_worker_that_dies_is_one_line():
    with pytest.raises(HolsumError, match="a worker process died"):
        list(parallel_map(os._exit, [1], 2))


@pytest.mark.parametrize(
    ("send", "number", "said"),
    [(os.killpg, signal.SIGINT, "interrupted"), (os.kill, signal.SIGKILL, "")],
)
def test_workers_end_quietly_with_their_parent(send, number, said):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # Where workers are spawned, Python itself warns of the semaphores that a kill leaves behind.
    command = [sys.executable, "-W", "ignore:resource_tracker", "-c", SLEEPER]
    run = subprocess.Popen(command, start_new_session=True, **pipes)
    run.stdout.readline()
    time.sleep(0.3)
    send(run.pid, number)
    out, err = run.communicate(timeout=60)  # The pipes stay open while any worker lives.
    assert (out.strip(), err) == (said, "")


def test_a_cluster_gives_the_same_results(cluster):
    assert list(parallel_map(abs, range(-9, 0), scheduler=cluster.scheduler_address)) == [
        *range(9, 0, -1)
    ]


def test_a_scheduler_that_does_not_answer_is_one_line(needs, monkeypatch):
    needs(find_spec("distributed"), "the `dask` extra")
    monkeypatch.setattr(parallel, "_TIMEOUT", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(HolsumError, match="no Dask scheduler answers"):
            list(parallel_map(str, [1], scheduler=address))


def run_script(tmp_path, body):
    (script := tmp_path / "script.py").write_text(
        "import multiprocessing\n"
        "from holsum._helpers.parallel import parallel_map\n"
        f"{textwrap.dedent(body)}"
    )
    return subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize("default", multiprocessing.get_all_start_methods())
def test_the_hosts_start_method_stays_unset(default, tmp_path):
    body = f"""
        if __name__ == "__main__":
            multiprocessing.get_all_start_methods = lambda: [{default!r}]
            print(*parallel_map(abs, [-1, -2], 2), multiprocessing.get_start_method(True))
    """
    done = run_script(tmp_path, body)
    assert (done.stdout, done.stderr) == ("1 2 None\n", "")


def test_a_script_without_a_main_guard_is_told_so(tmp_path):
    body = """
        multiprocessing.set_start_method("spawn", force=True)
        list(parallel_map(abs, [-1], 2))
    """
    assert 'under `if __name__ == "__main__"' in run_script(tmp_path, body).stderr.splitlines()[-1]


def test_a_pools_worker_does_the_work_itself(tmp_path):
    body = """
        def work():
            return list(parallel_map(abs, [-1, -2], 2))
        if __name__ == "__main__":
            with multiprocessing.Pool(1) as pool:
                print(pool.apply(work))
    """
    assert run_script(tmp_path, body).stdout == "[1, 2]\n"


def test_work_that_cannot_be_pickled_is_done_here(monkeypatch, caplog):
    monkeypatch.setattr(parallel, "_start_method", lambda: "spawn")
    assert list(parallel_map(lambda n: n + 1, [1, 2], 2)) == [2, 3]
    assert "working in one process" in caplog.text


def test_windows_gets_at_most_61_workers(monkeypatch):
    monkeypatch.setattr(parallel, "sys", SimpleNamespace(platform="win32"))
    with parallel._processes(abs, 128) as (_, workers):
        assert workers == 61
