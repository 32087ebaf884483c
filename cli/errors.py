"""Failures that the person at the keyboard can mend, and so are told without a traceback."""


class CommandError(Exception):
    status = 1


class SettingError(CommandError):
    """Restarting will not help. The status is EX_CONFIG, which a service manager can stop on."""

    status = 78
