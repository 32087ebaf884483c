"""Every kind of step, made by the real services with no Discord: three people's random evening."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta
from random import Random
from typing import Concatenate, NamedTuple, ParamSpec

from msgspec.structs import replace

from engine import rules
from engine.ai import classic
from engine.notation import parse_position
from engine.review import Review
from engine.trainer import Puzzle
from services import clock, players, posts, privacy
from services.analysis import puzzles, reviews, trainer
from services.analysis.playout import Playout
from services.club import daily
from services.games import challenges, lobbies, playing, solo, tables
from services.games.terms import CHOICES
from services.refusals import RefusedError
from services.standings import admin
from services.steps import App, Caller
from services.tournaments import weekly
from storage.errors import StoreError
from storage.records import Challenge, GameRecord, Lobby, Player, Post, Record, Server
from storage.store import Store

P = ParamSpec("P")

_SERVER = "9"
_PEOPLE = [Caller(str(number), f"player{number}", _SERVER, True) for number in (1, 2, 3)]
_POST = Post("5")
_PUZZLE = Playout(parse_position("2C / 3C 4C / 3S KS"))


class _Action(NamedTuple):
    name: str
    run: Callable[[App], Awaitable[object]]


def _offer(
    action: Callable[Concatenate[App, P], Awaitable[object]], /, *args: P.args, **kwargs: P.kwargs
) -> _Action:
    name = f"{action.__module__.rpartition('.')[2]}.{action.__name__}"
    return _Action(name, lambda app: action(app, *args, **kwargs))


class Evening:
    def __init__(self, store: Store, rng: Random, on_step: Callable[[str], object]) -> None:
        """`on_step` is given the name of each action that changed a record."""
        self._now = datetime(2026, 1, 31, 23, tzinfo=UTC)
        self._app = App(store, rng, lambda: self._now, [])
        self._on_step = on_step

    async def act(self) -> None:
        """Somebody does something that is open to them."""
        app, rng = self._app, self._app.rng
        person = rng.choice(_PEOPLE)
        with suppress(RefusedError, StoreError):
            open_to_them = await self._game_actions(person) * 3 + await self._other_actions(person)
            action, changed = rng.choice(open_to_them), list[object]()
            await action.run(app._replace(listeners=[changed.append]))
            if changed:
                self._on_step(action.name)

    async def _game_actions(self, person: Caller) -> list[_Action]:
        store, actions = self._app.store, list[_Action]()
        own = await store.get(Player, person.id) or Player(person.id, name="")
        for game_id in filter(
            None, (own.solo, own.match, own.table, own.practice, *own.recent[:1])
        ):
            if record := await store.get(GameRecord, game_id):
                actions += _after(person, record) if record.ending else self._during(person, record)
        for watched in sorted(await store.watched(), key=lambda each: each.id):
            actions += _invited(person, watched)
            if self._app.rng.random() < 0.3:
                actions.append(_offer(self.wait_out, watched))
        return actions

    async def _other_actions(self, person: Caller) -> list[_Action]:
        rng, today = self._app.rng, self._now.date()
        other = rng.choice(_PEOPLE).id
        server = await self._app.store.get(Server, _SERVER) or Server(_SERVER)
        choices = rng.sample([c for c in CHOICES.values() if c.rule != "clock"], 3)
        return [
            _offer(solo.start, person),
            _offer(challenges.issue, person, rng.choice([other, None]), None, _POST),
            _offer(lobbies.open_lobby, person, choices, _POST),
            _offer(puzzles.note_attempt, person, today, slipped=False, solved=True),
            _offer(puzzles.share, person, today, shared=True),
            _offer(trainer.begin, person, Puzzle(_PUZZLE.start, 1500)),
            _offer(trainer.note_move, person, _PUZZLE, slipped=False, solved=True),
            _offer(daily.turn_on, person, _POST),
            _offer(weekly.arrange, person, _POST, weekly.Plan(4, time(20), 15, "plain")),
            _offer(players.set_words_mode, person, rng.random() < 0.5),
            _offer(admin.reset, person, server.season),
            _offer(admin.remove, person, other, bar=True),
            *(_offer(admin.let_back, person, tag) for tag in server.barred),
            _offer(privacy.erase, person.id),
        ]

    def _during(self, person: Caller, record: GameRecord) -> list[_Action]:
        actions: list[_Action] = [_offer(self.move, record)] * 3
        if record.mode == "table":
            return [
                *actions,
                _offer(tables.ready, person, record.id, record.round),
                self._app.rng.choice(
                    [
                        _offer(tables.leave, person, record.id),
                        _offer(tables.remove, person, record.id, record.people[-1]),
                        _offer(tables.close, person, record.id),
                    ]
                ),
            ]
        if record.mode == "match":
            actions.append(_offer(self.claim, person, record))
        else:
            actions.append(_offer(solo.hint, person, record.id, record.turn_number))
        return [*actions, _offer(playing.resign, person, record.id)]

    async def move(self, app: App, record: GameRecord) -> None:
        """Half the time the round is first wound on to its last turn, so that rounds do end."""
        if app.rng.random() < 0.5 and playing.waiting_for(record):
            record = _wound_on(record, app.rng)
            await app.store.commit([record])
        if mover := playing.waiting_for(record):
            game, caller = record.game, _PEOPLE[int(mover) - 1]
            chosen = classic(rules.observe(game, game.turn), app.rng)
            await playing.move(app, caller, record.id, record.turn_number, chosen)

    async def claim(self, app: App, person: Caller, record: GameRecord) -> None:
        """Once the other player has been reminded, and their time is up."""
        while record.clock != "overdue" and record.watched:
            await self.wait_out(app, record)
            record = await app.store.get(GameRecord, record.id) or replace(record, deadline=None)
        await playing.claim(app, person, record.id)

    async def wait_out(self, app: App, record: Record) -> None:
        self._now = max(self._now, clock.due(record, self._now) or self._now) + timedelta(seconds=1)
        await clock.run_due(
            app, record.key, clock.UNKNOWN_OUTAGE if app.rng.random() < 0.2 else None
        )


def _invited(person: Caller, record: Record) -> list[_Action]:
    note: _Action = _offer(posts.note_post, record.id, replace(_POST, message="6"))
    if isinstance(record, Challenge):
        declining = person.id == record.invited
        return [
            note,
            *[_offer(challenges.accept, person, record.id)] * 2,
            _offer(challenges.withdraw, person, record.id, decline=declining),
        ]
    if not isinstance(record, Lobby):
        return [_offer(posts.note_ping, record.id, "7")]
    if person.id not in record.people:
        return [note, *[_offer(tables.join, person, record.id)] * 2]
    return [
        _offer(lobbies.leave, person, record.id),
        _offer(lobbies.set_computers, person, record.id, 2),
        _offer(lobbies.choose, person, record.id, [CHOICES["to-100"]]),
        *[_offer(lobbies.start, person, record.id)] * 3,
    ]


def _after(person: Caller, record: GameRecord) -> list[_Action]:
    if record.mode in ("solo", "practice"):
        return [
            _offer(solo.share, person, record.id, shared=True),
            _offer(reviews.try_again, person, record.id, 0),
            _offer(reviews.note_accuracy, person, record, Review((), (), 1, 0, 0)),
        ]
    rematch = lobbies.rematch if record.mode == "table" else challenges.rematch
    return [_offer(rematch, person, record.id, _POST)]


def _wound_on(record: GameRecord, rng: Random) -> GameRecord:
    game = last = record.game
    while game.winner is None:
        if record.seats[game.turn].attended:
            last = game
        game = rules.apply(game, classic(rules.observe(game, game.turn), rng))
    return replace(record, moves=" ".join(str(event.move) for event in last.history))
