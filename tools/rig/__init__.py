"""Real bot processes against a Discord on loopback: what the crash and load tests share."""
