"""Every screen on the walk, as a picture at a phone's width or as text."""

import re
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import Page
from simcord.components import walk_components

from catalogue import DEFAULT_LANGUAGE
from cli.demo.page import LivePage
from rig.scene import Message, Person, Scene, open_scene
from rig.walk import Walk
from tools.screens.browser import PHONE, browser_page, visit

_MANUAL = {
    "game": ["board", "table", "table-board"],
    "review": ["hint", "review"],
    "friends": ["table-lobby", "table-between-rounds", "leaderboard"],
    "tournament": ["tournament", "tournament-board", "podium"],
    "solve": ["puzzle", "refuted", "answer"],
    "club": ["daily", "server-set"],
}
_TALLEST = 700  # points that a phone shows
# The preview has only a dark theme. These are the nearest colours of Discord's light one.
_LIGHT_THEME = """
:root { color-scheme: light; --discord-bg: #fff; --discord-text: #2e3035;
  --discord-subtle: #5c5e66; --discord-muted: #5c5e66; --component-surface: #f6f6f7;
  --component-border: #dcdde0; --button-alt: #e3e4e7; --code-surface: #ebebf3;
  --code-text: #2e3035; --input-surface: #fff; --discord-control: #fff; }
.channel-layout, .channel-timeline, .channel-message { background: #fff !important; }
.channel-message, .message-author, .message-content, .text-display, .button-style-2, .select-trigger
  { color: #2e3035 !important; }
[class*=mention] { color: #4752c4 !important; }
"""
_WRAPPED_ROWS = """message => [...message.querySelectorAll(".component-row")]
  .map(row => [...row.querySelectorAll("[class*=button-style]")])
  .filter(buttons => new Set(buttons.map(each => each.getBoundingClientRect().top)).size > 1)
  .map(buttons => buttons.map(each => each.textContent).join(" | "))"""
_EMOJI = re.compile(r"<:\w+:\d+>")


class Photographer(Walk):
    def __init__(self, scene: Scene, language: str, page: Page, wanted: list[str] | None) -> None:
        """With nothing `wanted`, it takes every screen."""
        super().__init__(scene, language)
        self.taken: dict[str, list[Image.Image]] = {}  # in the dark theme and the light
        self._page, self._wanted = page, wanted

    async def see(self, name: str, person: Person, message: Message) -> None:
        if name in self.taken or (self._wanted and name not in self._wanted):
            return
        page, env = self._page, self.scene.env
        async with LivePage(env, self.scene.channel, [person.actor]) as preview:
            await page.clock.set_fixed_time(env.now())
            await visit(page, preview.url)
            shown = page.locator(f'article[data-message-id="{message.id}"]')
            dark = _picture(await shown.screenshot())
            height = dark.height // 2
            print(f"{name}: {height} points" + (", which is too tall" if height > _TALLEST else ""))
            for labels in await shown.evaluate(_WRAPPED_ROWS):
                print(f"  this row does not fit: {labels}")
            await page.add_style_tag(content=_LIGHT_THEME)
            self.taken[name] = [dark, _picture(await shown.screenshot())]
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


async def manual() -> None:
    """Redo the pictures in docs/images."""
    wanted = [name for names in _MANUAL.values() for name in names]
    taken = await _photograph(DEFAULT_LANGUAGE, wanted)
    for sheet, names in _MANUAL.items():
        path = Path(__file__).parents[2] / "docs" / "images" / f"{sheet}.png"
        _side_by_side([taken[name][0] for name in names]).save(path, optimize=True)


async def phone(folder: Path | None, language: str, only: list[str] | None, words: bool) -> None:
    """Give each screen's height and the rows that do not fit, with pictures in both themes."""
    taken = await _photograph(language, only, words)
    if folder:
        for name, pictures in taken.items():
            _side_by_side(pictures).save(folder / f"{name}.png", optimize=True)


async def text(language: str, words: bool) -> None:
    """Print every screen, which needs no browser."""
    with TemporaryDirectory() as data_dir:
        async with open_scene(Path(data_dir)) as scene:
            await Printer(scene, language).everywhere(words=words)


async def _photograph(
    language: str, wanted: list[str] | None, words: bool = False
) -> dict[str, list[Image.Image]]:
    with TemporaryDirectory() as data_dir:
        async with browser_page(PHONE, 2200) as page, open_scene(Path(data_dir)) as scene:
            scene.env.backend.bot_user.name = "Crazy Eights"
            photographer = Photographer(scene, language, page, wanted)
            await photographer.everywhere(words=words)
    if missing := set(wanted or ()) - photographer.taken.keys():
        raise SystemExit(f"The walk has no screen called {min(missing)}.")
    return photographer.taken


def _side_by_side(pictures: list[Image.Image]) -> Image.Image:
    size = sum(picture.width for picture in pictures), max(picture.height for picture in pictures)
    sheet = Image.new("RGB", size, pictures[0].getpixel((0, 0)))
    left = 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width
    return sheet


def _picture(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png)).convert("RGB")
