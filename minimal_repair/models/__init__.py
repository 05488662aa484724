"""Losses, solvers and the neural network. Pass a loss or a configured network as `model=`."""

from .loss import Loss, check_loss

__all__ = ["Loss", "check_loss"]
