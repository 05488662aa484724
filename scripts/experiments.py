"""Regenerate the paper's tables, each by running its notebook through papermill.

A stopped run resumes. Results go to data/results/, tables to figures/tables/, and the executed
notebooks to output/experiments/.
"""

import argparse
import os
from pathlib import Path

import papermill

from minimal_repair.benchmark.jobs import RERUNS
from minimal_repair.benchmark.notebooks import PROFILES
from minimal_repair.benchmark.paper.manifest import TABLES, experiment

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument(
    "tables", nargs="*", type=str.upper, help="1 to 5, S1 to S28, X1; all by default"
)
parser.add_argument("--profile", choices=PROFILES, default="standard")
parser.add_argument(
    "--rerun",
    choices=RERUNS,
    default="changed",
    help="nothing only renders; missing keeps results that other code measured",
)
parser.add_argument("--n-jobs", type=int, default=2, help="how many cells to run at a time")
parser.add_argument("--scheduler", help="the address of a Dask scheduler, to run the cells there")
options = vars(parser.parse_args())
tables = options.pop("tables")
if unknown := [name for name in tables if name not in TABLES]:
    parser.error(f"there is no table {', '.join(unknown)}")

os.chdir(Path(__file__).resolve().parents[1])
output = Path("output/experiments")
output.mkdir(parents=True, exist_ok=True)
runs = [
    (f"table_{name}", experiment(name, options["profile"]).notebook, {"table": name})
    for name in tables or TABLES
]
if not tables:
    runs.append(("findings", "paper_findings", {}))
for name, notebook, parameters in runs:
    print(f"{name}: {notebook}.ipynb", flush=True)
    papermill.execute_notebook(
        f"nbs/experiments/{notebook}.ipynb",
        output / f"{name}.ipynb",
        parameters=options | parameters,
        progress_bar=False,
    )
