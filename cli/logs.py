"""Logging to standard error, with every credential blanked out."""

import logging
import re
from urllib.parse import unquote

from cli.settings import Settings

# A failed request may quote its address, and these addresses hold an interaction's token.
_TOKEN_IN_PATH = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")
_PASSWORD = re.compile(r"://[^:/]*:(.+)@|[?&]password=([^&]+)")


class RedactingFormatter(logging.Formatter):
    """Works on the finished line, so it covers tracebacks and other libraries too."""

    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        passwords = [found for pair in _PASSWORD.findall(settings.database_url) for found in pair]
        secrets = [settings.token, settings.database_url, *passwords, *map(unquote, passwords)]
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        line = _TOKEN_IN_PATH.sub(r"\1[hidden]", super().format(record))
        for secret in self._secrets:
            line = line.replace(secret, "[hidden]")
        return line


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(settings))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
