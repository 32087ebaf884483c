"""A walk through every screen of the real bot, for whatever wants to look at them."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from random import Random

from msgspec.structs import replace

from catalogue import DEFAULT_LANGUAGE
from cli.demo.locales import locale_of
from engine import rules
from engine.ai import Opponent, classic, easy
from rig import solving
from rig.scene import Message, Person, Scene, hoard, stacked
from rig.solving import slip, solve
from storage.modes import CATEGORIES
from storage.records import NO_CLOCK, Rating, Rival, Tally

_NAMES = "Bob", "Carla", "Dev", "Emi", "Fatima", "Gus", "Hal"
NINE_EACH = "5H / 4C 8C JC JD 2H 9H TH 4S QS / 5C 9C 2D 9D KD 6H KH 9S KS"  # a long answer
_EASY_WIN = stacked("2C 3C 4C 5C 6C 7C TC", "JH QH KH AH JD QD KD", "9C", "AD JS QS KS AS 9D")


class Walk:
    """A tool overrides `see`, which is told of each screen."""

    def __init__(self, scene: Scene, language: str = DEFAULT_LANGUAGE) -> None:
        self.scene, locale = scene, locale_of(language)
        self.ann = scene.person("Ann", manager=True, locale=locale)
        self.friends = [scene.person(name, locale=locale) for name in _NAMES]

    async def see(self, name: str, person: Person, message: Message) -> None:
        pass

    async def everywhere(self, *, words: bool = False) -> None:
        for person in (self.ann, *self.friends) if words else ():
            await person.click(await person.slash("crazy8 help"), "Turn words mode on")
        for part in (
            self.solo,
            self.match,
            partial(self.table, "table", 2, "per-seat", "mau-mau"),
            partial(self.table, "countdown", 1, "one-round", "countdown"),
            partial(self.table, "eight", 6, "to-100", "action"),
            self.family,
            self.tournament,
            self.standings,
            self.club,
            self.endgames,
        ):
            await part()
            for message in self.scene.messages():  # a browser slows with a long channel
                self.scene.env.backend.delete_message(self.scene.channel.id, message.id)

    async def solo(self) -> None:
        ann, see = self.ann, self.see
        page = await ann.slash("crazy8 help")
        for topic in "Advice", "Levels", "More", "Rules":
            await see(f"help-{topic.lower()}", ann, await ann.click(page, topic))
        await see("language", ann, await ann.click(page, "Language"))
        await ann.click(page, "Back")
        board = await ann.click(page, "Play now")
        await see("dealt", ann, board)
        board = await ann.start_with("9C 8H TH KS 3S QD JC", "8D 2S 5S 6S 7H JH AC", "9D", "4C")
        await see("board", ann, await ann.click(board, "Draw"))
        await see("suit", ann, await ann.click(board, "8♥"))
        await ann.click(board, "Back")
        await see("resign", ann, await ann.click(board, "Resign"))
        await ann.click(board, "Keep playing")
        await see("before-hint", ann, await ann.click(board, "Hint"))
        await ann.click(board, "Back")
        await ann.click(board, "Hint")
        await see("hint", ann, await ann.click(board, "Show Hint"))
        await ann.click(board, "Hint")
        question = await ann.click(page, "Expert")
        await see("other-level", ann, question)
        await ann.click(question, "Resume")
        await ann.click(await ann.click(page, "Easy"), "Resign and start anew")
        board = await ann.click(await ann.slash("crazy8 start"), "Resign")
        await see("resigned", ann, await ann.click(board, "Resign"))
        moves = "2C draw 3C draw 4C draw 5C draw 6C draw 7C draw"
        board = await ann.start_from(cards=_EASY_WIN, moves=moves)
        await see("won", ann, await ann.click(board, "10♣"))
        await see("shared", ann, await ann.click(board, "Share"))
        review = board
        while not review.says("better"):
            await ann.click(board, "Play again")
            await self._play((await ann.record()).solo, [(ann, board)], easy)
            review = await ann.click(board, "Review")
        await see("finished", ann, board)
        await see("review", ann, review)
        await see("try-again", ann, await ann.click(review, "Try again"))
        for size in 12, 18, 50:
            board = await ann.start_from("classic", hinted=False, **hoard(size))
            await see(f"hand-of-{size}", ann, board)
            await ann.click(board, "Hint")
            await see(f"hint-for-{size}", ann, await ann.click(board, "Show Hint"))

    async def match(self) -> None:
        ann, bob, see = self.ann, self.friends[0], self.see
        post = await ann.slash("crazy8 challenge", player=bob.actor)
        await see("challenge", bob, post)
        await bob.click(post, "Accept")
        await see("ping", ann, self.scene.messages()[-1])
        game_id = (await ann.record()).match
        seats = [(who, await who.click(post, "My hand")) for who in (ann, bob)]
        mover = await self._play(game_id, seats, until=5)
        await see("match", ann, post)
        await see("match-board", *seats[mover])
        await self.scene.env.advance_time(310)
        await see("overdue", *seats[1 - mover])
        await Person.click(*seats[1 - mover], "Resign")
        await Person.click(*seats[1 - mover], "Keep playing")
        await self._play(game_id, seats)
        await see("match-over", ann, post)
        await see("match-board-over", *seats[0])
        await ann.click(await Person.click(*seats[0], "Rematch"), "Cancel")

    async def table(self, name: str, friends: int, length: str, rule_set: str) -> None:
        ann, see = self.ann, self.see
        people = [ann, *self.friends[:friends]]
        post = await ann.slash("crazy8 table", rules=rule_set, length=length)
        for person in people[1:]:
            await person.click(post, "Join")
        await people[-1].click(post, "Leave")
        await people[-1].click(post, "Join")
        for label in "Add computer", "Remove one", "Add computer":
            await ann.click(post, label)
        panel = await ann.click(post, "Options")
        switches = [label for label in panel.buttons if ":option:" in panel.id_of(label)]
        for label in switches if name != "table" else ():
            await ann.click(panel, label)
        await see(f"{name}-options", ann, panel)
        await see(f"{name}-lobby", ann, post)
        await self._pages(f"{name}-rules", await ann.click(post, "Rules"))
        await ann.click(post, "Start")
        game_id = (await ann.record()).table
        seats = [(who, await who.click(post, "My hand")) for who in people]
        mover = await self._play(game_id, seats, until=12)
        await see(name, ann, post)
        await see(f"{name}-board", *seats[mover])
        await Person.click(*seats[mover], "Leave")
        await Person.click(*seats[mover], "Keep playing")
        panel = await ann.click(post, "Manage")
        await see(f"{name}-manage", ann, panel)
        await ann.click(await ann.click(panel, "Close table"), "Back")
        while True:
            await self._play(game_id, seats)
            if (await self.scene.game(game_id)).ending:
                break
            await see(f"{name}-between-rounds", ann, post)
            for person, board in seats[:-1]:
                await person.click(board, "Next round")
            await Person.click(*seats[-1], "Next round")
        await see(f"{name}-over", ann, post)
        again = await ann.click(post, "Rematch")
        await ann.click(
            await ann.click(await ann.click(again, "Manage"), "Close table"), "Close it"
        )

    async def family(self) -> None:
        ann, bob, see = self.ann, self.friends[0], self.see
        post = await ann.slash("crazy8 table", rules="pesten", length="one-round", clock=NO_CLOCK)
        await bob.click(post, "Join")
        form = await ann.click(await ann.click(post, "Options"), "Make your own")
        for name, rank in ("own-clash", "0"), ("own-rules", "b"):
            await ann.actor.select(form.sent, [rank], custom_id=form.dropdowns[2]["custom_id"])
            await see(name, ann, form)
        await see("own-lobby", ann, post)
        await self._pages("own-explained", await ann.click(post, "Rules"))
        await ann.click(post, "Start")
        seats = [(who, await who.click(post, "My hand")) for who in (ann, bob)]
        await see("slow-board", *seats[await self._play(post.game_id, seats, until=8)])
        await self._play(post.game_id, seats)
        board = await ann.slash("crazy8 start", rules="mau-mau")
        while "keep" not in str(board.sent.components):
            await ann.play(board, rules.DRAW)
        await see("keep", ann, board)
        await self._play(board.game_id, [(ann, board)])
        await see("casual-over", ann, board)

    async def club(self) -> None:
        ann, see = self.ann, self.see
        panel = await ann.slash("crazy8 server", time_zone="Chicago")
        await see("server", ann, panel)
        form = {"day": ["4"], "minutes": ["30"], "rules": ["plain"]}
        await see("not-a-time", ann, await ann.fill_in(panel, "Set it up", time="25", **form))
        await ann.fill_in(panel, "Edit", time="8pm", **form)
        for friend in self.friends[:3]:
            await solving.solve(friend, await friend.slash("crazy8 puzzle"))
        await self.scene.env.advance_time(86400)
        await see("server-set", ann, await ann.click(panel, "Post here daily"))
        await self.scene.env.advance_time(1)
        await see("daily", ann, self.scene.messages()[-1])
        for control in "daily-off", "weekly-off":
            await ann.actor.click(panel.sent, custom_id=f"c8:{control}")

    async def tournament(self) -> None:
        ann, see, people = self.ann, self.see, [self.ann, *self.friends[:3]]
        post = await ann.slash("crazy8 tournament", minutes=15, starts_in=5)
        boards = {who.id: (who, await who.click(post, "Join")) for who in people}
        await self.scene.env.advance_time(5)
        await see("tournament-open", ann, post)
        await see("tournament-joined", *boards[ann.id])
        await self._pages("tournament-rules", await ann.click(post, "Rules"))
        await see("tournament-early", ann, question := await ann.click(post, "Start"))
        await ann.click(question, "Start now")
        late = self.friends[3]
        waiting = await late.click(post, "Join")
        await see("tournament-waiting", late, waiting)
        await see("tournament-paused", late, await late.click(waiting, "Pause"))
        game = await self.scene.game(boards[ann.id][1].game_id)
        seats = [boards[str(seat.player)] for seat in game.seats]
        await see("tournament-board", *seats[await self._play(game.id, seats, until=6)])
        await self._play(game.id, seats)
        await self.scene.env.advance_time(5)
        await see("tournament-result", *boards[ann.id])
        await see("tournament", ann, post)
        panel = await ann.click(post, "Manage")
        await see("tournament-manage", ann, panel)
        await see("tournament-end", ann, await ann.click(panel, "End the tournament"))
        await ann.click(panel, "End it")
        await self.scene.env.advance_time(5)
        await see("podium", ann, self.scene.messages()[-1])

    async def standings(self) -> None:
        ann, see = self.ann, self.see
        for friend in self.friends[:4] * 2:
            await friend.play_to_the_end(await friend.slash("crazy8 start"))
        page = await ann.slash("crazy8 leaderboard")
        await see("leaderboard", ann, page)
        await see("manage", ann, await ann.click(page, "Manage"))
        await see("reset", ann, await ann.click(page, "Reset leaderboard"))
        await ann.click(page, "Back")
        await see("remove", ann, await ann.choose(page, self.friends[0].id))
        page = await ann.slash("crazy8 leaderboard")
        await see("champions", ann, await ann.choose(page, "champions"))
        await see("ratings", ann, await ann.slash("crazy8 leaderboard", level="table"))
        await see("stats", ann, await ann.slash("crazy8 stats"))
        page = await ann.slash("crazy8 mydata")
        await see("mydata", ann, page)
        await see("download", ann, await ann.click(page, "Download"))

    async def endgames(self) -> None:
        ann, see = self.ann, self.see
        await see("answer", ann, await ann.slash("solve", position="2C / 8D 5H 6C / 4H 3C 4C"))
        await see("long-answer", ann, await ann.slash("solve", position=NINE_EACH))
        await see("mistyped", ann, await ann.slash("solve", position="5C / 2S 5C / 3C JD"))
        await see("best-reading", ann, await ann.slash("solve", position="5C / 2S 5X / 3C JD"))
        await see("top-last", ann, await ann.slash("solve", position="2S 5S / 3C JD / 5C"))
        await see("split", ann, await ann.slash("solve", position="5C 2S 5S TS 3C JD"))
        answer = await ann.slash("solve", position="2C / 3C 4C / 3S KS")
        board = await ann.click(answer, "Play it out")
        await see("thrown-away", ann, await ann.click(board, "3♣"))
        for label in "Undo", "4♣", "3♣":
            await ann.click(board, label)
        await see("played-out", ann, board)
        board = await ann.slash("crazy8 puzzle")
        await see("puzzle", ann, board)
        await see("puzzle-solved", ann, await solve(ann, board))
        await see("puzzle-shared", ann, await ann.click(board, "Share"))
        await see("rated-puzzle", ann, await ann.click(board, "Next puzzle"))
        await see("given-up", ann, await ann.click(board, "Give up"))
        for _ in range(12):  # enough to be dealt nine cards
            await solve(ann, await ann.click(board, "Next puzzle"))
        await see("rated-solved", ann, board)
        await see("rated-shared", ann, await ann.click(board, "Share"))
        await see("refuted", ann, await slip(ann, await ann.click(board, "Next puzzle")))
        await see("analysis", ann, await ann.click(board, "Analyse"))
        answer = await ann.slash("solve", position="2C / 8H 2S / 2D")
        board = await slip(ann, await ann.click(answer, "Play it out"))
        board = await ann.click(board, "Analyse")
        await see("analysis-eight", ann, await ann.click(board, "8♥"))
        await see("puzzle-ratings", ann, await ann.slash("crazy8 leaderboard", level="puzzle"))
        await self._fullest_stats()

    async def _fullest_stats(self) -> None:
        ann, player = self.ann, await self.ann.record()
        totals = dict.fromkeys(CATEGORIES, Tally(1234, 1234, 123, 12, 34, Rating(1612, 50)))
        here = {category: replace(tally, wins=123) for category, tally in totals.items()}
        servers = {key: replace(own, all_time=here) for key, own in player.servers.items()}
        rivals = {friend.id: Rival(123, 123) for friend in self.friends}
        await self.scene.bot.store.commit(
            [replace(player, totals=totals, servers=servers, rivals=rivals)]
        )
        await self._pages("fullest-stats", await ann.slash("crazy8 stats"))

    async def _pages(self, name: str, page: Message) -> None:
        await self.see(name, self.ann, page)
        for number in count(2):
            if not page.buttons or list(page.buttons.values())[-1]["disabled"]:
                return
            await self.see(f"{name}-{number}", self.ann, await self.ann.click(page, "Next"))

    async def _play(
        self,
        game_id: str | None,
        seats: Sequence[tuple[Person, Message]],
        policy: Opponent = classic,
        until: int | None = None,
    ) -> int:
        """To the end of the round, or to a move. Gives the seat whose turn it is then."""
        while (game := (await self.scene.game(game_id)).game).winner is None:
            if until and len(game.history) >= until:
                break
            person, board = seats[game.turn]
            move = policy(rules.observe(game, game.turn), Random(len(game.history)))
            await person.play(board, move)
        return game.turn
