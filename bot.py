"""Crazy Eights for Discord: the command line, and the wiring of the bot.

Every solver process imports this file again, so whatever is heavy is imported where it is used.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress
from io import TextIOWrapper
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from os import PathLike

    from cli.settings import Settings
    from cogs.client import Crazy8Bot

__all__ = ["create_bot", "main"]


def create_bot(data_dir: str | PathLike[str] | None = None, seed: int | None = None) -> Crazy8Bot:
    """The real bot, not yet connected. A seed makes its deals repeatable.

    Given a `data_dir`, it keeps JSON there and reads no settings. Without one, it follows the
    settings as `crazy8 run` does. `await bot.close()` frees the store and the solver.
    The solver's processes import the main script again, so it needs a `__main__` guard.
    """
    from cli.settings import Settings

    return _wire(_settings(None) if data_dir is None else Settings(Path(data_dir)), seed)


def main(argv: Sequence[str] | None = None) -> int:
    from cli.errors import CommandError, SettingError

    if isinstance(sys.stdout, TextIOWrapper):
        # Piped on Windows, it has a code page without suits or most people's folder names.
        sys.stdout.reconfigure(errors="backslashreplace")
    args = argparse.Namespace(wait_on_fault=False)
    try:
        if sys.version_info < (3, 11):  # noqa: UP036  (a panel runs this file unchecked)
            raise SettingError(f"Python 3.11 or newer is needed, not {sys.version.split()[0]}.")
        _parser().parse_args(argv, args)
        status: int = args.run(args)
    except CommandError as error:
        print(f"crazy8: {error}", file=sys.stderr)
        if isinstance(error, SettingError) and args.wait_on_fault:
            print("crazy8: Mend that, and start it anew. Until then it waits.", file=sys.stderr)
            with suppress(KeyboardInterrupt):
                Event().wait()
        return error.status
    except ModuleNotFoundError as error:
        cure = "In the project's folder, run: pip install -r requirements-lean.txt"
        print(f"crazy8: {error}. {cure}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _wire(settings: Settings, seed: int | None = None) -> Crazy8Bot:
    from random import Random, SystemRandom

    from discord import VoiceClient

    from cli.stores import store_for
    from cogs.client import Crazy8Bot

    VoiceClient.warn_nacl = VoiceClient.warn_dave = False  # there is no voice to support
    rng = SystemRandom() if seed is None else Random(seed)
    return Crazy8Bot(store_for(settings), rng, settings.shard_count, settings.shard_ids)


def _settings(data_dir: Path | None, *, warn: bool = True) -> Settings:
    from cli.settings import load_settings

    here = Path(__file__).resolve().parent
    in_checkout = (here / "pyproject.toml").is_file() and (here / "data").is_dir()
    settings = load_settings(here if in_checkout else None, data_dir)
    for warning in settings.warnings if warn else ():
        print(f"crazy8: warning: {warning}", file=sys.stderr)
    return settings


def _run(args: argparse.Namespace) -> int:
    from cli.serve import serve

    settings = _settings(args.data_dir, warn=False)
    if args.or_demo and not settings.token:
        print("DISCORD_TOKEN is not set, so this is the local demo and not Discord.", flush=True)
        return _demo(argparse.Namespace(data_dir=args.data_dir, port=None, no_browser=False))
    return serve(settings, _wire)


def _demo(args: argparse.Namespace) -> int:
    from cli.demo import demo

    data_dir = _settings(args.data_dir).data_dir / "demo"
    return demo(create_bot(data_dir), data_dir, args.port, open_browser=not args.no_browser)


def _doctor(args: argparse.Namespace) -> int:
    from cli.doctor import doctor

    return doctor(_settings(args.data_dir, warn=False))


def _transfer(args: argparse.Namespace) -> int:
    from cli import transfer

    return transfer.run(_settings(args.data_dir), args)


def _parser() -> argparse.ArgumentParser:
    from cli import VERSION, arena, solve

    parser = argparse.ArgumentParser(prog="crazy8", description="Crazy Eights for Discord.")
    parser.add_argument("--version", action="version", version=f"crazy8 {VERSION}")
    parser.set_defaults(run=_run, data_dir=None, or_demo=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")

    def add(name: str, run: object, summary: str, *, stores: bool) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run)
        if stores:
            command.add_argument("--data-dir", type=Path, help="overrides CRAZY8_DATA_DIR")
        return command

    run = add("run", _run, "connect to Discord (the default)", stores=True)
    run.add_argument("--or-demo", action="store_true", help="with no token, start the demo")
    run.add_argument(
        "--wait-on-fault",
        action="store_true",
        help="in place of exiting with 78, wait to be stopped, so that Docker does not restart it",
    )
    demo = add("demo", _demo, "play in a browser, on a simulated Discord", stores=True)
    demo.add_argument("--port", type=int, help="on 127.0.0.1 (default: any free one)")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    solve.add_arguments(add("solve", solve.run, "solve an endgame", stores=False))
    arena.add_arguments(add("arena", arena.run, "match two computer players", stores=False))
    add("doctor", _doctor, "check the settings and the stored data", stores=True)
    migrate = add("migrate", _transfer, "copy the data between JSON and PostgreSQL", stores=True)
    migrate.add_argument("--to", choices=["postgres", "json"], default="postgres")
    backup = add("backup", _transfer, "copy all the data to a file, while people play", stores=True)
    backup.add_argument("file", type=Path, metavar="FILE", help="a new file; it is gzipped")
    restore = add("restore", _transfer, "fill an empty store from a backup", stores=True)
    restore.add_argument("file", type=Path, metavar="FILE")
    return parser


if __name__ == "__main__":
    sys.exit(main())
