"""A walk through every screen of the real bot, for tools that look at them in a browser."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TypeVar

from playwright.async_api import Locator, Page

from cli.demo.page import LivePage
from engine import rules
from engine.ai import Opponent, classic, easy
from engine.cards import Play
from tools.scene import Message, Person, Scene, hoard, open_scene, stacked
from tools.screens.browser import browser_page, visit

W = TypeVar("W", bound="Walk")

_NAMES = "Bob", "Carla", "Dev", "Emi", "Fatima", "Gus", "Hal"
_EASY_WIN = stacked("2C 3C 4C 5C 6C 7C TC", "JH QH KH AH JD QD KD", "9C", "AD JS QS KS AS 9D")


class Walk:
    """A tool overrides `see`, which is told of each screen, or `tap`, which presses a button."""

    def __init__(self, scene: Scene, page: Page) -> None:
        self.scene, self.page = scene, page
        self.ann = scene.person("Ann", manager=True)
        self.friends = [scene.person(name) for name in _NAMES]

    async def see(self, name: str, person: Person, message: Message) -> None:
        pass

    async def tap(self, person: Person, message: Message, label: str) -> Message:
        return await person.click(message, label)

    @asynccontextmanager
    async def on_screen(self, person: Person, message: Message) -> AsyncIterator[Locator]:
        async with LivePage(self.scene.env, self.scene.channel, [person.actor]) as preview:
            await self.page.clock.set_fixed_time(self.scene.env.now())
            await visit(self.page, preview.url)
            yield self.page.locator(f'article[data-message-id="{message.id}"]')
            await self.page.goto("about:blank")

    async def solo(self) -> None:
        ann, see, tap = self.ann, self.see, self.tap
        page = await ann.slash("crazy8 help")
        await see("help", ann, page)
        board = await tap(ann, page, "Play now")
        await see("dealt", ann, board)
        board = await ann.start_with("9C 8H TH KS 3S QD JC", "8D 2S 5S 6S 7H JH AC", "9D", "4C")
        await see("board", ann, await tap(ann, board, "Draw"))
        await see("suit", ann, await tap(ann, board, "8♥"))
        await tap(ann, board, "Back")
        await see("resign", ann, await tap(ann, board, "Resign"))
        await tap(ann, board, "Keep playing")
        await see("before-hint", ann, await tap(ann, board, "Hint"))
        await tap(ann, board, "Back")
        await ann.click(board, "Hint")
        await see("hint", ann, await tap(ann, board, "Show Hint"))
        await tap(ann, board, "Hint")
        question = await tap(ann, page, "Expert")
        await see("other-level", ann, question)
        await tap(ann, question, "Resume")
        await tap(ann, await ann.click(page, "Easy"), "Resign and start anew")
        board = await ann.click(await ann.slash("crazy8 start"), "Resign")
        await see("resigned", ann, await tap(ann, board, "Resign"))
        moves = "2C draw 3C draw 4C draw 5C draw 6C draw 7C draw"
        board = await ann.start_from(cards=_EASY_WIN, moves=moves)
        await see("won", ann, await tap(ann, board, "10♣"))
        await see("shared", ann, await tap(ann, board, "Share"))
        review = board
        while "Better" not in review.text:
            await tap(ann, board, "Play again")
            await self._play((await ann.record()).solo, [(ann, board)], easy)
            review = await tap(ann, board, "Review")
        await see("finished", ann, board)
        await see("review", ann, review)
        await see("try-again", ann, await tap(ann, review, "Try again"))
        for size in 19, 50:
            await see(f"hand-of-{size}", ann, await ann.start_from("classic", **hoard(size)))

    async def match(self) -> None:
        ann, bob, see, tap = self.ann, self.friends[0], self.see, self.tap
        post = await ann.slash("crazy8 challenge", player=bob.actor)
        await see("challenge", bob, post)
        await tap(bob, post, "Accept")
        await see("ping", ann, self.scene.messages()[-1])
        game_id = (await ann.record()).match
        seats = [(who, await tap(who, post, "My hand")) for who in (ann, bob)]
        mover = await self._play(game_id, seats, until=5)
        await see("match", ann, post)
        await see("match-board", *seats[mover])
        await self.scene.env.advance_time(310)
        await see("overdue", *seats[1 - mover])
        await tap(*seats[1 - mover], "Resign")
        await tap(*seats[1 - mover], "Keep playing")
        await self._play(game_id, seats)
        await see("match-over", ann, post)
        await see("match-board-over", *seats[0])
        await tap(ann, await tap(*seats[0], "Rematch"), "Cancel")

    async def table(self, name: str, friends: int, length: str) -> None:
        ann, see, tap = self.ann, self.see, self.tap
        people = [ann, *self.friends[:friends]]
        post = await ann.slash("crazy8 table", action_cards=True, length=length)
        for person in people[1:]:
            await tap(person, post, "Join")
        await tap(people[-1], post, "Leave")
        await people[-1].click(post, "Join")
        for label in "Add computer", "Remove one", "Add computer":
            await tap(ann, post, label)
        await see(f"{name}-lobby", ann, post)
        await tap(ann, post, "Start")
        game_id = (await ann.record()).table
        seats = [(who, await who.click(post, "My hand")) for who in people]
        mover = await self._play(game_id, seats, until=12)
        await see(name, ann, post)
        await see(f"{name}-board", *seats[mover])
        await tap(*seats[mover], "Leave")
        await tap(*seats[mover], "Keep playing")
        panel = await tap(ann, post, "Manage")
        await see(f"{name}-manage", ann, panel)
        await tap(ann, await tap(ann, panel, "Close table"), "Back")
        while True:
            await self._play(game_id, seats)
            if (await self.scene.game(game_id)).ending:
                break
            await see(f"{name}-between-rounds", ann, post)
            for person, board in seats[:-1]:
                await person.click(board, "Next round")
            await tap(*seats[-1], "Next round")
        await see(f"{name}-over", ann, post)
        again = await tap(ann, post, "Rematch")
        await ann.click(
            await ann.click(await ann.click(again, "Manage"), "Close table"), "Close it"
        )

    async def standings(self) -> None:
        ann, see, tap = self.ann, self.see, self.tap
        for friend in self.friends[:4] * 2:
            await friend.play_to_the_end(await friend.slash("crazy8 start"))
        page = await ann.slash("crazy8 leaderboard")
        await see("leaderboard", ann, page)
        await see("manage", ann, await tap(ann, page, "Manage"))
        await see("reset", ann, await tap(ann, page, "Reset leaderboard"))
        await tap(ann, page, "Back")
        await see("remove", ann, await ann.choose(page, self.friends[0].id))
        await see("ratings", ann, await ann.slash("crazy8 leaderboard", level="table"))
        await see("stats", ann, await ann.slash("crazy8 stats"))
        page = await ann.slash("crazy8 mydata")
        await see("mydata", ann, page)
        await see("download", ann, await tap(ann, page, "Download"))

    async def endgames(self) -> None:
        ann, see, tap = self.ann, self.see, self.tap
        await see("answer", ann, await ann.slash("solve", position="2C / 8D 5H 6C / 4H 3C 4C"))
        await see("mistyped", ann, await ann.slash("solve", position="5C / 2S 5X / 3C JD"))
        await see("split", ann, await ann.slash("solve", position="5C 2S 5S TS 3C JD"))
        answer = await ann.slash("solve", position="2C / 3C 4C / 3S KS")
        board = await tap(ann, answer, "Play it out")
        await see("thrown-away", ann, await tap(ann, board, "3♣"))
        for label in "Undo", "4♣", "3♣":
            await tap(ann, board, label)
        await see("played-out", ann, board)
        board = await ann.slash("crazy8 puzzle")
        await see("puzzle", ann, board)
        await tap(
            ann, await ann.click(await ann.slash("crazy8 help"), "Turn words mode on"), "Play now"
        )
        await see("words", ann, await ann.start_from(moves="", cards=_EASY_WIN))

    async def _play(
        self,
        game_id: str | None,
        seats: Sequence[tuple[Person, Message]],
        policy: Opponent = classic,
        until: int | None = None,
    ) -> int:
        """To the end of the round, or to a move. Gives the seat whose turn it is then."""
        while (game := (await self.scene.game(game_id)).replay()).winner is None:
            if until and len(game.history) >= until:
                break
            person, board = seats[game.turn]
            move = policy(rules.observe(game, game.turn), Random(len(game.history)))
            if self._ends_the_round(game, move, len(seats)):
                await self.tap(person, board, board.label_of(move))
            else:
                await person.play(board, move)
        return game.turn

    @staticmethod
    def _ends_the_round(game: rules.Game, move: rules.Move, people: int) -> bool:
        """Only such a tap leads to another kind of screen. Seats past `people` are Classic's."""
        if isinstance(move, Play) and move.named is not None:
            return False
        game = rules.apply(game, move)
        while game.winner is None and game.turn >= people:
            game = rules.apply(game, classic(rules.observe(game, game.turn), Random(0)))
        return game.winner is not None


async def walk(kind: type[W], width: int) -> W:
    with TemporaryDirectory() as data_dir:
        async with browser_page(width, 2200) as page, open_scene(Path(data_dir)) as scene:
            scene.env.backend.bot_user.name = "Crazy Eights"
            walker = kind(scene, page)
            for part in (
                walker.solo,
                walker.match,
                partial(walker.table, "table", 2, "to-100"),
                partial(walker.table, "eight", 6, "one-round"),
                walker.standings,
                walker.endgames,
            ):
                await part()
                for message in scene.messages():  # the preview slows with a long channel
                    scene.env.backend.delete_message(scene.channel.id, message.id)
    return walker
