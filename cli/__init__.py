"""What each `crazy8` subcommand does. `bot.py` imports a module here only when it is run."""
