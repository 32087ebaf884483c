"""Playing: against the computer, in a match or at a table."""
