"""Looking at the screens, and using them, in a real browser: `python -m tools.screens`."""
