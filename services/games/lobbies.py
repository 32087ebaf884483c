"""Gathering a table, up to the deal."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from msgspec.structs import replace

from engine.levels import DEFAULT_LEVEL
from engine.rule_sets import OWN, RuleSet
from engine.rules import SEATS
from services.games import playing, turns
from services.games.terms import Choice, chosen_terms
from services.players import load_player
from services.refusals import Refusal, RefusedError
from services.steps import Caller, Closed, Step, atomic, new_id
from storage.modes import Feature
from storage.records import GameRecord, Lobby, Player, Post, Seat, Terms

COMPUTER = Seat(level=DEFAULT_LEVEL)

# In a quick game, and in a slow one.
_IDLE = timedelta(minutes=10), timedelta(days=1)
_HOSTS_TIME = timedelta(minutes=1), timedelta(hours=1)  # to answer a call


class Waiting(NamedTuple):
    """Somebody other than the host has pressed Start, and must give the host time to answer."""

    lobby: Lobby
    ping: bool  # whether the host has yet to be called


@atomic
async def current_table(
    step: Step, caller: Caller, *, choosing_in: str | None
) -> Lobby | GameRecord | None:
    """The one to bring back. Choosing terms in a channel asks for another than a slow one."""
    player = await load_player(step, caller)
    tables = [
        each
        for each in await playing.ongoing(step, player, [player.table, *player.slow_games])
        if isinstance(each, Lobby) or each.has(Feature.LOBBY)
        if not (choosing_in and each.makes_way)
        or (is_hosted_lobby(each, caller.id) and each.post and each.post.channel == choosing_in)
    ]
    found = playing.most_urgent(tables, caller.id)
    if isinstance(found, GameRecord):
        return (await playing.seated(step, caller, found.id))[0]
    return found and note_presence(step, found, caller.id)


def is_hosted_lobby(table: Lobby | GameRecord, player: str) -> bool:
    return isinstance(table, Lobby) and table.people[0] == player


@atomic
async def open_lobby(step: Step, caller: Caller, choices: Sequence[Choice], post: Post) -> Lobby:
    """With the host's last rules, as changed by `choices`."""
    player = await free_player(step, caller)
    rules = chosen_terms(player.table_rules, choices, post, player.own_rules)
    lobby = _new(step, caller, [Seat(caller.id, caller.name)], rules, post)
    step.save(replace(player, table=lobby.id, table_rules=rules))
    return lobby


@atomic
async def rematch(
    step: Step, caller: Caller, game_id: str, post: Post
) -> tuple[Lobby | GameRecord, bool]:
    """A lobby with the same seats and rules, which the caller hosts, and whether it is new."""
    record = await playing.find(step, game_id)
    if not may_ask_for_a_rematch(record, caller.id):
        await playing.seated(step, caller, game_id, Feature.LOBBY)  # it says why not, if it can
        raise RefusedError(Refusal.NOT_OVER)
    own = [seat.player for seat in record.seats].index(caller.id)
    if offered := await step.readable(Lobby, record.rematch):
        return await join(step, caller, offered), False
    if begun := await playing.in_progress(step, caller.id, record.rematch):
        return begun, False
    seats, players = [Seat(caller.id, caller.name)], [await free_player(step, caller)]
    superseded = await step.readable(GameRecord, record.rematch)  # its people have moved on
    for seat in record.seats[own + 1 :] + record.seats[:own]:
        if seat.level:
            seats.append(COMPUTER)
        elif seat.attended and not superseded:
            player = await step.readable(Player, seat.player)
            if player and (player := await playing.freed(step, player, player.table)):
                seats.append(Seat(seat.player, seat.name, unasked=True))
                players.append(player)
    lobby = _new(step, caller, seats, chosen_terms(record.rules, [], post), post)
    lobby = step.save(replace(lobby, removed=record.removed))
    for player in players:
        step.save(replace(player, table=lobby.id))
    step.save(replace(record, rematch=lobby.id))
    return lobby, True


def may_ask_for_a_rematch(record: GameRecord, player: str) -> bool:
    """Anybody who played at the table may, even if they left it or closed it."""
    played = any(seat.player == player for seat in record.seats) and not record.bars(player)
    return played and record.has(Feature.LOBBY) and record.ending is not None


@atomic
async def leave(step: Step, caller: Caller, lobby_id: str) -> Lobby | Closed:
    return unseat(step, await joined(step, caller, lobby_id), caller.id)


@atomic
async def set_computers(step: Step, caller: Caller, lobby_id: str, wanted: int) -> Lobby:
    """A number rather than one more or fewer, so that a repeated click changes nothing."""
    lobby = await _hosted(step, caller, lobby_id)
    if len(lobby.people) + wanted > lobby.rules.rule_set.most_seats:
        raise RefusedError(Refusal.TABLE_FULL)
    computers = [number for number, seat in enumerate(lobby.seats) if seat.level]
    seats = [seat for number, seat in enumerate(lobby.seats) if number not in computers[wanted:]]
    return _save(step, replace(lobby, seats=(*seats, *[COMPUTER] * (wanted - len(computers)))))


@atomic
async def choose(step: Step, caller: Caller, lobby_id: str, choices: Sequence[Choice]) -> Lobby:
    lobby = await _hosted(step, caller, lobby_id)
    player = await load_player(step, caller)
    rules = chosen_terms(lobby.rules, choices, lobby.post, player.own_rules)
    if len(lobby.seats) > (most := rules.rule_set.most_seats):
        raise RefusedError(
            Refusal.TOO_MANY, rules=rules.rule_set.name, most=most, count=len(lobby.seats)
        )
    # Not a set that came with somebody else's rematch, unless they have now worked on it.
    drafted = any(isinstance(choice.value, RuleSet) for choice in choices)
    if drafted or (rules.rule_set.name == OWN and lobby.rules.rule_set == player.own_rules):
        player = replace(player, own_rules=rules.rule_set)
    step.save(replace(player, table_rules=rules))
    return _save(step, replace(lobby, rules=rules))


@atomic
async def start(step: Step, caller: Caller, lobby_id: str) -> GameRecord | Waiting:
    if begun := await playing.in_progress(step, caller.id, lobby_id):
        return begun
    lobby = await joined(step, caller, lobby_id)
    if len(lobby.seats) < min(SEATS):
        raise RefusedError(Refusal.TOO_FEW)
    if caller.id != lobby.people[0]:
        if lobby.open_at is None:
            allowed = _HOSTS_TIME[lobby.rules.is_slow]
            return Waiting(_save(step, replace(lobby, open_at=step.now + allowed)), ping=True)
        if step.now < lobby.open_at:
            return Waiting(lobby, ping=False)
        lobby = _taken_over(lobby, caller.id)
    return await turns.deal(step, lobby, "table", None)


def note_presence(step: Step, lobby: Lobby, player: str) -> Lobby:
    """Somebody who presses anything has turned up, and a host who does has answered the call."""
    seats = tuple(replace(s, unasked=False) if s.player == player else s for s in lobby.seats)
    noted = replace(
        lobby, seats=seats, open_at=None if player == lobby.people[0] else lobby.open_at
    )
    return lobby if noted == lobby else _save(step, noted)


def _taken_over(lobby: Lobby, player: str) -> Lobby:
    """They become the host. The absent one is dealt in, but loses nothing by never coming."""
    absent, own = lobby.seat_of(lobby.people[0]), lobby.seat_of(player)
    assert absent is not None
    seats = turns.with_seat(lobby, absent, unasked=True).seats
    return replace(lobby, seats=seats[own:] + seats[:own])


async def find(step: Step, lobby_id: str) -> Lobby:
    lobby = await step.get(Lobby, lobby_id)
    if lobby is None:
        begun = await step.get(GameRecord, lobby_id)
        raise RefusedError(Refusal.ALREADY_STARTED if begun else Refusal.LOBBY_GONE)
    return lobby


def unseat(step: Step, lobby: Lobby, player: str) -> Lobby | Closed:
    rest = lobby.without(player)
    return _save(step, rest) if rest else step.close(replace(lobby, seats=()), "cancelled")


async def join(step: Step, caller: Caller, lobby: Lobby) -> Lobby:
    if caller.id in lobby.people:
        return note_presence(step, lobby, caller.id)
    if lobby.bars(caller.id):
        raise RefusedError(Refusal.REMOVED)
    player = await free_player(step, caller)
    if len(lobby.seats) >= lobby.rules.rule_set.most_seats:
        raise RefusedError(Refusal.TABLE_FULL)
    step.save(replace(player, table=lobby.id))
    return _save(step, replace(lobby, seats=(*lobby.seats, Seat(caller.id, caller.name))))


async def joined(step: Step, caller: Caller, lobby_id: str) -> Lobby:
    lobby = await find(step, lobby_id)
    if caller.id not in lobby.people:
        raise RefusedError(Refusal.NOT_JOINED)
    return note_presence(step, lobby, caller.id)


async def _hosted(step: Step, caller: Caller, lobby_id: str) -> Lobby:
    lobby = await joined(step, caller, lobby_id)
    if caller.id != lobby.people[0]:
        raise RefusedError(Refusal.NOT_HOST)
    return lobby


async def free_player(step: Step, caller: Caller) -> Player:
    player = await load_player(step, caller)
    if free := await playing.freed(step, player, player.table):
        return free
    raise RefusedError(Refusal.AT_ANOTHER_TABLE)


def _new(step: Step, caller: Caller, seats: list[Seat], rules: Terms, post: Post) -> Lobby:
    lobby = Lobby(
        new_id(), rules=rules, seats=tuple(seats), server=caller.server, post=post, expires=step.now
    )
    return _save(step, lobby)


def _save(step: Step, lobby: Lobby) -> Lobby:
    return step.save(replace(lobby, expires=step.now + _IDLE[lobby.makes_way]))
