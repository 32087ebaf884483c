"""One tournament after another, played so that its delicate moments come often and together."""

import asyncio
import re
from collections.abc import Callable, Coroutine, Iterable
from random import Random
from typing import Any, Literal, NamedTuple, TypeAlias

from simcord.backend.models import Channel

from rig.loopback import Loopback
from rig.people import Control, Person, Seen, answer, read_message
from rig.process import until
from tools.faults.tournament_ledger import TournamentLedger
from tools.traffic import next_click, with_controls

# In the order in which a tournament meets them.
Moment: TypeAlias = Literal["joining", "starting", "finishing", "dealing", "bell", "podium"]

_PEOPLE = 9  # two tables, and one who has to wait
_GAMES = 4  # that are dealt before the bell
_SECOND_PRESSES = 0.3
_PAUSE = 0.02  # seconds, for the boards to be redrawn
_OWN_GAIN = re.compile(r"\*\*You\*\*.*\+(\d+) point")


class _Entrant:
    def __init__(self, person: Person, ledger: TournamentLedger) -> None:
        self.person = person
        self.board: Seen | None = None
        self.far_message: Seen | None = None  # a click on it reaches the other process
        self._ledger = ledger
        self._game: str | None = None  # the latest that their board has shown

    async def join(self, post: Seen, control: Control) -> None:
        self.board = with_controls(await answer(await self.person.click(post, control)))
        self._ledger.entrants[control.arguments[0]].add(self.person.id)

    async def look(self) -> Seen:
        assert self.board
        self.board = self.person.look(self.board)
        self._game = self.board.game or self._game
        await self._note(self.board, self._game)
        return self.board

    async def press(self, control: Control, choice: str | None = None, far: bool = False) -> None:
        message = (far and self.far_message) or self.board
        assert message
        self._ledger.clicked(self.person.id, control, choice)
        shown = await answer(await self.person.click(message, control, choice))
        await self._note(shown, control.arguments[0] if control.action == "card" else None)

    async def _note(self, board: Seen, game: str | None) -> None:
        self._ledger.saw(self.person.id, board)
        if game and (gain := _OWN_GAIN.search(board.text)):
            won = "You win!" in board.text
            await self._ledger.saw_result(self.person.id, game, int(gain[1]), won)


class _Move(NamedTuple):
    entrant: _Entrant
    control: Control
    choice: str | None
    is_last: bool


class Arena:
    """A `Party`. Each step goes by what the messages show, so a kill may cut any of them short."""

    def __init__(
        self, discord: Loopback, channels: list[Channel], ledger: TournamentLedger, rng: Random
    ) -> None:
        """It is played in the first channel. A second must be on another process's shard."""
        self.on_moment: Callable[[Moment], None] = lambda _: None
        self.awaits_answers = False
        self.finished_together = 0
        home, *self._elsewhere = channels
        self._organiser = Person(discord, home)
        self._entrants = [_Entrant(Person(discord, home), ledger) for _ in range(_PEOPLE)]
        self._ledger, self._rng = ledger, rng
        self._posts: dict[str, Seen] = {}  # by tournament
        self._id: str | None = None
        self._phase = "open"
        self._games: set[str] = set()
        discord.on_message = self._on_message

    async def step(self) -> None:
        if self._id is None:
            await self._open()
            return
        post, enter = self._posts[self._id], Control.of("enter", self._id)
        if outside := [each for each in self._entrants if each.board is None]:
            await self._at("joining", (each.join(post, enter) for each in outside))
        elif self._phase == "open":
            await self._at("starting", [self._organise(post, Control.of("begin", self._id))])
            self._phase = "running"
        elif self._phase == "running" and len(self._games) >= _GAMES:
            bell = Control.of("end!", self._id, "running")
            await self._at("bell", [self._organise(post, bell)])
            self._phase = "finishing"
        else:
            await self._play(self._id)

    async def _open(self) -> None:
        for entrant in self._entrants:
            entrant.board = None
            for channel in self._elsewhere:
                asked = await entrant.person.also_in(channel).slash("crazy8 help")
                entrant.far_message = await answer(asked)
        shown = with_controls(await answer(await self._organiser.slash("crazy8 tournament")))
        opened = shown.controls[0].arguments[0]
        await until(lambda: opened in self._posts, "the tournament's post")
        self._id, self._phase, self._games = opened, "open", set()

    async def _organise(self, post: Seen, control: Control) -> None:
        await answer(await self._organiser.click(post, control))

    async def _play(self, tournament: str) -> None:
        """A table that is at its last card waits for the other to get there too."""
        boards = {entrant: await entrant.look() for entrant in self._entrants}
        games = {board.game for board in boards.values() if board.game}
        self._games |= games
        moves = [
            self._move(e, board) for e, board in boards.items() if board.enabled("move", "suit")
        ]
        if earlier := [move for move in moves if not move.is_last]:
            await asyncio.gather(*(m.entrant.press(m.control, m.choice) for m in earlier))
        elif moves and games == {move.control.arguments[0] for move in moves}:
            last = (m.entrant.press(m.control, m.choice, far=n > 0) for n, m in enumerate(moves))
            await self._at("finishing" if self._phase == "running" else "podium", last)
            self.finished_together += len(games) > 1
        elif not games and self._ledger.podiums[tournament]:
            self._id = None
        elif not games and self._phase == "running":
            twice = [each for each in boards if self._rng.random() < _SECOND_PRESSES]
            enter = Control.of("enter", tournament)
            presses = [each.press(enter) for each in boards]
            await self._at("dealing", presses + [each.press(enter, far=True) for each in twice])
        else:  # some board is behind, or the podium is yet to come
            await asyncio.gather(*(self._catch_up(*each) for each in boards.items()))
        await asyncio.sleep(0 if earlier else _PAUSE)

    def _move(self, entrant: _Entrant, board: Seen) -> _Move:
        control, choice = next_click(board, self._rng)
        is_last = control.action == "card" and len(board.all("card")) == 1
        return _Move(entrant, control, choice, is_last)

    async def _catch_up(self, entrant: _Entrant, board: Seen) -> None:
        if board.game:
            await entrant.press(Control.of("board", board.game))
        elif board.controls:
            await entrant.press(Control.of("entry", self._id))

    async def _at(self, moment: Moment, presses: Iterable[Coroutine[Any, Any, None]]) -> None:
        self.awaits_answers = True
        self.on_moment(moment)
        await asyncio.gather(*presses)
        self.awaits_answers = False

    def _on_message(self, payload: dict[str, Any]) -> None:
        message = read_message(payload)
        if not message.is_private:
            for control in message.all("organise"):
                self._posts[control.arguments[0]] = message
            for control in message.all("weekly"):
                self._ledger.podiums[control.arguments[0]].add(payload["id"])
