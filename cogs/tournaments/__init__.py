"""`/crazy8 tournament` and its screens."""
