"""What players do, with no Discord and no wording in it."""
