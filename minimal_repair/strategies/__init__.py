"""Methods that rank what to repair and say when to stop. Pass a configured one as `method=`."""

from minimal_repair.paper.activeclean import ActiveClean
from minimal_repair.proofs.amr import AMR
from minimal_repair.audit.audit import Audit
from minimal_repair.strategy.base import Plan, State, Strategy
from minimal_repair.paper.baselines import Full, Margin, Random
from minimal_repair.paper.algorithm_a import ColumnPursuit
from minimal_repair.paper.discrete_amr import DiscreteAMR
from minimal_repair.paper.algorithm_1 import EdgeSearch
from minimal_repair.proofs.exact import Exact
from minimal_repair.paper.algorithm_3 import GradientRepair
from minimal_repair.paper.algorithm_2 import PrimalDual
from minimal_repair.paper.baselines import Ranking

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
