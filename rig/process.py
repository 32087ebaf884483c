"""A bot in a process of its own, with a made-up token and none of the host's settings."""

import asyncio
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from time import perf_counter
from typing import Self

import psutil

from cli.errors import CommandError
from cli.settings import NAMES
from rig import launcher
from rig.loopback import Loopback

CHECKOUT = Path(__file__).resolve().parents[1]
_PATIENCE = 60.0


class RigError(CommandError):
    """The run could not go on, so it shows nothing either way."""


async def until(condition: Callable[[], object], what: str, seconds: float = _PATIENCE) -> None:
    end = perf_counter() + seconds
    while not condition():
        if perf_counter() > end:
            raise RigError(f"waited {seconds:.0f} s for {what}")
        await asyncio.sleep(0.01)


class BotProcess:
    """It can be started again and again in one `home`. Leaving its `with` block kills it."""

    def __init__(
        self,
        discord: Loopback,
        home: Path,
        command: Sequence[str] = ("bot", "run"),
        checkout: Path = CHECKOUT,
        /,
        **settings: str,
    ) -> None:
        self.data_dir = Path(settings.get("CRAZY8_DATA_DIR", home / "data"))
        self._discord = discord
        self._home = home
        self._log = home / "log"
        # By its path, since the code that it runs may be another checkout's.
        self._command = [sys.executable, "-P", launcher.__file__, discord.address, *command]
        self._environment = {
            # A blank, unlike an empty value, overrides the real setting in a developer's `.env`.
            **dict.fromkeys(NAMES, " "),
            "PATH": os.defpath,
            "HOME": str(home),
            "PYTHONPATH": str(checkout),
            "DISCORD_TOKEN": discord.token,
            "CRAZY8_DATA_DIR": str(self.data_dir),
            **settings,
        }
        self._shard = int(settings.get("CRAZY8_SHARD_IDS", 0))
        self._running: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    @property
    def log(self) -> str:
        """All that it has written, over every start."""
        return self._log.read_text("utf-8", errors="replace")

    @property
    def process(self) -> psutil.Process:
        assert self._running
        return psutil.Process(self._running.pid)

    @property
    def status(self) -> int | None:
        """None while it runs."""
        assert self._running
        return self._running.poll()

    def launch(self) -> None:
        self.kill()
        self._home.mkdir(parents=True, exist_ok=True)
        with self._log.open("ab") as log:
            self._running = subprocess.Popen(
                self._command,
                cwd=self._home,
                env=self._environment,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
            )

    async def start(self) -> None:
        """Launch it, and wait until it has logged in."""
        gateway = self._discord.gateway
        not_yet = None, gateway.session_of(self._shard)
        self.launch()
        await until(
            lambda: gateway.session_of(self._shard) not in not_yet or self.status is not None,
            "the bot to connect",
        )
        self.check_alive()

    def check_alive(self) -> None:
        if self.status is not None:
            raise RigError(f"the bot exited with status {self.status}:\n{self.log[-3000:]}")

    async def exited(self) -> int | None:
        await until(lambda: self.status is not None, "the bot to exit")
        return self.status

    def kill(self) -> None:
        """SIGKILL, for the bot and for any workers."""
        if self._running is None:
            return
        workers = self.process.children() if self.status is None else []
        self._running.kill()
        self._running.communicate()
        self._running = None
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.kill()
