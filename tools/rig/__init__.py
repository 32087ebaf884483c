"""Real bot processes against a Discord on loopback: what the tests and the tools share."""
