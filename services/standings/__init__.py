"""What games count for: tallies, ratings, leaderboards and titles."""
