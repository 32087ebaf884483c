"""Use `crazy8 demo` in a browser as a newcomer would: by typing and clicking, nothing else.

It plays a game at each level, the puzzle, a match and a table, and fails at the first dead end.
"""

import argparse
import asyncio
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import Locator, Page, expect

from tools.browser import DESKTOP, browser_page, visit

_MOST_CLICKS = 300
# The messages' text and buttons, and whether a form is open.
_SHOWN = """() => document.querySelectorAll("input").length + [
  ...document.querySelectorAll(".text-display, .message-content, .component-button")
].map(part => part.textContent + part.disabled).join()"""


class Tourist:
    def __init__(self, page: Page, folder: Path | None) -> None:
        self.page = page
        self.folder = folder
        # A ping comes and goes below whatever is being played.
        pings = re.compile("it is your turn|accepted your challenge")
        self.last = page.locator("article.channel-message").filter(has_not_text=pings).last
        self.offered = page.locator("[role=option]:visible")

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

    async def press(self, target: Locator | str) -> None:
        if isinstance(target, str):
            target = self.page.get_by_role("button", name=target, exact=True).last
        async with self._expecting_an_answer():
            await target.click()

    @asynccontextmanager
    async def _expecting_an_answer(self) -> AsyncIterator[None]:
        before = await self.page.evaluate(_SHOWN)
        yield
        await self.page.wait_for_function(f"before => ({_SHOWN})() != before", arg=before)
        await self.settle()

    async def choose_first(self) -> None:
        await self.last.get_by_role("combobox").click()
        await self.press(self.offered.first)

    async def move(self) -> bool:
        """Play the first card that fits, or draw. False if there is nothing to press."""
        enabled = self.last.locator("button.component-button:enabled")
        choices = enabled.filter(has_text=re.compile("[♣♦♥♠]|^Draw|^Pass$"))
        if not await choices.count():
            return False
        await self.press(choices.first)
        if await self.last.get_by_role("combobox").count():
            await self.choose_first()
        return True

    async def play_on(self) -> None:
        for _ in range(_MOST_CLICKS):
            if not await self.move():
                return

    async def see(self, name: str, words: str) -> None:
        await expect(self.last).to_contain_text(re.compile(words, re.DOTALL), timeout=30_000)
        print(f"ok {name}")
        if self.folder:
            await self.page.screenshot(path=self.folder / f"{name}.png")

    async def become(self, player: int) -> None:
        """Counted from 0."""
        await self.page.locator("#viewer-picker").click()
        for key in "Home", *["ArrowDown"] * player, "Enter":
            await self.page.keyboard.press(key)
        await self.settle()


async def tour(me: Tourist) -> None:
    await me.see("welcome", "Play now")
    await me.command("crazy8 leaderboard")
    await me.see("empty-leaderboard", "Nobody")
    await me.press("Play now")
    await me.play_on()
    await me.see("first-game", "You win!|Computer wins")
    for level in "Classic", "Easy", "Expert":
        await me.command("crazy8 start", **({} if level == "Classic" else {"level": level}))
        await me.see(f"{level}-dealt", f"vs {level}")
        if level == "Easy":
            await me.press("Hint")
            await me.press("Show Hint")
            await me.see("hint", "chance of winning")
        await me.play_on()
        await me.see(f"{level}-over", "You win!|Computer wins")
    await me.press("Review")
    await me.see("review", "final hand")
    if await me.last.get_by_role("button", name="Try again").count():
        await me.press("Try again")
        await me.play_on()
        await me.see("tried-again", "(You win!|Computer wins).*practice")
    for position, words in ("5C / 2S 5X / 3C", "5X"), ("5C 2S 5S TS 3C JD", "hand end"):
        await me.command("solve", position=position)
        await me.see(f"solve-{words}", words)
    await me.choose_first()
    await me.see("solved", "true · win")
    await me.press("Play it out")
    await me.play_on()
    await me.see("played-out", "You win!")
    await me.command("crazy8 puzzle")
    await me.play_on()
    await me.see("puzzle", "You win!|A draw|computer wins")
    await match(me)
    await evening(me)
    await me.become(0)
    await me.command("crazy8 stats")
    await me.see("stats", "Tables.*Head to head")
    await me.command("crazy8 help")
    await me.press("Turn words mode on")
    await me.press("Play now")
    await me.see("words", "of (clubs|diamonds|hearts|spades)")
    await me.command("crazy8 mydata")
    await me.press("Erase")
    await me.page.get_by_placeholder("erase").click()
    await me.page.keyboard.type("erase")
    await me.press("Submit")
    await me.see("erased", "Nothing is stored")


async def match(me: Tourist) -> None:
    await me.command("crazy8 challenge")
    await me.become(1)
    await me.press("Accept")
    await take_turns(me, 2, "match")


async def evening(me: Tourist) -> None:
    await me.become(0)
    await me.command("crazy8 table", action_cards="True", length="First to 100")
    await me.press("Add computer")
    for player in 1, 2, 3:
        await me.become(player)
        await me.press("Join")
    await me.become(0)
    await me.see("lobby", "5 of 8")
    await me.press("Start")
    await take_turns(me, 4, "table")


async def take_turns(me: Tourist, players: int, name: str) -> None:
    for player in range(players):
        await me.become(player)
        await me.press("My hand")
    player = 0
    for _ in range(_MOST_CLICKS):
        await me.become(player)
        await me.play_on()
        shown = await me.last.inner_text()
        if "Rematch" in shown:
            break
        if "Next round" in shown and await me.last.get_by_text("Next round").is_enabled():
            await me.see(f"{name}-between-rounds", "wins? round")
            await me.press("Next round")
        waited_for = re.search(r"Player (\d)'s turn", shown)
        player = int(waited_for[1]) - 1 if waited_for else (player + 1) % players
    await me.see(name, "wins|You win!")


async def run(width: int, folder: Path | None) -> None:
    entry = Path(__file__).parent.parent / "bot.py"
    with TemporaryDirectory() as data_dir:
        demo = await asyncio.create_subprocess_exec(
            *(sys.executable, entry, "demo", "--no-browser", "--data-dir", data_dir),
            stdout=asyncio.subprocess.PIPE,
        )
        try:
            assert demo.stdout
            url = (await demo.stdout.readuntil(b"To try")).decode().split()[-3]
            async with browser_page(width, 900) as page:
                await visit(page, url)
                try:
                    await tour(Tourist(page, folder))
                finally:
                    if folder:
                        await page.screenshot(path=folder / "last.png")
        finally:
            demo.terminate()
            await demo.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="where to put a picture of each stop")
    parser.add_argument("--width", type=int, default=DESKTOP, help="of the window, in points")
    args = parser.parse_args()
    if args.folder:
        args.folder.mkdir(parents=True, exist_ok=True)
    asyncio.run(run(args.width, args.folder))


if __name__ == "__main__":
    main()
