"""Which rows of an incomplete training table to repair, in what order, and when to stop."""

__version__ = "0.1.0"

from importlib import import_module
from typing import Any

# Where each public name lives. They load on first use, so that torch, matplotlib and numba do too.
_NAMES = {
    "repair": "cli.job",
    "RepairStudy": "study.study",
    "AnswerError": "study.answers",
    "RepairWarning": "messages",
    "find_minimal_repair": "study.minimal_set",
    "forecast": "study.forecast",
    "MinimalRepairClassifier": "estimators",
    "MinimalRepairRegressor": "estimators",
    "read_table": "reading.table",
    "hide_cells": "benchmark.injection",
}
_MODULES = {
    "datasets": "benchmark.datasets",
    "goals": "goals",
    "imputers": "imputers",
    "models": "models",
    "plots": "report.plots",
    "strategies": "strategies",
}
__all__ = [*_NAMES, *_MODULES]


def __getattr__(name: str) -> Any:
    if name in _NAMES:
        return getattr(import_module(f"{__name__}.{_NAMES[name]}"), name)
    if name in _MODULES:
        return import_module(f"{__name__}.{_MODULES[name]}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(__all__)
