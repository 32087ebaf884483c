"""Players who keep playing, whatever becomes of the bot, and tell the ledger all of it."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from random import Random
from typing import Protocol

from rig.people import Control, NoAnswerError, Person, Seen, answer
from rig.process import until
from services.analysis.playout import unpack
from storage.errors import StoreError
from tools.benchmarks.puzzle_load import choose, warm_up
from tools.faults.ledger import Ledger
from tools.traffic import RefusalError, gather_table, next_click, with_controls

_DETOURS = {"resign": 0.03, "hint": 0.02}  # of turns; resigning brings more endings
_DOUBLE_CLICKS = 0.1
_PAUSE = 0.05  # seconds, after a refusal


class Party(Protocol):
    async def step(self) -> None:
        """One click, or the few that it takes to sit down."""


class Seat:
    """A person and their private board, which they go on clicking after a restart."""

    def __init__(self, person: Person, ledger: Ledger, rng: Random) -> None:
        self.person = person
        self.board: Seen | None = None
        self.ledger = ledger
        self._rng = rng

    def take(self, board: Seen) -> None:
        self.ledger.saw(self.person.id, with_controls(board))
        self.board = board

    def look(self) -> Seen:
        assert self.board
        self.take(self.person.look(self.board))
        return self.board

    async def click(self) -> None:
        board, rng = self.look(), self._rng
        control, choice = next_click(board, rng)
        for detour in board.enabled(*_DETOURS):
            if rng.random() < _DETOURS[detour.action]:
                control, choice = detour, None
        for ended in board.enabled("review", "ready"):
            await self.ledger.look_up(ended.arguments[0])
        self.ledger.clicked(self.person.id, control, choice)
        times = 2 if rng.random() < _DOUBLE_CLICKS else 1
        for exchange in [await self.person.click(board, control, choice) for _ in range(times)]:
            self.take(await answer(exchange))

    async def refresh(self, game_id: str) -> None:
        assert self.board
        self.take(await answer(await self.person.click(self.board, Control.of("board", game_id))))


class Solo:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat

    async def step(self) -> None:
        seat = self._seat
        if seat.board:
            await seat.click()
        else:
            seat.take(await answer(await seat.person.slash("crazy8 start")))


class Puzzler:
    """Somebody who solves one rated puzzle after another, and so ends each first try only once."""

    def __init__(self, person: Person, rng: Random) -> None:
        self.person, self._rng = person, rng
        self.dealt: set[object] = set()  # the rated puzzles that they were shown
        self.ended: set[object] = set()
        self._board: Seen | None = None

    async def step(self) -> None:
        person = self.person
        if self._board is None:
            self._board = await warm_up(person, 0, self._rng)
        board = person.look(self._board)
        control, choice = choose(board, self._rng, slips=0.1)
        board = self._board = with_controls(
            await answer(await person.click(board, control, choice))
        )
        if control.action == "next-puzzle":
            self.dealt |= {unpack(each.arguments[0]).start for each in board.all("lay")}
        elif board.all("next-puzzle"):
            self.ended.add(unpack(control.arguments[0]).start)


class _Company(ABC):
    """People in one game after another."""

    def __init__(self, *seats: Seat) -> None:
        self._seats = seats
        self._game: str | None = None

    async def step(self) -> None:
        if self._game is None:
            self._game = await self._sit_down()
            return
        boards = [(seat, seat.look()) for seat in self._seats]
        if any(board.all("rematch", "reseat") for _, board in boards):
            await self._seats[0].ledger.look_up(self._game)
            self._game = None
        elif to_act := [s for s, b in boards if b.enabled("move", "suit", "resign!", "ready")]:
            await to_act[0].click()
        else:  # some board is behind
            for seat in self._seats:
                await seat.refresh(self._game)

    @abstractmethod
    async def _sit_down(self) -> str:
        """The id of the game, once everybody has their board."""


class Match(_Company):
    """The guest accepts in the host's channel, and plays from a channel of their own."""

    async def _sit_down(self) -> str:
        host, guest = self._seats
        shown = with_controls(await answer(await host.person.slash("crazy8 challenge")))
        game_id = shown.controls[0].arguments[0]
        if shown.all("accept"):
            table = await answer(await guest.person.click(shown, shown.all("accept")[0]))
            if not table.all("hand"):
                raise RefusalError(table.text)
            shown = await answer(await host.person.click(table, table.all("hand")[0]))
        host.take(shown)
        guest.take(await answer(await guest.person.slash("crazy8 challenge")))
        return game_id


class Table(_Company):
    """With a computer, action cards, and rounds up to 100 points."""

    async def _sit_down(self) -> str:
        people, ledger = [seat.person for seat in self._seats], self._seats[0].ledger
        game_id, boards = await gather_table(people, 1, "to-100", ledger.joined)
        for seat, board in zip(self._seats, boards, strict=True):
            seat.take(board)
        return game_id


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
            except StoreError:  # the ledger's own look at a database that is away
                await asyncio.sleep(_PAUSE)
