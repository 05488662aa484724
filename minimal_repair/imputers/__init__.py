"""Scikit-learn transformers that fill missing cells, for use as a study's oracle."""

from minimal_repair.imputers.knn import KNN
from minimal_repair.imputers.mice import MICE
from minimal_repair.imputers.missforest import MissForest
from minimal_repair.imputers.tabcsdi import TabCSDI

__all__ = ["KNN", "MICE", "MissForest", "TabCSDI"]
