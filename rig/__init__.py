"""What tests and tools share: the bot on a simulated or loopback Discord, and a database."""
