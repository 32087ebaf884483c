"""Trains Expert and the coach. Needs numba, from the `dev` extra.

    league    The policy learns against Classic, Easy, a bluffer, itself, a hoarder and exploiters.
              Tips and the advice are kept out, and the deals are not the arena's.
    coach     Starts from the policy's weights. It learns the win chance against each level of a
              player who makes the taught move that the policy rates highest.

Nobody searches in the league; the coach and every check meet Expert as it ships. numba compiles
the engine's own Expert, so only the rules and the matrix products have fast copies here, and a test
plays them beside the engine.
"""

# For NumPy on one thread. Sums are then taken in one order, so a seed gives the same weights again
# on the same kind of processor.
import engine.expert  # noqa: F401
