"""The ledger accepts what the real services store, and finds each way of spoiling it."""

import asyncio
from copy import deepcopy
from datetime import UTC, datetime
from random import Random

import pytest
from msgspec.structs import replace

from engine import rules
from engine.ai import classic
from engine.cards import DECK, Play, format_cards
from rig.people import Control, Seen
from services.games import challenges, lobbies, playing, solo, tables
from services.games.terms import CHOICES
from services.steps import App, Caller
from storage.errors import UnreadableError
from storage.json.store import JsonStore
from storage.records import GameRecord, Player, Post
from storage.store import opened
from tools.faults.ledger import Ledger
from tools.faults.planted import FIGURES, doubled

PEOPLE = {name: Caller(name, name, "9") for name in "12"}
ANN, BOB = PEOPLE.values()


class Listed(list):
    async def records(self):
        for record in self:
            yield record


async def play_out(app, ledger, stored, record):
    while True:
        game, turn = record.game, record.turn_number
        if mover := playing.waiting_for(record):
            hand = [Control.of("card", record.id, turn, card) for card in game.hands[game.turn]]
            ledger.saw(mover, Seen({}, "", [Control.of("move", record.id, turn, "draw"), *hand], 0))
            move = classic(rules.observe(game, game.turn), app.rng)
            if isinstance(move, Play):
                suit = None if move.named is None else move.named.word
                ledger.clicked(mover, Control.of("card", record.id, turn, move.card), suit)
            else:
                ledger.clicked(mover, Control.of("move", record.id, turn, move.value), None)
            record = await playing.move(app, PEOPLE[mover], record.id, turn, move)
            continue
        stored[:] = [record]
        await ledger.look_up(record.id)
        if record.ending:
            return record
        for person in PEOPLE.values():
            record = await tables.ready(app, person, record.id, record.round)


async def evening(directory):
    stored = Listed()
    ledger = Ledger(stored)
    async with opened(JsonStore(directory)) as store:
        app = App(store, Random(1), lambda: datetime.now(UTC), [])
        won = False
        while not won:
            record = (await solo.start(app, ANN)).record
            record, _ = await solo.hint(app, ANN, record.id, 0)
            won = (await play_out(app, ledger, stored, record)).ending.winner == 0
        issued = await challenges.issue(app, ANN, None, None, Post("5"))
        accepted = await challenges.accept(app, BOB, issued.challenge.id)
        await play_out(app, ledger, stored, accepted.match)
        lobby = await lobbies.open_lobby(app, ANN, [CHOICES["to-100"]], Post("5"))
        await tables.join(app, BOB, lobby.id)
        await lobbies.set_computers(app, ANN, lobby.id, 3)
        await play_out(app, ledger, stored, await lobbies.start(app, ANN, lobby.id))
        stored[:] = [record async for record in store.records()]
    return ledger, stored


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        return runner.run(evening(tmp_path_factory.mktemp("data")))


@pytest.fixture
def faults(played):
    async def after(spoil):
        ledger, stored = deepcopy(played)
        stored[:] = filter(None, map(spoil, stored))
        await ledger.audit()
        return {fault.kind for fault in ledger.faults}

    return after


def in_the_match(spoil):
    return lambda r: spoil(r) if isinstance(r, GameRecord) and r.mode == "match" else r


async def test_it_accepts_what_was_played(faults):
    assert await faults(lambda record: record) == set()


@pytest.mark.parametrize("figure", sorted(FIGURES.keys() - {"puzzles"}))  # `crash` counts those
async def test_it_finds_any_figure_doubled(faults, figure):
    assert await faults(lambda record: doubled(None, record, figure)) == {"doubled"}


@pytest.mark.parametrize(
    ("spoil", "found"),
    [
        (in_the_match(lambda game: None), "lost"),
        (in_the_match(lambda game: replace(game, moves="")), "lost"),
        (in_the_match(lambda game: replace(game, ending=None)), "lost"),
        (in_the_match(lambda game: replace(game, cards=format_cards(DECK), moves="")), "lost"),
        (in_the_match(lambda game: replace(game, moves="draw")), "doubled"),
        (in_the_match(lambda game: replace(game, moves="pass")), "unreadable"),
        (in_the_match(lambda game: UnreadableError("cut short")), "unreadable"),
        (lambda record: None if record.key == (Player, BOB.id) else record, "lost"),
    ],
)
async def test_it_finds_each_kind_of_damage(faults, spoil, found):
    assert found in await faults(spoil)


async def test_a_game_may_go_once_its_players_have_finished_ten_more(faults):
    def busy_since(record):
        return replace(record, recent=tuple("0123456789")) if isinstance(record, Player) else None

    assert await faults(busy_since) == set()
