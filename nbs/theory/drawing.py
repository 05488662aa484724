"""Pictures of two-column toy tables and their models, for the theory chapters."""

import matplotlib.pyplot as plt
import numpy as np

# Okabe and Ito's colour-blind-safe palette.
BLUE, ORANGE, GREEN, PURPLE, GREY = "#0072B2", "#D55E00", "#009E73", "#CC79A7", "#777777"


def panels(count=1, *, width=3.6, height=3.2, **options):
    """A row of `count` axes."""
    size = (count * width, height)
    _, axes = plt.subplots(1, count, figsize=size, dpi=90, layout="constrained", **options)
    for ax in np.atleast_1d(axes):
        ax.spines[["top", "right"]].set_visible(False)
    return axes


def draw_rows(ax, problem, table=None):
    """Known rows as filled marks, incomplete ones as bars with an open mark at `table`."""
    for row, (low, high) in enumerate(zip(problem.low, problem.high, strict=True)):
        colour, marker = (BLUE, "o") if problem.y[row] > 0 else (ORANGE, "s")
        if row in problem.open_rows:
            ax.plot(*np.transpose([low, high]), color=colour, alpha=0.35, linewidth=5)
            if table is not None:
                ax.plot(*table[row], marker, color=colour, markerfacecolor="white", zorder=3)
        else:
            ax.plot(*low, marker, color=colour, zorder=3)
        ax.annotate(row, (low + high) / 2, xytext=(5, 5), textcoords="offset points", fontsize=9)
    ax.set(xlabel="column 0", ylabel="column 1")


def draw_model(ax, w, *, margins=True, colour="black", alpha=1.0):
    """The line w·x = 0 and, dashed, w·x = ±1. The limits of the axes stay as they are."""
    if np.allclose(w, 0):
        return
    limits = {"xlim": ax.get_xlim(), "ylim": ax.get_ylim()}
    for level in (-1, 0, 1) if margins else (0,):
        point, along = level * w / (w @ w), np.array([-w[1], w[0]])
        style = "--" if level else "-"
        ax.axline(point, point + along, color=colour, alpha=alpha, linestyle=style, linewidth=1)
    ax.set(**limits)
