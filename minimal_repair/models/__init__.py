"""Losses, solvers and the neural network. Pass a loss or a configured network as `model=`."""

from .losses import Loss, check_loss
from .mlp import MLP

__all__ = ["MLP", "Loss", "check_loss"]
