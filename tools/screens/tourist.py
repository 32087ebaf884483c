"""Somebody at `crazy8 demo` in a browser, who can only type, click and read."""

import asyncio
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import Locator, Page, expect

from tools.screens.browser import visit

MOST_CLICKS = 600
_READING = 0.6  # seconds before a tap, so that it is not taken for the second of two
# The messages' text and buttons, and whether a form is open.
_SHOWN = """() => document.querySelectorAll("input").length + [
  ...document.querySelectorAll(".text-display, .message-content, .component-button")
].map(part => part.textContent + part.disabled).join()"""

# Playwright scrolls to whatever it clicks, which would hide an answer that a person cannot see.
_AT_THE_BOTTOM = """() => {
  const { scrollHeight, scrollTop, clientHeight } = document.querySelector(".channel-timeline");
  return scrollHeight - scrollTop - clientHeight < 2;
}"""

_WATCH_PICTURES = """() => {
  const broken = picture => picture.checkVisibility({ visibilityProperty: true })
    && (picture.tagName != "IMG" || picture.complete && !picture.naturalWidth);
  const look = () => {
    const all = document.querySelectorAll("article img, .emoji-unavailable, .media-unavailable");
    window.brokenPicture ??= [...all].find(broken)?.outerHTML;
    requestAnimationFrame(look);
  };
  look();
}"""


class Tourist:
    def __init__(self, page: Page, data_dir: str, folder: Path | None) -> None:
        self.page = page
        self.folder = folder
        self._data_dir = data_dir
        self._demo: asyncio.subprocess.Process | None = None
        # A ping comes and goes below whatever is being played.
        pings = re.compile("it is your turn|accepted your challenge")
        self.messages = page.locator("article.channel-message").filter(has_not_text=pings)
        self.last = self.messages.last
        self.offered = page.locator("[role=option]:visible")

    async def start_demo(self) -> None:
        """Or restart it, which leaves only the public messages."""
        await self.stop_demo()
        entry = Path(__file__).parents[2] / "bot.py"
        self._demo = await asyncio.create_subprocess_exec(
            *(sys.executable, entry, "demo", "--no-browser", "--data-dir", self._data_dir),
            stdout=asyncio.subprocess.PIPE,
        )
        assert self._demo.stdout
        printed = await self._demo.stdout.readuntil(b"To try")
        await visit(self.page, printed.decode().split()[-3])
        await self.page.evaluate(_WATCH_PICTURES)

    async def stop_demo(self) -> None:
        if self._demo and self._demo.returncode is None:
            self._demo.terminate()
            await self._demo.wait()

    async def settle(self) -> None:
        await self.page.wait_for_function(
            "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"
        )

    async def command(self, name: str, **options: str) -> None:
        await self.page.locator("#channel-composer-input").click()
        words = [f"/{name}", *(f"{option}:{value}" for option, value in options.items())]
        await self.page.keyboard.type(" ".join(words))
        async with self._expecting_an_answer():
            await self.page.keyboard.press("Enter")
        await self.page.wait_for_function(_AT_THE_BOTTOM, timeout=5_000)

    async def press(self, target: Locator | str) -> None:
        if isinstance(target, str):
            target = self.page.get_by_role("button", name=target, exact=True).last
        await asyncio.sleep(_READING)
        async with self._expecting_an_answer():
            await target.click()

    @asynccontextmanager
    async def _expecting_an_answer(self) -> AsyncIterator[None]:
        before = await self.page.evaluate(_SHOWN)
        yield
        await self.page.wait_for_function(f"before => ({_SHOWN})() != before", arg=before)
        await self.settle()

    async def choose(self, option: int) -> None:
        await self.last.get_by_role("combobox").click()
        await self.press(self.offered.nth(option))

    async def pick(self, showing: str, option: str) -> None:
        """From the dropdown of the last message that is `showing` these words."""
        await self.last.get_by_role("combobox").filter(has_text=showing).click()
        await self.press(self.offered.filter(has_text=option).first)

    async def fill_in(self, words: str, *options: tuple[str, str]) -> None:
        """Type in the open form's one box, change what its dropdowns show, and submit it."""
        form = self.page.get_by_role("dialog")
        await form.get_by_role("textbox").click(click_count=3)
        await self.page.keyboard.type(words)
        for showing, option in options:
            await form.get_by_role("combobox").filter(has_text=showing).click()
            await self.offered.filter(has_text=option).first.click()
        await self.press("Submit")

    async def move(self) -> bool:
        """Play the first card that fits, or draw. False if there is nothing to press."""
        enabled = self.last.locator("button.component-button:enabled")
        choices = enabled.filter(has_text=re.compile("[♣♦♥♠]|^Draw|^Pass$"))
        if not await choices.count():
            return False
        await self.press(choices.first)
        if await self.last.get_by_role("combobox").count():
            await self.choose(0)
        return True

    async def play_on(self) -> None:
        for _ in range(MOST_CLICKS):
            if not await self.move():
                return

    async def see(self, name: str, words: str) -> None:
        await expect(self.last).to_contain_text(re.compile(words, re.DOTALL), timeout=30_000)
        assert not (broken := await self.page.evaluate("window.brokenPicture")), broken
        print(f"ok {name}")
        if self.folder:
            await self.page.screenshot(path=self.folder / f"{name}.png")

    async def hand(self) -> list[str]:
        buttons = self.last.locator("button.component-button")
        return await buttons.filter(has_text=re.compile("[♣♦♥♠]")).all_inner_texts()

    async def become(self, player: int) -> None:
        """Counted from 0."""
        await self.page.locator("#viewer-picker").click()
        for key in "Home", *["ArrowDown"] * player, "Enter":
            await self.page.keyboard.press(key)
        await self.settle()
