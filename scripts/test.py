"""Run every check and every notebook, two at a time. Arguments keep the names that hold them.

Each notebook gets a process of its own: a pooled nbdev_test leaks state and hangs after joblib.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from notebook_hygiene import notebooks

SECONDS_ALLOWED = 600
THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


@dataclass(frozen=True)
class Check:
    name: str
    command: list[str]
    must_print: str = ""  # nbdev_test exits with 0 even when it ran nothing


def notebook_check(path: Path, scratch: Path) -> Check:
    if path.parent.name == "experiments":
        options = ["--cwd", str(path.parent), "--no-progress-bar", "-p", "profile", "smoke"]
        return Check(str(path), ["papermill", str(path), str(scratch / path.name), *options])
    command = ["nbdev_test", "--path", str(path), "--n_workers", "0", "--do_print"]
    return Check(str(path), command, must_print="Completed")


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


def run(check: Check, environment: dict[str, str]) -> bool:
    started = time.monotonic()
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
        process = subprocess.Popen(check.command, env=environment, process_group=0, **streams)
        with suppress(subprocess.TimeoutExpired):
            process.wait(SECONDS_ALLOWED)
        timed_out = process.returncode is None
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)  # also ends any worker that it left behind
        process.wait()
        log.seek(0)
        output = log.read() + (f"\nStopped after {SECONDS_ALLOWED} s." if timed_out else "")
    passed = process.returncode == 0 and check.must_print in output
    line = f"{'ok    ' if passed else 'FAILED'} {time.monotonic() - started:4.0f} s  {check.name}"
    print(line if passed else f"{line}\n{output[-5000:]}", flush=True)
    return passed


def main(words: list[str]) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        # numba's cache can outlive a change to a kernel's callee, so every run starts a new one.
        caches = {name: f"{scratch}/{name}" for name in ("XDG_CACHE_HOME", "NUMBA_CACHE_DIR")}
        environment = os.environ | caches | dict.fromkeys(THREAD_VARIABLES, "1")
        checks = all_checks(Path(scratch))
        checks = [check for check in checks if not words or any(w in check.name for w in words)]
        pool = ThreadPoolExecutor(2)
        try:
            running = {pool.submit(run, check, environment): check.name for check in checks}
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
