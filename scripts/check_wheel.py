"""Build the wheel, and run the README's Python examples and the command against it."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

FROM_THE_WHEEL = """
import os, sys, minimal_repair
assert minimal_repair.__file__.startswith(os.environ["PYTHONPATH"]), minimal_repair.__file__
assert "malware" in minimal_repair.datasets.catalogue().index
"""
WITHOUT_EXTRAS = "assert not {'torch', 'nbdev', 'fastcore', 'distributed'} & set(sys.modules)"

examples = re.findall(r"^``` ?python\n(.*?)^```", Path("README.md").read_text("utf-8"), re.S | re.M)
if not examples:
    sys.exit("README.md has no Python example.")

with tempfile.TemporaryDirectory() as folder:
    source, site = Path(folder, "source"), Path(folder, "site")
    shutil.copytree("minimal_repair", source / "minimal_repair")
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(name, source)
    install = ["pip", "install", "--quiet", "--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([sys.executable, "-m", *install, "--target", site, source], check=True)
    program = "\n".join([FROM_THE_WHEEL, *examples, WITHOUT_EXTRAS])
    environment = os.environ | {"PYTHONPATH": str(site)}
    subprocess.run([sys.executable, "-c", program], cwd=folder, env=environment, check=True)

    shutil.copy("nbs/checks/saved/v1_job/patients.csv", folder)
    job = ["patients.csv", "--target", "outcome", "--index", "id", "--model", "logistic"]
    subprocess.run([site / "bin/minimal-repair", *job], cwd=folder, env=environment, check=True)
    written = {path.name for path in Path(folder, "output").iterdir()}
    if lacking := {"worksheet.xlsx", "report.html", "answers.db"} - written:
        sys.exit(f"The command did not write {lacking}.")
