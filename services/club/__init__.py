"""What a manager sets for a server, and what the bot then does there by itself."""
