"""Everything Discord: commands, clicks and screens."""
