"""What each `crazy8` subcommand does. `bot.py` imports a module here only when it is run."""

VERSION = "2.0.0"  # here, since a game panel runs the files without installing them
