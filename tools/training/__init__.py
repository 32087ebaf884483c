"""Trains Expert. Needs numba, from the `dev` extra; `python -m tools.training` runs it."""

import os

# Set before NumPy loads. The matrices are too small to gain from threads, and with one thread the
# sums are taken in one order, so a seed gives the same weights again on the same kind of processor.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
