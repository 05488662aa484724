"""Run `nbdev_test` and, beside it, every other check. Arguments keep the names that hold them."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from notebook_hygiene import notebooks

SECONDS_ALLOWED = 3600  # for one command: only a hang takes this long
THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
CHECKS = {
    "ruff check": ["ruff", "check"],
    "ruff format": ["ruff", "format", "--check"],
    "mypy": ["mypy"],
    "layers": ["lint-imports"],
    "export is current": [sys.executable, "scripts/check_export.py"],
    "notebooks are clean": [sys.executable, "scripts/notebook_hygiene.py"],
    "wheel runs the README": [sys.executable, "scripts/check_wheel.py"],
}
# Each worker holds the objects of many libraries, which the collector would keep walking.
NBDEV_TEST = """
import gc, sys, nbdev.test
gc.set_threshold(50_000)
nbdev.test.nbdev_test(*sys.argv[1:], do_print=True)
"""
# What `nbdev_test --do_print` writes after each notebook, and above its list of failures.
COMPLETED, FAILURES = "- Completed ", "nbdev Tests Failed"

Results = dict[str, bool]


def run(command: list[str]) -> tuple[bool, str]:
    """Whether `command` succeeded, and its output. Notebooks are named as they end."""
    deadline, output = time.monotonic() + SECONDS_ALLOWED, ""
    with tempfile.NamedTemporaryFile() as log, open(log.name, errors="replace") as reader:
        process = subprocess.Popen(command, stdout=log, stderr=log, start_new_session=True)
        try:
            while process.returncode is None and time.monotonic() < deadline:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(1)
                output += (news := reader.read())
                for line in news.splitlines():
                    if line.startswith(COMPLETED):
                        print(f"ran    {os.path.relpath(line.removeprefix(COMPLETED))}", flush=True)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)  # also ends any worker that it left behind
    late = f"\nStopped after {SECONDS_ALLOWED} s." if process.returncode is None else ""
    return process.returncode == 0, output + late


def check(name: str) -> Results:
    passed, output = run(CHECKS[name])
    print(f"ok     {name}" if passed else f"FAILED {name}\n{output[-5000:]}", flush=True)
    return {name: passed}


def test_notebooks(expected: list[Path], *only: str) -> Results:
    """nbdev_test exits with 0 even if it ran nothing, so each notebook must be seen to end."""
    succeeded, output = run([sys.executable, "-c", NBDEV_TEST, *only])
    results = {
        str(path): f"{COMPLETED}{path.absolute()}" in output
        and f" in {path.absolute()}:" not in output  # the heading of its traceback
        for path in expected
    }
    if not succeeded:
        lines = output.partition(FAILURES)[0].splitlines()
        print(*(line for line in lines if not line.startswith(("Starting ", COMPLETED))), sep="\n")
    if not succeeded and all(results.values()):
        results["nbdev_test"] = False
    return results


def main(words: list[str]) -> int:
    def is_chosen(name: object) -> bool:
        return not words or any(word in str(name) for word in words)

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(2 if words else 1) as pool:
        # numba's cache can outlive a change to a kernel's callee, so every run starts a new one.
        caches = {name: f"{scratch}/{name}" for name in ("XDG_CACHE_HOME", "NUMBA_CACHE_DIR")}
        os.environ.update(caches | dict.fromkeys([*THREAD_VARIABLES, "PYTHONUNBUFFERED"], "1"))
        jobs = [pool.submit(check, name) for name in filter(is_chosen, CHECKS)]
        if words:  # nbdev_test takes one path, and no list
            chosen = filter(is_chosen, notebooks())
            jobs += [pool.submit(test_notebooks, [path], str(path)) for path in chosen]
        try:
            results = {} if words else test_notebooks(notebooks())
            for job in jobs:
                results |= job.result()
        finally:
            pool.shutdown(cancel_futures=True)
    failed = sorted(name for name, passed in results.items() if not passed)
    for name in failed:
        print(f"FAILED {name}")
    print(f"{len(results) - len(failed)} passed, {len(failed)} failed")
    return 1 if failed or not results else 0


if __name__ == "__main__":
    os.chdir(Path(__file__).resolve().parents[1])
    sys.exit(main(sys.argv[1:]))
