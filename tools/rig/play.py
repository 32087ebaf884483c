"""Players who keep playing, whatever becomes of the bot, and tell the ledger all of it."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from random import Random
from typing import Protocol

from tools.rig.ledger import Ledger
from tools.rig.people import Control, NoAnswerError, Person, Seen, answer
from tools.rig.process import until

_RESIGNING = 0.03  # of turns; it brings more endings, which are the steps that span records
_DOUBLE_CLICKS = 0.1
_PAUSE = 0.05  # seconds, after a refusal


class RefusalError(Exception):
    """The answer was words, and no message to go on with."""


class Party(Protocol):
    async def step(self) -> None:
        """One click, or the few that it takes to sit down."""


def next_click(board: Seen, rng: Random) -> tuple[Control, str | None]:
    """Go on with the game: answer a question, lay any card that fits, or else draw."""
    for actions in ("suit", "resign!", "again"), ("card",), ("move",), ("board",):
        if controls := board.enabled(*actions):
            control = rng.choice(controls)
            return control, rng.choice(control.choices) if control.choices else None
    raise RefusalError(board.text)


class Seat:
    """A person and their private board, which they go on clicking after a restart."""

    def __init__(self, person: Person, ledger: Ledger, rng: Random) -> None:
        self.person = person
        self.board: Seen | None = None
        self._ledger = ledger
        self._rng = rng

    def take(self, board: Seen) -> None:
        if not board.controls:
            raise RefusalError(board.text)
        self._ledger.saw(self.person.id, board)
        self.board = board

    def look(self) -> Seen:
        assert self.board
        self.take(self.person.look(self.board))
        return self.board

    async def click(self) -> None:
        board, rng = self.look(), self._rng
        control, choice = next_click(board, rng)
        if board.enabled("resign") and rng.random() < _RESIGNING:
            control, choice = board.enabled("resign")[0], None
        self._ledger.clicked(self.person.id, control, choice)
        times = 2 if rng.random() < _DOUBLE_CLICKS else 1
        for exchange in [await self.person.click(board, control, choice) for _ in range(times)]:
            self.take(await answer(exchange))


class Solo:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat

    async def step(self) -> None:
        seat = self._seat
        if seat.board:
            await seat.click()
        else:
            seat.take(await answer(await seat.person.slash("crazy8 start")))


class Match:
    """The guest accepts in the host's channel, and plays from a channel of their own."""

    def __init__(self, host: Seat, guest: Seat) -> None:
        self._seats = host, guest
        self._seated = False

    async def step(self) -> None:
        if not self._seated:
            await self._sit_down()
            return
        boards = [seat.look() for seat in self._seats]
        if any(board.all("review") for board in boards):
            self._seated = False
            return
        to_move = [
            seat
            for seat, board in zip(self._seats, boards, strict=True)
            if board.enabled("move", "suit", "resign!")
        ]
        # If neither board offers a move, one of them is behind, and both press Refresh.
        for seat in to_move or self._seats:
            if not seat.look().all("review"):
                await seat.click()

    async def _sit_down(self) -> None:
        host, guest = self._seats
        shown = await answer(await host.person.slash("crazy8 challenge"))
        if shown.all("accept"):
            table = await answer(await guest.person.click(shown, shown.all("accept")[0]))
            if not table.all("hand"):
                raise RefusalError(table.text)
            shown = await answer(await host.person.click(table, table.all("hand")[0]))
        host.take(shown)
        guest.take(await answer(await guest.person.slash("crazy8 challenge")))
        # A resignation that was still under way may have ended the match in between.
        self._seated = not guest.look().all("accept")


class Crowd:
    def __init__(self, parties: Iterable[Party]) -> None:
        self.steps = 0
        self.refusals: list[str] = []
        self.unanswered = 0
        self._parties = list(parties)
        self._going = False

    @asynccontextmanager
    async def playing(self, *, finish: bool) -> AsyncIterator[None]:
        """Everybody plays during the block. With `finish`, they then wait for their answers."""
        self._going = True
        tasks = [asyncio.create_task(self._keep_playing(party)) for party in self._parties]
        try:
            yield
            self._going = False
            if finish:
                await asyncio.wait(tasks)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        for task in tasks:
            if not task.cancelled():
                task.result()

    async def take_steps(self, count: int) -> None:
        """Wait, while they play, until they have got this much further."""
        goal = self.steps + count
        await until(lambda: self.steps >= goal, "play to go on", seconds=60 + count / 10)

    async def _keep_playing(self, party: Party) -> None:
        while self._going:
            try:
                await party.step()
                self.steps += 1
            except NoAnswerError:
                self.unanswered += 1
            except RefusalError as refusal:
                self.refusals.append(str(refusal))
                await asyncio.sleep(_PAUSE)
