"""`/solve`, puzzles and reviews."""
