"""Fail if minimal_repair/ differs from what the notebooks export."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def modules(root: Path) -> dict[Path, str]:
    paths = (path for path in (root / "minimal_repair").rglob("*.py") if path.name != "_modidx.py")
    return {path.relative_to(root): path.read_text("utf-8") for path in paths}


with tempfile.TemporaryDirectory() as folder:
    scratch = Path(folder)
    shutil.copy("settings.ini", scratch)
    for part in ("nbs", "minimal_repair"):
        shutil.copytree(part, scratch / part, ignore=shutil.ignore_patterns("__pycache__"))
    # Without this, a module whose notebook is gone would pass.
    for path in modules(scratch):
        if path.name != "__init__.py":
            (scratch / path).unlink()
    subprocess.run(["nbdev_export"], cwd=scratch, check=True)
    exported, committed = modules(scratch), modules(Path())

stale = sorted(
    str(path) for path in exported | committed if exported.get(path) != committed.get(path)
)
sys.exit(f"Not what nbdev_export writes: {', '.join(stale)}" if stale else 0)
