"""The screens of any game, and the commands for matches and tables."""
