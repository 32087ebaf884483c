"""Photograph the real bot's screens.

With no arguments it redoes the pictures in docs/images. With a folder, it writes every screen
there instead, in both themes, to be looked at after a change.
"""

import argparse
import asyncio
from io import BytesIO
from pathlib import Path
from typing import ClassVar

from PIL import Image

from tools.scene import Message, Person
from tools.screens.browser import LIGHT_THEME, PHONE
from tools.screens.walk import Walk, walk

DOCS = {
    "game": ["board", "table", "table-board"],
    "review": ["hint", "review"],
    "friends": ["table-lobby", "table-between-rounds", "leaderboard"],
    "solve": ["answer", "puzzle"],
}


class Photographer(Walk):
    wanted: ClassVar[set[str] | None] = None  # None: every screen, in both themes
    taken: ClassVar[dict[str, list[Image.Image]]] = {}

    async def see(self, name: str, person: Person, message: Message) -> None:
        if name in self.taken or (self.wanted and name not in self.wanted):
            return
        async with self.on_screen(person, message) as shown:
            self.taken[name] = [_picture(await shown.screenshot())]
            if not self.wanted:
                await self.page.add_style_tag(content=LIGHT_THEME)
                self.taken[name].append(_picture(await shown.screenshot()))


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    size = sum(picture.width for picture in pictures), max(picture.height for picture in pictures)
    sheet = Image.new("RGB", size, pictures[0].getpixel((0, 0)))
    left = 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width
    return sheet


def _picture(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png)).convert("RGB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--width", type=int, default=PHONE, help="of the window, in points")
    args = parser.parse_args()
    if not args.folder:
        Photographer.wanted = {name for names in DOCS.values() for name in names}
    sheets = asyncio.run(walk(Photographer, args.width)).taken
    if not args.folder:
        sheets = {sheet: [sheets[name][0] for name in names] for sheet, names in DOCS.items()}
    folder = args.folder or Path(__file__).parents[2] / "docs" / "images"
    folder.mkdir(parents=True, exist_ok=True)
    for name, pictures in sheets.items():
        side_by_side(pictures).save(folder / f"{name}.png", optimize=True)
        print(folder / f"{name}.png")


if __name__ == "__main__":
    main()
