"""Brute force on toy tables: the referee of the theory chapters and of the library's checks.

It shares no code with `minimal_repair`. It lists repairs on a grid, interior values included, and
fits them all. What it finds on the grid is real; what it does not find may lie between the points.

Objectives are sums, as in the paper. Divide a gap by `C * n` to get the library's unit. With
`sample_weight`, each row's loss is multiplied by its weight, and n is their sum.

    hinge, logistic     ½‖w‖² + C Σ loss(y x·w)
    squared             ½‖w‖² + C Σ ½(x·w − y)²,  or Σ (x·w − y)² when C is None

There is no separate intercept: add a column of ones. `00_the_referee.ipynb` checks every solver
here against cvxpy.
"""

from dataclasses import dataclass, replace
from itertools import combinations, product
from math import comb

import numpy as np

TOLERANCE = 1e-6  # optima or margins closer than this count as equal
MAX_PATTERNS = 20_000  # beyond this many, cvxpy is quicker than enumeration
BATCH_NUMBERS = 500_000  # the size of the largest array of one batch


@dataclass(frozen=True, eq=False)
class Toy:
    """A table whose cells are intervals; a known cell has `low == high`.

    Methods that take `tables` accept one complete table or any stack of them, shape (..., n, d).
    """

    low: np.ndarray
    high: np.ndarray
    y: np.ndarray
    C: float | None = 1.0
    loss: str = "hinge"
    sample_weight: np.ndarray | None = None  # needs a C

    @property
    def prices(self):
        """What each row's loss is multiplied by."""
        return self.C if self.sample_weight is None else self.C * self.sample_weight

    @property
    def missing(self):
        return self.low < self.high

    @property
    def X(self):
        """The table with `nan` in its holes."""
        return np.where(self.missing, np.nan, self.low)

    @property
    def open_rows(self):
        return set(np.nonzero(self.missing)[0].tolist())

    @property
    def settings(self):
        """The keyword arguments that make the library solve this very problem."""
        bounds = (self.low, self.high)
        weights = {} if self.sample_weight is None else {"sample_weight": self.sample_weight}
        return {"C": self.C, "bounds": bounds, "scale": False, "fit_intercept": False} | weights

    def table(self, fills):
        """The table(s) with `fills` in the missing cells, taken row by row."""
        fills = np.asarray(fills, dtype=float)
        tables = np.broadcast_to(self.low, fills.shape[:-1] + self.low.shape).copy()
        tables[..., self.missing] = fills
        return tables

    def grid(self, points=5):
        """Repairs on an even grid, with an axis for each missing cell. Two points: the edges."""
        values = np.linspace(self.low[self.missing], self.high[self.missing], points).T
        if not len(values):
            return self.low.copy()
        return self.table(np.stack(np.meshgrid(*values, indexing="ij"), axis=-1))

    def repairs(self, points=5):
        """The same repairs as a flat stack."""
        return self.grid(points).reshape(-1, *self.low.shape)

    def random_repair(self, rng):
        return rng.uniform(self.low, self.high)

    def repaired(self, rows, truth):
        """The toy that is left once `rows` have their values from the complete table `truth`."""
        told = np.isin(np.arange(len(self.y)), list(rows))[:, None]
        low, high = np.where(told, truth, self.low), np.where(told, truth, self.high)
        return replace(self, low=low, high=high)

    def objective(self, w, tables):
        scores = np.einsum("...nd,...d->...n", tables, w)
        if self.C is None:
            return ((scores - self.y) ** 2).sum(-1)
        return (np.square(w).sum(-1) / 2) + (self.prices * LOSSES[self.loss](scores, self.y)).sum(
            -1
        )

    def fit(self, tables):
        """The optimum of each table (the shortest one, for plain least squares)."""
        tables = np.asarray(tables, dtype=float)
        flat = tables.reshape(-1, *tables.shape[-2:])
        return SOLVERS[self.loss](flat, self.y, self.prices).reshape(*tables.shape[:-2], -1)

    def margins(self, tables):
        """Each row's margin under the optimum of its own table."""
        return self.y * np.einsum("...nd,...d->...n", tables, self.fit(tables))

    def gap(self, w, tables):
        return self.objective(w, tables) - self.objective(self.fit(tables), tables)

    def worst_gap(self, w, points=5):
        return float(np.max(self.gap(w, self.grid(points))))

    def minimax_gap(self, points=5):
        """The least worst gap that any model has on the grid, and that model."""
        import cvxpy as cp

        tables = self.repairs(points)
        w = cp.Variable(tables.shape[-1])
        gaps = _convex_objectives(self, w, tables) - self.objective(self.fit(tables), tables)
        return max(_solve(cp.max(gaps)), 0.0), w.value

    def needed_rows(self, points=5):
        """Rows that can move the optimum alone: the minimal repair, as far as the grid shows."""
        optima, row_of_cell = self.fit(self.grid(points)), np.nonzero(self.missing)[0]
        return {
            int(row)
            for cell, row in enumerate(row_of_cell)
            if np.ptp(optima, axis=cell).max() > TOLERANCE
        }

    def support_rows(self, points=5):
        """Incomplete rows whose margin is at most 1 in some repair on the grid."""
        least = self.margins(self.repairs(points)).min(axis=0)
        return {row for row in self.open_rows if least[row] <= 1 + TOLERANCE}


def toy(rows, y=None, *, C=1.0, loss="hinge"):
    """A `Toy` from rows in which a missing cell is a pair (low, high). Labels default to +1."""
    ends = np.array([[np.broadcast_to(cell, 2) for cell in row] for row in rows], dtype=float)
    labels = np.ones(len(rows)) if y is None else np.array(y, dtype=float)
    return Toy(ends[..., 0], ends[..., 1], labels, C, loss)


def random_toy(rng, *, rows=5, columns=2, holes=2, loss="hinge", whole=False):
    """Two overlapping classes (or a noisy line) with holes, and C of 0.3, 1 or 3.

    `whole` rounds the cells to integers, which makes ties and duplicate rows common.
    """
    y = rng.permutation(np.resize([1.0, -1.0], rows))
    direction = rng.normal(size=columns)
    X = 1.5 * (rng.normal(size=(rows, columns)) + y[:, None] * direction)
    if loss == "squared":
        y = X @ direction / 2 + rng.normal(size=rows)
    missing = rng.permutation(np.arange(X.size) < holes).reshape(X.shape)
    below, above = rng.uniform(0.1, 2.5, size=(2, *X.shape)) * missing
    if whole:
        X, below, above = np.round(X), np.ceil(below), np.ceil(above)
    return Toy(X - below, X + above, y, float(rng.choice([0.3, 1.0, 3.0])), loss)


def subsets(items):
    """Every subset as a tuple, by size and then by index."""
    items = sorted(items)
    return [subset for size in range(len(items) + 1) for subset in combinations(items, size)]


def fit_by_cvxpy(problem, table):
    """The optimum of one complete table, straight from the definition."""
    import cvxpy as cp

    w = cp.Variable(table.shape[1])
    _solve(cp.sum(_convex_objectives(problem, w, table[None])))
    return w.value


def _convex_objectives(problem, w, tables):
    import cvxpy as cp

    count, n, d = tables.shape
    scores, y = tables.reshape(-1, d) @ w, np.tile(problem.y, count)
    if problem.loss == "squared":
        losses = cp.square(scores - y) / 2
    elif problem.loss == "hinge":
        losses = cp.pos(1 - cp.multiply(y, scores))
    else:
        losses = cp.logistic(-cp.multiply(y, scores))
    if problem.sample_weight is not None:
        losses = cp.multiply(np.tile(problem.sample_weight, count), losses)
    totals = cp.sum(cp.reshape(losses, (count, n), order="C"), axis=1)
    return 2 * totals if problem.C is None else cp.sum_squares(w) / 2 + problem.C * totals


def _solve(objective):
    import cvxpy as cp

    problem = cp.Problem(cp.Minimize(objective))
    accuracy = 1e-12 if problem.is_qp() else 1e-8
    return problem.solve(cp.CLARABEL, tol_gap_abs=accuracy, tol_gap_rel=accuracy)


# In these solvers, C is one number or one for each row.
def _fit_hinge(tables, y, C):
    count, n, d = tables.shape
    patterns = sum(comb(n, size) * 2 ** (n - size) for size in range(min(n, d) + 1))
    if patterns > MAX_PATTERNS:
        problem = Toy(tables[0], tables[0], y, 1.0, sample_weight=np.broadcast_to(C, n))
        return np.array([fit_by_cvxpy(problem, table) for table in tables])
    signed, step = tables * y[:, None], max(1, BATCH_NUMBERS // (patterns * n))
    return np.concatenate([_best_pattern(signed[i : i + step], C) for i in range(0, count, step)])


def _best_pattern(signed, C):
    """Try every way to put rows on the margin, inside it and outside it; keep the best model.

    The optimum is C times the sum of the rows inside, moved the shortest way to the planes of at
    most d independent rows on the margin. So it is among the candidates, and wrong ones just lose.
    """
    count, n, d = signed.shape
    inside = np.array(list(product([0.0, 1.0], repeat=n)))
    pulls = signed.mT @ (C * inside).T
    candidates = [pulls]
    for size in range(1, min(n, d) + 1):
        for on in map(list, combinations(range(n), size)):
            planes, pull = signed[:, on], pulls[..., ~inside[:, on].any(axis=1)]
            gram = planes @ planes.mT
            gram[np.abs(np.linalg.det(gram)) < 1e-20] = np.eye(size)
            candidates.append(pull + np.linalg.solve(gram, planes).mT @ (1 - planes @ pull))
    models = np.concatenate(candidates, axis=-1)
    values = (models**2).sum(1) / 2 + np.broadcast_to(C, n) @ np.maximum(0, 1 - signed @ models)
    return models[np.arange(count), :, values.argmin(-1)]


def _fit_logistic(tables, y, C):
    signed = tables * y[:, None]
    w = np.zeros(signed[:, 0].shape)
    for _ in range(1000):
        pull = np.exp(-np.logaddexp(0, np.einsum("knd,kd->kn", signed, w)))
        gradient = w - np.einsum("knd,kn->kd", signed, C * pull)
        if np.abs(gradient).max() < 1e-10:
            return w
        hessian = np.eye(w.shape[1]) + signed.mT @ (signed * (C * pull * (1 - pull))[..., None])
        step = np.linalg.solve(hessian, gradient[..., None])
        # The curvature changes little while no margin moves by more than 1, so the step descends.
        w = w - step[..., 0] / np.maximum(1, np.abs(signed @ step).max(axis=1))
    raise RuntimeError("Newton's method did not converge; use fit_by_cvxpy for this table.")


def _fit_squared(tables, y, C):
    if C is None:
        return np.linalg.pinv(tables) @ y
    priced = C * tables.mT
    return np.linalg.solve(priced @ tables + np.eye(tables.shape[-1]), priced @ y[:, None])[..., 0]


LOSSES = {
    "hinge": lambda scores, y: np.maximum(0, 1 - y * scores),
    "logistic": lambda scores, y: np.logaddexp(0, -y * scores),
    "squared": lambda scores, y: (scores - y) ** 2 / 2,
}
SOLVERS = {"hinge": _fit_hinge, "logistic": _fit_logistic, "squared": _fit_squared}
