"""Losses, solvers and the neural network."""
