"""Look at the real bot's screens, or use them, in Chromium."""

import argparse
import asyncio
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

from catalogue import DEFAULT_LANGUAGE, LANGUAGES
from tools.screens import photos, tour
from tools.screens.browser import PHONE

JOBS: dict[str, Callable[..., Coroutine[Any, Any, None]]] = {
    "manual": photos.manual,
    "phone": photos.phone,
    "text": photos.text,
    "tour": tour.tour,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.screens", description=__doc__)
    commands = parser.add_subparsers(dest="job", required=True)
    jobs = {name: commands.add_parser(name, help=job.__doc__) for name, job in JOBS.items()}
    for job in jobs["phone"], jobs["text"]:
        job.add_argument("--language", choices=LANGUAGES, default=DEFAULT_LANGUAGE)
        job.add_argument("--words", action="store_true", help="in words mode")
    for job in jobs["phone"], jobs["tour"]:
        job.add_argument("folder", type=Path, nargs="?", help="where to put the pictures")
    jobs["phone"].add_argument("--only", nargs="+", metavar="SCREEN")
    jobs["tour"].add_argument("--only", nargs="+", choices=tour.PARTS)
    jobs["tour"].add_argument("--width", type=int, default=PHONE, help="of the window, in points")
    options = vars(parser.parse_args())
    if folder := options.get("folder"):
        folder.mkdir(parents=True, exist_ok=True)
    asyncio.run(JOBS[options.pop("job")](**options))


if __name__ == "__main__":
    main()
