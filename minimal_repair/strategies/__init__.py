"""Methods that rank what to repair and say when to stop. Pass a configured one as `method=`."""

from .activeclean import ActiveClean
from .amr import AMR
from .audit import Audit
from .base import Plan, State, Strategy
from .baselines import Full, Margin, Random
from .columns.strategy import ColumnPursuit
from .discrete.strategy import DiscreteAMR
from .edges.strategy import EdgeSearch
from .exact import Exact
from .gradient_repair import GradientRepair
from .primal_dual.strategy import PrimalDual
from .ranking import Ranking

__all__ = [
    "AMR",
    "ActiveClean",
    "Audit",
    "ColumnPursuit",
    "DiscreteAMR",
    "EdgeSearch",
    "Exact",
    "Full",
    "GradientRepair",
    "Margin",
    "Plan",
    "PrimalDual",
    "Random",
    "Ranking",
    "State",
    "Strategy",
]
