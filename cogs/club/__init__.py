"""`/crazy8 server`, and the daily post."""
