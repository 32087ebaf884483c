"""Use `crazy8 demo` in a browser as a newcomer would: by typing and clicking, nothing else.

It plays a game at each level, the puzzle, a match and a table, with old messages and restarts on
the way, and fails at the first dead end.
"""

import argparse
import asyncio
import re
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.rule_sets import RULE_SETS
from tools.screens.browser import DESKTOP, browser_page
from tools.screens.game_night import game_night
from tools.screens.tourist import MOST_CLICKS, Tourist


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
        if level == "Classic":
            await fumble(me)
        if level == "Easy":
            await me.press("Hint")
            await me.press("Show Hint")
            await me.see("hint", "Your chance")
        await me.play_on()
        await me.see(f"{level}-over", "You win!|Computer wins")
    await me.press("Review")
    await me.see("review", "decision")
    if await me.last.get_by_role("button", name="Try again").count():
        await me.press("Try again")
        await me.play_on()
        await me.see("tried-again", "(You win!|Computer wins).*Practice")
    for position, words in ("5C / 2S 5X / 3C", "5X"), ("5C 2S 5S TS 3C JD", "hand end"):
        await me.command("solve", position=position)
        await me.see(f"solve-{words}", words)
    await me.choose(0)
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
    await me.command("crazy8 leaderboard", level="Tables")
    await me.see("leaderboard", "Player 1.*rating")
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


async def fumble(me: Tourist) -> None:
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


async def match(me: Tourist) -> None:
    await me.command("crazy8 challenge")
    await me.become(1)
    await me.press("Accept")
    await take_turns(me, 2, "match")


async def evening(me: Tourist) -> None:
    await me.become(0)
    await me.command("crazy8 table", rules="Action cards", length="First to 100")
    await me.press("Add computer")
    for player in 1, 2, 3:
        await me.become(player)
        await me.press("Join")
    await me.become(0)
    await me.see("lobby", "5 of 8")
    await me.press("Start")
    await me.start_demo()
    await me.command("crazy8 table")
    await me.see("table-restarted", "round 1")
    await take_turns(me, 4, "table")


async def take_turns(me: Tourist, players: int, name: str) -> None:
    for player in range(players):
        await me.become(player)
        await me.press("My hand")
    player = 0
    for _ in range(MOST_CLICKS):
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


async def rule_sets(me: Tourist) -> None:
    """Play each to its end against a computer, every other one with all the switches."""
    for number, name in enumerate(RULE_SETS):
        await me.command("crazy8 table", length="One round")
        await me.press("Add computer")
        if number:  # the first is chosen already
            await me.choose(number)
        await me.see(f"{name}-lobby", "2 of")
        await me.press("Options")
        wrong = me.last.get_by_role("button", name=": off" if number % 2 else ": on")
        while await wrong.count():
            await me.press(wrong.first)
        await me.press("Rules")
        await me.see(f"{name}-rules", "empty your hand")
        await me.press("Start")
        await me.press("My hand")
        await me.see(f"{name}-board", "Your turn")
        await me.play_on()
        await me.see(f"{name}-over", "You win!|Computer wins")


async def tap_twice(me: Tourist) -> None:
    """Play games with two taps on everything. Each pair must make one move, and no more."""
    me.taps = 2
    await me.press("Play now")
    for number in range(1, 4):
        pairs = 0
        while await me.move():
            pairs += 1
        await me.see(f"tapped-twice-{number}", "You win!|Computer wins")
        made = await me.moves_stored()
        print(f"{pairs} pairs of taps made {made} moves")
        assert made == pairs
        await me.press("Play again")


async def run(route: Callable[[Tourist], Awaitable[None]], width: int, folder: Path | None) -> None:
    with TemporaryDirectory() as data_dir:
        async with browser_page(width, 900) as page:
            me = Tourist(page, data_dir, folder)
            try:
                await me.start_demo()
                await route(me)
            finally:
                if folder:
                    await page.screenshot(path=folder / "last.png")
                await me.stop_demo()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="where to put a picture of each stop")
    parser.add_argument("--width", type=int, default=DESKTOP, help="of the window, in points")
    parser.set_defaults(route=tour)
    routes = {"--twice": tap_twice, "--rule-sets": rule_sets, "--tournament": game_night}
    for flag, route in routes.items():
        parser.add_argument(
            flag, dest="route", action="store_const", const=route, help=route.__doc__
        )
    args = parser.parse_args()
    if args.folder:
        args.folder.mkdir(parents=True, exist_ok=True)
    asyncio.run(run(args.route, args.width, args.folder))


if __name__ == "__main__":
    main()
