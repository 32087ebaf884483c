"""`crazy8 demo`: the real bot in a browser, with simcord standing in for Discord."""

import asyncio
import logging
from importlib.util import find_spec
from pathlib import Path

from cli.errors import CommandError
from cogs.client import Crazy8Bot
from storage.errors import StoreError


def demo(bot: Crazy8Bot, folder: Path, port: int | None, *, open_browser: bool) -> int:
    if not all(map(find_spec, ["simcord", "linkify_it", "markdown_it", "regex"])):
        raise CommandError(
            'The demo is not installed. In the project\'s folder, run: pip install ".[demo]"'
        )
    if port is not None and not 0 <= port <= 65535:
        raise CommandError(f"--port must be from 0 to 65535, not {port}.")
    from cli.demo.server import play

    logging.basicConfig(level=logging.ERROR)  # simcord warns about a probe of its own
    try:
        asyncio.run(play(bot, folder, port or 0, open_browser=open_browser))
    except (StoreError, OSError) as error:
        raise CommandError(f"The demo cannot start: {error}") from None
    return 0
