"""The command line that the benchmarks and the fault checks share."""

import argparse
import asyncio
import json
import sys
from collections.abc import Callable, Coroutine, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cli.errors import CommandError
from rig.postgres import exit_on_sigterm

Figures = Mapping[str, object]
Measure = Callable[[argparse.Namespace, Path], Figures | Coroutine[Any, Any, Figures]]


class Command(argparse.ArgumentParser):
    def number(self, flag: str, least: int, most: int, **more: Any) -> None:
        def number(text: str) -> int:
            if not least <= int(text) <= most:
                raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
            return int(text)

        self.add_argument(flag, type=number, metavar="N", **more)

    def run(self, argv: Sequence[str] | None, measure: Measure, *bad: str) -> int:
        """Prints what `measure` finds, given the arguments and a temporary directory.

        The status is 1 if a figure named in `bad` is not zero or empty, and 2 if it stopped early.
        """
        self.add_argument("--json", action="store_true")
        args = self.parse_args(argv)
        exit_on_sigterm()
        try:
            with TemporaryDirectory(prefix="crazy8-") as home:
                found = measure(args, Path(home))
                figures = found if isinstance(found, Mapping) else asyncio.run(found)
        except CommandError as error:
            print(f"{self.prog}: {str(error) or error.__doc__}", file=sys.stderr)
            return 2
        print(json.dumps(figures) if args.json else _table(figures))
        return int(any(figures[name] for name in bad))


def _table(figures: Figures) -> str:
    width = max(map(len, figures))
    return "\n".join(
        f"{name.replace('_', ' '):{width}}  "
        + ", ".join(map(str, value if isinstance(value, list) else [value]))
        for name, value in figures.items()
        if value != []
    )
