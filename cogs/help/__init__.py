"""Help, and a player's own settings."""
