"""Methods that rank what to repair and say when to stop. Pass a configured one as `method=`."""

from .amr import AMR
from .audit import Audit
from .baselines import Full, Margin, Random
from .columns.strategy import ColumnPursuit
from .edges.strategy import EdgeSearch
from .exact import Exact
from .gradient_repair import GradientRepair

__all__ = [
    "AMR",
    "Audit",
    "ColumnPursuit",
    "EdgeSearch",
    "Exact",
    "Full",
    "GradientRepair",
    "Margin",
    "Random",
]
