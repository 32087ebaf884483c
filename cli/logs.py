"""Logging to standard error, with every credential blanked out."""

import logging
import re

from cli.settings import Settings

# A failed request may quote its address, and these addresses hold an interaction's token.
_TOKEN_IN_PATH = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")
# A password is known by its place, since it may be a word that every line holds, such as crazy8.
_PASSWORD = re.compile(r"(://[^:/\s]*:)\S+(?=@)|(password=)(?:'(?:\\.|[^'])*'|[^&\s]+)")


class RedactingFormatter(logging.Formatter):
    """Works on the finished line, so it covers tracebacks and other libraries too."""

    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = settings.token

    def format(self, record: logging.LogRecord) -> str:
        line = _TOKEN_IN_PATH.sub(r"\1[hidden]", super().format(record))
        line = _PASSWORD.sub(r"\1\2[hidden]", line)
        return line.replace(self._token, "[hidden]") if self._token else line


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(settings))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
