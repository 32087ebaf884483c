"""Photograph the real bot's screens.

With no arguments it redoes the pictures in docs/images. With a folder, it writes every screen
there instead, in both themes, to be looked at after a change. `--text` prints every screen, and
needs no browser.
"""

import argparse
import asyncio
import re
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import Page
from simcord.components import walk_components

from catalogue import DEFAULT_LANGUAGE, LANGUAGES
from cli.demo.page import LivePage
from tools.scene import Message, Person, Scene, open_scene
from tools.screens.browser import LIGHT_THEME, PHONE, browser_page, visit
from tools.screens.walk import Walk

DOCS = {
    "game": ["board", "table", "table-board"],
    "review": ["hint", "review"],
    "friends": ["table-lobby", "table-between-rounds", "leaderboard"],
    "tournament": ["tournament", "tournament-board", "podium"],
    "solve": ["answer", "puzzle"],
}
_WRAPPED_ROWS = """message => [...message.querySelectorAll(".component-row")]
  .map(row => [...row.querySelectorAll("[class*=button-style]")])
  .filter(buttons => new Set(buttons.map(each => each.getBoundingClientRect().top)).size > 1)
  .map(buttons => buttons.map(each => each.textContent).join(" | "))"""
_EMOJI = re.compile(r"<:\w+:\d+>")


class Photographer(Walk):
    def __init__(self, scene: Scene, language: str, page: Page, wanted: list[str] | None) -> None:
        """With nothing `wanted`, it takes every screen, in both themes."""
        super().__init__(scene, language)
        self.taken: dict[str, list[Image.Image]] = {}
        self._page, self._wanted = page, wanted

    async def see(self, name: str, person: Person, message: Message) -> None:
        if name in self.taken or (self._wanted and name not in self._wanted):
            return
        page, env = self._page, self.scene.env
        async with LivePage(env, self.scene.channel, [person.actor]) as preview:
            await page.clock.set_fixed_time(env.now())
            await visit(page, preview.url)
            shown = page.locator(f'article[data-message-id="{message.id}"]')
            self.taken[name] = [_picture(await shown.screenshot())]
            print(f"{name}: {self.taken[name][0].height // 2} points tall")
            for labels in await shown.evaluate(_WRAPPED_ROWS):
                print(f"  this row does not fit: {labels}")
            if not self._wanted:
                await page.add_style_tag(content=LIGHT_THEME)
                self.taken[name].append(_picture(await shown.screenshot()))
            await page.goto("about:blank")


class Printer(Walk):
    async def see(self, name: str, person: Person, message: Message) -> None:
        print(f"\n===== {name} =====\n{message.sent.content}".rstrip())
        for part in walk_components(message.sent.components):
            if "content" in part:
                print(_EMOJI.sub("", part["content"]))
            if labels := [each["label"] for each in part.get("components", ()) if "label" in each]:
                print(*(f"[{label}]" for label in labels))
            if "options" in part:
                print(f"{part['placeholder']} ▾")
                for option in part["options"]:
                    print("   ", option["label"], option.get("description", ""))
            for picture in [part, *part.get("items", ())]:
                if "media" in picture:
                    print(f"(picture: {picture['description']})")


async def print_screens(language: str) -> None:
    with TemporaryDirectory() as data_dir:
        async with open_scene(Path(data_dir)) as scene:
            await Printer(scene, language).everywhere()


async def photograph(
    language: str, width: int, wanted: list[str] | None
) -> dict[str, list[Image.Image]]:
    with TemporaryDirectory() as data_dir:
        async with browser_page(width, 2200) as page, open_scene(Path(data_dir)) as scene:
            scene.env.backend.bot_user.name = "Crazy Eights"
            photographer = Photographer(scene, language, page, wanted)
            await photographer.everywhere()
    return photographer.taken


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
    parser.add_argument("--language", choices=LANGUAGES, default=DEFAULT_LANGUAGE)
    parser.add_argument("--only", nargs="+", metavar="SCREEN", help="these, in the dark theme")
    parser.add_argument("--text", action="store_true", help="print the screens instead")
    args = parser.parse_args()
    if args.text:
        asyncio.run(print_screens(args.language))
        return
    if not args.folder and (args.only or args.language != DEFAULT_LANGUAGE):
        parser.error("--language and --only need a folder")
    wanted = args.only if args.folder else [name for names in DOCS.values() for name in names]
    sheets = asyncio.run(photograph(args.language, args.width, wanted))
    if not args.folder:
        sheets = {sheet: [sheets[name][0] for name in names] for sheet, names in DOCS.items()}
    folder = args.folder or Path(__file__).parents[2] / "docs" / "images"
    folder.mkdir(parents=True, exist_ok=True)
    for name, pictures in sheets.items():
        side_by_side(pictures).save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
