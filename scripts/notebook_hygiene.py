"""Fail if a notebook is not clean, misspells a directive, leaks a filter, or shows a local path."""

import copy
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from nbdev.clean import clean_nb

DIRECTIVES = {"default_exp", "export", "exporti", "exports", "hide", "echo", "output", "code-fold"}
DIRECTIVE = re.compile(r"^#\s*\|\s*([\w-]+)", re.MULTILINE)
TITLE = re.compile(r"# .+\n\n(> .*\n?)+")
GLOBAL_FILTER = re.compile(r"^warnings\.(simplefilter|filterwarnings)", re.MULTILINE)
MACHINE_PATH = re.compile(
    r"(?<![\w.:/<])/(?:tmp|home|root|work|opt|usr|var|Users|private)/[^\s\"']*|\b[A-Z]:\\\\Users"
)


def notebooks(root: Path = Path("nbs")) -> list[Path]:
    return sorted(path for path in root.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)


def printed_text(output: dict) -> str:
    data = output.get("data", {})
    parts = [output.get("text", ""), *(data[kind] for kind in data if kind.startswith("text/"))]
    return "\n".join("".join(part) for part in parts)


def problems(notebook: dict) -> Iterator[str]:
    cleaned = copy.deepcopy(notebook)
    clean_nb(cleaned, allowed_cell_metadata_keys=["tags"])
    if cleaned != notebook:
        yield "is not clean: run nbdev_clean"
    if not TITLE.fullmatch("".join(notebook["cells"][0]["source"])):
        yield "must start with a cell of just '# title' and '> summary': the site drops the rest"
    code = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
    if any(map(GLOBAL_FILTER.search, code)) and "warnings.resetwarnings()" not in code[-1]:
        yield "filters warnings for the next notebook too: end it with warnings.resetwarnings()"
    for number, cell in enumerate(notebook["cells"]):
        if cell["cell_type"] != "code":
            continue
        for name in set(DIRECTIVE.findall("".join(cell["source"]))) - DIRECTIVES:
            yield f"cell {number} has the unknown directive {name!r}"
        if "injected-parameters" in cell["metadata"].get("tags", []):
            yield f"cell {number} was injected by papermill: commit the source notebook instead"
        for output in cell["outputs"]:
            if output["output_type"] == "error":
                yield f"cell {number} shows an error"
            if found := MACHINE_PATH.search(printed_text(output)):
                yield f"cell {number} shows the path {found[0]}"


if __name__ == "__main__":
    found = [
        f"{path}: {problem}"
        for path in notebooks()
        for problem in problems(json.loads(path.read_text("utf-8")))
    ]
    sys.exit("\n".join(found) or 0)
