"""Photograph the real bot's screens.

With no arguments it redoes the pictures in docs/images. With a folder, it writes every screen
there instead, in both themes, to be looked at after a change.
"""

import argparse
import asyncio
from collections.abc import AsyncIterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import Page

from engine.ai import easy
from tools.browser import LIGHT_THEME, PHONE, browser_page, visit
from tools.scene import Message, Person, Scene, hoard, open_scene

Shots = AsyncIterator[tuple[str, Person, Message]]

DOCS = {
    "game": ["board", "suit", "hint"],
    "review": ["review"],
    "friends": ["table", "match-board", "leaderboard"],
    "solve": ["answer", "puzzle"],
}


async def solo(scene: Scene, ann: Person) -> Shots:
    yield "empty-leaderboard", ann, await ann.slash("crazy8 leaderboard")
    board = await ann.start_with("9C 8H TH KS 3S QD JC", "8D 2S 5S 6S 7H JH AC", "9D", "4C")
    await ann.click(board, "Draw")
    yield "board", ann, board
    yield "suit", ann, await ann.click(board, "8♥")
    await ann.click(board, "Back")
    yield "resign", ann, await ann.click(board, "Resign")
    await ann.click(board, "Keep playing")
    yield "other-level", ann, await ann.slash("crazy8 start", level="expert")
    yield "before-hint", ann, await ann.click(board, "Hint")
    yield "hint", ann, await ann.click(board, "Show Hint")
    await ann.play_to_the_end(board)
    yield "finished", ann, board
    for _ in range(6):
        await ann.click(board, "Play again")
        await ann.play_to_the_end(board, easy)
        review = await ann.click(board, "Review")
        if "Better" in review.text:
            break
    yield "review", ann, review
    while "Share" not in board.buttons:
        await ann.click(board, "Play again")
        await ann.play_to_the_end(board)
    yield "won", ann, board
    yield "shared", ann, await ann.click(board, "Share")
    for size in 22, 30, 50:
        yield f"hand-of-{size}", ann, await ann.start_from("classic", **hoard(size))
    yield "help", ann, await ann.slash("crazy8 help")


async def friends(scene: Scene, ann: Person) -> Shots:
    bob = scene.person("Bob")
    for name in "Carla", "Dev", "Emi":
        other = scene.person(name)
        for _ in range(2):
            await other.play_to_the_end(await other.slash("crazy8 start"))
    table = await ann.slash("crazy8 challenge", player=bob.actor)
    yield "challenge", bob, table
    await bob.click(table, "Accept")
    game_id = (await ann.record()).match or ""
    seats = [(who, await who.click(table, "My hand")) for who in (ann, bob)]
    while (record := await scene.game(game_id)).ending is None:
        game = record.replay()
        (mover, board), (waiter, other_board) = seats[game.turn], seats[1 - game.turn]
        if len(game.history) == 5:
            yield "table", ann, table
            yield "match-board", mover, board
            yield "waiting", waiter, other_board
            await scene.env.advance_time(310)
            yield "overdue", waiter, table
        await mover.play_turn(board, game_id)
    yield "match-over", ann, table
    standings = await ann.slash("crazy8 leaderboard")
    yield "leaderboard", ann, standings
    yield "manage", ann, await ann.click(standings, "Manage")
    yield "ratings", ann, await ann.slash("crazy8 leaderboard", level="friend")
    yield "stats", ann, await ann.slash("crazy8 stats")
    mydata = await ann.slash("crazy8 mydata")
    yield "mydata", ann, mydata
    yield "download", ann, await ann.click(mydata, "Download")
    yield "erase", ann, await ann.click(mydata, "Erase")


async def endgames(scene: Scene, ann: Person) -> Shots:
    answer = await ann.slash("solve", position="2C / 8D 5H 6C / 4H 3C 4C")
    yield "answer", ann, answer
    yield "mistyped", ann, await ann.slash("solve", position="5C / 2S 5X / 3C JD")
    yield "split", ann, await ann.slash("solve", position="5C 2S 5S TS 3C JD")
    board = await ann.click(await ann.slash("solve", position="2C / 3C 4C / 3S KS"), "Play it out")
    yield "playout", ann, board
    yield "thrown-away", ann, await ann.click(board, "3♣")
    yield "puzzle", ann, await ann.slash("crazy8 puzzle")


async def photograph(
    page: Page, person: Person, message: Message, themes: int
) -> list[Image.Image]:
    scene, pictures = person.scene, []
    async with scene.env.preview(
        scene.channel, viewers=[person.actor], layout="channel"
    ) as preview:
        await visit(page, preview.url)
        shown = page.locator(f'article[data-message-id="{message.id}"]')
        for theme in ("", LIGHT_THEME)[:themes]:
            if theme:
                await page.add_style_tag(content=theme)
            pictures.append(Image.open(BytesIO(await shown.screenshot())).convert("RGB"))
        await page.goto("about:blank")
    return pictures


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    size = sum(picture.width for picture in pictures), max(picture.height for picture in pictures)
    sheet = Image.new("RGB", size, pictures[0].getpixel((0, 0)))
    left = 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width
    return sheet


async def take(wanted: set[str] | None, width: int) -> dict[str, list[Image.Image]]:
    taken = {}
    with TemporaryDirectory() as data_dir:
        async with browser_page(width, 2200) as page, open_scene(Path(data_dir)) as scene:
            scene.env.backend.bot_user.name = "Crazy Eights"
            ann = scene.person("Ann", manager=True)
            for script in solo, friends, endgames:
                async for name, person, message in script(scene, ann):
                    if wanted is None or name in wanted:
                        taken[name] = await photograph(page, person, message, 1 if wanted else 2)
    return taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--width", type=int, default=PHONE, help="of the window, in points")
    args = parser.parse_args()
    wanted = None if args.folder else {name for names in DOCS.values() for name in names}
    sheets = asyncio.run(take(wanted, args.width))
    if wanted:
        sheets = {sheet: [sheets[name][0] for name in names] for sheet, names in DOCS.items()}
    folder = args.folder or Path(__file__).parent.parent / "docs" / "images"
    folder.mkdir(parents=True, exist_ok=True)
    for name, pictures in sheets.items():
        side_by_side(pictures).save(folder / f"{name}.png", optimize=True)
        print(folder / f"{name}.png")


if __name__ == "__main__":
    main()
