"""A manager's settings, and the daily post. The weekly tournament is with the tournaments."""
