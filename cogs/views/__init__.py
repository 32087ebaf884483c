"""Plain functions from a state to a message."""
