"""Use `crazy8 demo` as a newcomer would, with old messages and restarts on the way."""

import re
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from playwright.async_api import expect

from tools.screens.browser import browser_page
from tools.screens.tourist import MOST_CLICKS, Tourist


async def solo(me: Tourist) -> None:
    await me.see("welcome", "Play now")
    await me.press("Play now")
    await me.press("Hint")
    await me.press("Show Hint")
    await me.see("hint", "Your chance")
    await _fumble(me)
    await me.play_on()
    await me.see("over", "You win!|Computer wins")
    await me.press("Review")
    await me.see("review", "decision")
    await me.command("crazy8 help")
    await me.press("Turn words mode on")
    await me.press("Play now")
    await me.see("words", "of (clubs|diamonds|hearts|spades)")
    await me.command("crazy8 mydata")
    await me.press("Erase")
    await me.page.get_by_placeholder("erase").click()
    await me.page.keyboard.type("erase")
    await me.press("Submit")
    await me.see("erased", "holds nothing about you")


async def endgames(me: Tourist) -> None:
    await me.command("solve", position="5C / 2S 5X / 3C")
    await me.see("mistyped", "5X")
    await me.command("solve", position="5C / 2S 5S TS / 3C JD")
    await me.see("solved", "true · win")
    await me.press("Play it out")
    await me.play_on()
    await me.see("played-out", "You win!")
    await me.command("crazy8 puzzle")
    await me.play_on()
    await me.see("puzzle", "You win!|A draw|computer wins")
    await me.press("Next puzzle")
    await me.play_on()
    await me.press("Analyse")
    await me.see("analysed", "you move for both sides")


async def match(me: Tourist) -> None:
    await me.command("crazy8 challenge")
    await me.become(1)
    await me.press("Accept")
    await _everybody(me, "My hand", 0, 1)
    await _take_turns(me)
    await me.see("match", "wins|You win!")
    await me.command("crazy8 stats")
    await me.see("stats", "Head to head")


async def table(me: Tourist) -> None:
    await me.command("crazy8 table", rules="Action cards", length="One round")
    await me.press("Add computer")
    await _everybody(me, "Join", 1, 2)
    await me.become(0)
    await me.see("lobby", "4 of 8")
    await me.press("Start")
    await me.start_demo()
    await me.see("table-restarted", "Draw pile")
    await _everybody(me, "My hand", 0, 1, 2)
    await _take_turns(me)
    await me.see("table", "wins|You win!")
    await me.command("crazy8 leaderboard", level="Tables")
    await me.see("leaderboard", "Player 1.*rating")


async def tournament(me: Tourist) -> None:
    await me.press("Tournament")
    await _everybody(me, "Join", 2, 1, 0)
    await me.see("joined", "You are in")
    await me.press("Start")
    await me.see("seated", "Draw pile")
    await _take_turns(me)
    await me.see("result", r"Place \d of 3")
    await me.become(0)
    for label in "Manage", "End the tournament", "End it":
        await me.press(label)
    await me.start_demo()
    await me.see("podium", "(wins|the win)!.*3 players")


async def rules(me: Tourist) -> None:
    await me.command("crazy8 start", rules="mau-mau")
    keep = me.last.get_by_role("button", name="Keep", exact=True)
    while not await keep.count():
        await me.press(me.last.get_by_role("button", name=re.compile("^Draw|^Play again")))
    await me.press(keep)
    await me.see("kept", "Mau-Mau.*You drew")
    await me.command("crazy8 table")
    for label in "Add computer", "Options":
        await me.press(label)
    await me.pick("a turn", "No clock")
    await me.press("Make your own")
    await me.pick("Deck of 52", "Deck of 32")
    await me.pick("Skip", "ace")
    await me.see("own-rules", "Deck of 32.*Skip: ace")
    await expect(me.messages.filter(has_text="Add computer")).to_contain_text("No clock")
    for label in "Done", "Start", "My hand":
        await me.press(label)
    await me.see("own-board", "Your own rules.*Draw pile")


async def club(me: Tourist) -> None:
    await me.press("Server")
    await me.press("Time zone")
    await me.fill_in("berlin")
    await me.see("zone", "Europe/Berlin")
    await me.command("crazy8 server", time_zone="Chicago")
    await me.see("panel", "America/Chicago")
    # Soon, so that the bot opens it at once.
    soon = datetime.now(ZoneInfo("America/Chicago")) + timedelta(hours=2)
    await me.press("Set it up")
    await me.fill_in(f"{soon:%I%p}", ("Friday", f"{soon:%A}"), ("Plain", "Mau-Mau"))
    await me.see("weekly", "Mau-Mau.*Join")
    await me.press("Post here daily")
    await me.see("daily", "next tournament")
    await me.start_demo()
    await me.page.locator("#language-picker").select_option("de")
    await me.see("daily-restarted", "next tournament.*Stunde")
    await me.page.locator("#language-picker").select_option("en-US")
    for label in "Join", "Manage", "Change the time":
        await me.press(label)
    await me.fill_in("20.30")
    await me.see("moved", "Starts.*:30")


async def _fumble(me: Tourist) -> None:
    """Neither an old board, a question nor a restart changes the hand."""
    await me.command("crazy8 start")
    await me.press("Draw")
    hand, old_board = await me.hand(), me.messages.nth(await me.messages.count() - 2)
    await me.press(old_board.get_by_role("button", name="Draw"))
    await me.press("Resign")
    await me.start_demo()
    await me.command("crazy8 start")
    await me.see("restarted", "your game in progress")
    assert await me.hand() == hand


async def _everybody(me: Tourist, label: str, *players: int) -> None:
    for player in players:
        await me.become(player)
        await me.press(label)


async def _take_turns(me: Tourist) -> None:
    player = 0
    for _ in range(MOST_CLICKS):
        await me.become(player)
        await me.play_on()
        if not (waited_for := re.search(r"Player (\d)'s turn", await me.last.inner_text())):
            return
        player = int(waited_for[1]) - 1


PARTS = {part.__name__: part for part in (solo, endgames, match, table, tournament, rules, club)}


async def tour(folder: Path | None, only: list[str] | None, width: int) -> None:
    """Play through the demo with keys and clicks, and fail at the first dead end."""
    for name in only or PARTS:
        with TemporaryDirectory() as data_dir:
            async with browser_page(width, 900) as page:
                me = Tourist(page, data_dir, folder)
                try:
                    await me.start_demo()
                    await PARTS[name](me)
                finally:
                    if folder:
                        await page.screenshot(path=folder / "last.png")
                    await me.stop_demo()
