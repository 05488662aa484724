"""Run every check and every notebook, two at a time. Arguments keep the names that hold them.

Each notebook gets a process of its own: a pooled nbdev_test leaks state and hangs after joblib.
It is forked from one that has imported the large libraries, which would take most of the time.
"""

import multiprocessing
import os
import signal
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import wait
from pathlib import Path

from notebook_hygiene import notebooks

SECONDS_ALLOWED = 600
THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
PRELOADED = ["nbdev.test", "pandas", "scipy.stats", "sklearn.datasets", "sklearn.linear_model"]
FORKS = multiprocessing.get_context("forkserver")
STARTING = threading.Lock()  # starting one process polls the others, and can take their exit codes


@dataclass(frozen=True)
class Check:
    name: str
    command: list[str]
    must_print: str = ""  # nbdev_test exits with 0 even when it ran nothing


def notebook_check(path: Path, scratch: Path) -> Check:
    if path.parent.name == "experiments":
        options = ["--cwd", str(path.parent), "--no-progress-bar", "-p", "profile", "smoke"]
        return Check(str(path), ["papermill", str(path), str(scratch / path.name), *options])
    return Check(str(path), ["nbdev_test", "--path", str(path)], must_print="Completed")


def all_checks(scratch: Path) -> list[Check]:
    return [
        Check("ruff check", ["ruff", "check"]),
        Check("ruff format", ["ruff", "format", "--check"]),
        Check("mypy", ["mypy"]),
        Check("layers", ["lint-imports"]),
        Check("export is current", [sys.executable, "scripts/check_export.py"]),
        Check("notebooks are clean", [sys.executable, "scripts/notebook_hygiene.py"]),
        Check("wheel runs the README", [sys.executable, "scripts/check_wheel.py"]),
        *(notebook_check(path, scratch) for path in notebooks()),
    ]


def become(check: Check, log: str) -> None:
    """Run `check` in this process, which then ends."""
    os.setpgid(0, 0)
    for stream in (1, 2):
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), stream)
    if check.command[0] != "nbdev_test":
        os.execvp(check.command[0], check.command)
    from nbdev.test import nbdev_test

    nbdev_test.__wrapped__(check.command[-1], n_workers=0, do_print=True)
    sys.stdout.flush()
    os._exit(0)  # without waiting for idle workers


def run(check: Check) -> bool:
    started = time.monotonic()
    with tempfile.NamedTemporaryFile("r", errors="replace") as log:
        process = FORKS.Process(target=become, args=(check, log.name))
        with STARTING:
            process.start()
        timed_out = not wait([process.sentinel], SECONDS_ALLOWED)
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)  # also ends any worker that it left behind
        with STARTING:
            process.join()
        output = log.read() + (f"\nStopped after {SECONDS_ALLOWED} s." if timed_out else "")
    passed = process.exitcode == 0 and check.must_print in output
    line = f"{'ok    ' if passed else 'FAILED'} {time.monotonic() - started:4.0f} s  {check.name}"
    print(line if passed else f"{line}\n{output[-5000:]}", flush=True)
    return passed


def main(words: list[str]) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        # numba's cache can outlive a change to a kernel's callee, so every run starts a new one.
        caches = {name: f"{scratch}/{name}" for name in ("XDG_CACHE_HOME", "NUMBA_CACHE_DIR")}
        os.environ.update(caches | dict.fromkeys(THREAD_VARIABLES, "1"))
        # Killed workers leave semaphores, which the tracker would report after our last line.
        os.environ["PYTHONWARNINGS"] = "ignore:resource_tracker"
        FORKS.set_forkserver_preload(PRELOADED)
        checks = all_checks(Path(scratch))
        checks = [check for check in checks if not words or any(w in check.name for w in words)]
        pool = ThreadPoolExecutor(2)
        try:
            running = {pool.submit(run, check): check.name for check in checks}
            failed = sorted(running[job] for job in as_completed(running) if not job.result())
        finally:
            pool.shutdown(cancel_futures=True)
    for name in failed:
        print(f"FAILED {name}")
    print(f"{len(checks) - len(failed)} passed, {len(failed)} failed")
    return 1 if failed or not checks else 0


if __name__ == "__main__":
    os.chdir(Path(__file__).resolve().parents[1])
    sys.exit(main(sys.argv[1:]))
