"""Keeps NumPy on one thread, from the moment that this is imported.

Expert's matrices are too small to gain from more, and spare threads spin on the cores that other
players' clicks need.
"""

import os
import sys

# NumPy reads these as it loads, here and in any process that this one starts.
for _name in "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS":
    os.environ[_name] = "1"

if "numpy" in sys.modules:  # a program that embeds the bot may have loaded it already
    from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

    threadpool_limits(1, "blas")
