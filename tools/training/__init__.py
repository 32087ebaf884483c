"""Trains Expert. Needs numba, from the `dev` extra; `python -m tools.training` runs it."""

# For NumPy on one thread. Sums are then taken in one order, so a seed gives the same weights again
# on the same kind of processor.
import engine.expert  # noqa: F401
