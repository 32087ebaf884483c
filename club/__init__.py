"""What players do, with no Discord in it."""
