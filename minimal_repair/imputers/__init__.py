"""Scikit-learn transformers that fill missing cells, for use as a study's oracle."""

from .base import KNN
from .chained import MICE
from .chained import MissForest
from .tabcsdi import TabCSDI

__all__ = ["KNN", "MICE", "MissForest", "TabCSDI"]
