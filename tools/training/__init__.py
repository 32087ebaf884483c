"""Trains Expert. Needs numba, from the `dev` extra; `python -m tools.training` runs it.

    league    The policy learns against Classic, Easy, a bluffer, itself, a hoarder and exploiters.
              Tips and the advice are kept out, and the deals are not the arena's.
    judge     Starts from the policy's weights, and learns its plain win chance against each level.
    rescale   Fits the judge's chances against Easy to the results of fresh games.

Nobody searches while learning; every check plays Expert as it ships, with search. numba compiles
the engine's own Expert, so only the rules and the matrix products have fast copies here, and a test
plays them beside the engine.
"""

# For NumPy on one thread. Sums are then taken in one order, so a seed gives the same weights again
# on the same kind of processor.
import engine.expert  # noqa: F401
