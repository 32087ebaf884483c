"""`python -P launcher.py ADDRESS MODULE ARGUMENTS...`: a bot that can reach only loopback.

It points discord.py at ADDRESS and calls MODULE's `main`. Every solver process imports this file
again, so its top level stays light. It serves any checkout, and so knows only one name in the bot.
"""

import os
import sys
import threading
from datetime import timedelta
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

HOST = "127.0.0.1"
ECHO = "tools.benchmarks.echo"


def check_address(address: str) -> None:
    parts = urlsplit(address)
    if address != f"http://{HOST}:{parts.port}":
        raise ValueError(f"the rig talks only to http://{HOST}:PORT, not to {address}")


def keep_to_loopback(event: str, arguments: tuple[Any, ...]) -> None:
    """An audit hook, in case discord.py has an address that `main` does not replace."""
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host != HOST:
        raise PermissionError(f"the rig talks only to {HOST}, not to {host}")


def _exit_with_the_rig() -> None:
    """The rig holds our standard input open, so that ends however the rig does."""
    while os.read(0, 1):
        pass
    os._exit(1)


def main(address: str, module: str, *arguments: str) -> int:
    check_address(address)
    sys.addaudithook(keep_to_loopback)
    threading.Thread(target=_exit_with_the_rig, daemon=True).start()

    from discord.gateway import DiscordWebSocket
    from discord.http import Route
    from yarl import URL

    Route.BASE = f"{address}/api"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(address).with_scheme("ws")
    if module != ECHO:  # which is a baseline, and must load none of the bot
        from cogs.transport import router

        router._DOUBLE_TAP = timedelta(days=-1)  # the rig's people click faster than a double tap
    return int(import_module(module).main(arguments))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
