"""The solver, puzzles and reviews, and the worker processes that they run in."""
