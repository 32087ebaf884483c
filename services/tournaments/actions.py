"""What players and organisers do to a tournament."""

from collections.abc import Collection, Mapping
from datetime import datetime, time, timedelta

from msgspec.structs import replace

from engine.rules import SEATS
from services.games import playing, tables
from services.games.terms import TOURNAMENT_CLOCK, named_set
from services.players import load_player
from services.refusals import Refusal, RefusedError
from services.servers import server_of
from services.steps import Caller, Step, atomic, new_id
from services.times import next_weekday
from services.tournaments import progress
from services.tournaments.seating import TABLE_SIZE
from storage.records import Entrant, Phase, Player, Post, Server, Summons, Terms, Tournament, tag

LENGTHS, DEFAULT_LENGTH = (15, 30, 60), 30  # minutes
MOST_ENTRANTS = 200
MOST_BOOKINGS = 3  # by one organiser in one server

_TOKENS_REACH = timedelta(minutes=10)
_SAME_TIME = timedelta(minutes=10)
_GATHERING = timedelta(hours=1)  # for which one that waits for Start has its channel to itself
_IDLE = timedelta(days=1)  # after which one that nobody starts lapses


@atomic
async def open_tournament(
    step: Step, caller: Caller, post: Post, rules: str, minutes: int, wait: timedelta | None
) -> tuple[Tournament, bool]:
    """A new tournament, or the channel's own for that time, and whether it is new."""
    if caller.server is None:
        raise RefusedError(Refusal.TOURNAMENT_NEEDS_SERVER)
    server, starts = await server_of(step, caller), None if wait is None else step.now + wait
    others = await _unfinished(step, server)
    for other in others:
        if other.post.channel == post.channel and _is_on_at(other, starts or step.now):
            return other, False
    if sum(other.organiser == caller.id for other in others) >= MOST_BOOKINGS:
        raise RefusedError(Refusal.TOO_MANY_BOOKINGS, most=MOST_BOOKINGS)
    _check_reach(step, post, starts)
    terms = await terms_for(step, caller, rules)
    return await create(step, server, post, caller.id, terms, minutes, starts), True


async def create(
    step: Step,
    server: Server,
    post: Post,
    organiser: str | None,
    rules: Terms,
    minutes: int,
    starts: datetime | None,
) -> Tournament:
    tournament = Tournament(
        new_id(),
        server=server.id,
        post=post,
        organiser=organiser,
        rules=rules,
        minutes=minutes,
        starts=None,
        until=step.now + _IDLE,
        opened=step.now,
        seen=step.now,
    )
    if starts:
        tournament = progress.booked(step, tournament, starts)
    listed = *(each.id for each in await _unfinished(step, server)), tournament.id
    step.save(replace(server, tournaments=listed))
    return step.save(progress.advanced(step, tournament))


async def terms_for(step: Step, caller: Caller, name: str) -> Terms:
    player = await step.readable(Player, caller.id)
    rule_set = named_set(name, player.own_rules if player else None)
    if rule_set.most_seats < TABLE_SIZE:
        raise RefusedError(Refusal.TOO_FEW_SEATS, most=rule_set.most_seats, count=TABLE_SIZE)
    return Terms(rule_set, clock=TOURNAMENT_CLOCK)


@atomic
async def look_up(step: Step, tournament_id: str) -> Tournament:
    return await _find(step, tournament_id)


@atomic
async def enter(step: Step, caller: Caller, tournament_id: str) -> Tournament:
    """Join, come back or ask for the next game. Somebody who has a seat keeps that one."""
    tournament = await _current(step, tournament_id)
    entrant = tournament.entrant(caller.id)
    if entrant and await playing.in_progress(step, caller.id, entrant.game):
        await playing.seated(step, caller, str(entrant.game))
        tournament = tournament.with_entrant(replace(entrant, summons=None))
    elif tournament.phase in ("open", "running"):
        # It refuses if their games could not be counted. The record is where a deal is noted.
        if not (player := await load_player(step, caller)).revision:
            step.save(player)
        tournament = _queued(step, caller, tournament if entrant else _joined(caller, tournament))
    elif entrant is None:
        raise RefusedError(Refusal.TOURNAMENT_OVER)
    return await progress.save(step, await progress.dealt(step, tournament))


@atomic
async def pause(step: Step, caller: Caller, tournament_id: str) -> Tournament:
    """Before the start, it takes them off the list. Once they are seated, it comes too late."""
    tournament = await _current(step, tournament_id)
    entrant = tournament.entrant(caller.id)
    if entrant and tournament.phase == "open":
        withdrawn = _with_tag(tournament, tournament.withdrawn, caller.id)
        tournament = replace(tournament.without_entrant(caller.id), withdrawn=withdrawn)
    elif entrant and entrant.queued:
        tournament = tournament.with_entrant(replace(entrant, queued=None, paused=True))
    return await progress.save(step, tournament)


@atomic
async def start(step: Step, caller: Caller, tournament_id: str) -> Tournament:
    tournament = await _managed(step, caller, tournament_id)
    if tournament.phase == "open":
        if len(tournament.entrants) < min(SEATS):
            raise RefusedError(Refusal.TOO_FEW_ENTRANTS)
        if tournament.entrant(caller.id):  # they have just pressed something
            tournament = _queued(step, caller, tournament)
        tournament = await progress.dealt(step, progress.started(step, tournament))
    return await progress.save(step, tournament)


@atomic
async def move(
    step: Step, caller: Caller, tournament_id: str, weekday: int, at: time
) -> Tournament:
    """To the next such day and time in the server's zone. Those who have joined stay in."""
    tournament = await _managed(step, caller, tournament_id)
    if tournament.phase != "open":
        raise RefusedError(Refusal.TOURNAMENT_BEGUN)
    starts = next_weekday(weekday, at, (await server_of(step, caller)).time_zone, step.now)
    _check_reach(step, tournament.post, starts)
    return await progress.save(step, progress.booked(step, tournament, starts))


@atomic
async def managed(step: Step, caller: Caller, tournament_id: str) -> Tournament:
    return await _managed(step, caller, tournament_id)


@atomic
async def removable(step: Step, caller: Caller, tournament_id: str, player: str) -> Tournament:
    return await _removable(step, caller, tournament_id, player)


@atomic
async def remove(step: Step, caller: Caller, tournament_id: str, player: str) -> None:
    """Their points go, and a computer takes their seat."""
    tournament = await _removable(step, caller, tournament_id, player)
    entrant = tournament.entrant(player)
    if entrant:
        tournament = _intervening(caller, tournament.without_entrant(player))
    removed = _with_tag(tournament, tournament.removed, player)
    await progress.save(step, replace(tournament, removed=removed))
    if entrant and (game := await playing.in_progress(step, player, entrant.game)):
        await tables.unseat(step, caller, game, player)


@atomic
async def end(step: Step, caller: Caller, tournament_id: str, phase: Phase) -> Tournament:
    """Cancel it, ring the bell, or stop waiting for the last games: whichever `phase` asked."""
    tournament = await _managed(step, caller, tournament_id)
    if tournament.phase == phase == "open":
        tournament = progress.cancelled(step, tournament)
    elif tournament.phase == phase == "running":
        tournament = progress.after_the_bell(step, _cut_short(caller, tournament))
    elif tournament.phase == phase == "finishing":
        tournament = await progress.concluded(step, _cut_short(caller, tournament))
    return await progress.save(step, tournament)


@atomic
async def note_summoned(
    step: Step, tournament_id: str, players: Collection[str], calls: Mapping[str, Summons]
) -> None:
    await step.lock((Tournament, tournament_id))
    if tournament := await step.get(Tournament, tournament_id):
        entrants = (
            replace(each, summons=None, summoned=step.now) if each.player in players else each
            for each in tournament.entrants
        )
        step.save(
            replace(tournament, entrants=tuple(entrants), calls={**tournament.calls, **calls})
        )


def _cut_short(caller: Caller, tournament: Tournament) -> Tournament:
    return replace(_intervening(caller, tournament), cut_short=True)


def _intervening(caller: Caller, tournament: Tournament) -> Tournament:
    """It holds even if they only join afterwards. Before the start there is nothing to gain."""
    if tournament.phase == "open":
        return tournament
    return replace(tournament, intervened=_with_tag(tournament, tournament.intervened, caller.id))


def _with_tag(tournament: Tournament, tags: tuple[str, ...], player: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*tags, tag(tournament.id, player)]))


async def _removable(step: Step, caller: Caller, tournament_id: str, player: str) -> Tournament:
    """Somebody who has left can still be removed, or leaving first would dodge it."""
    tournament = await _managed(step, caller, tournament_id)
    tables.check_removal(caller, player)
    gone = tag(tournament.id, player) in (*tournament.withdrawn, *tournament.removed)
    if not (tournament.entrant(player) or gone):
        raise RefusedError(Refusal.NOT_ENTERED)
    return tournament


async def _unfinished(step: Step, server: Server) -> list[Tournament]:
    found = [await step.readable(Tournament, each) for each in server.tournaments]
    return [each for each in found if each and not each.ended]


def _is_on_at(tournament: Tournament, moment: datetime) -> bool:
    """Only then does it keep another out of its channel."""
    if tournament.phase != "open":
        return moment <= tournament.until + _SAME_TIME
    if tournament.starts:
        return abs(moment - tournament.starts) <= _SAME_TIME
    return moment - tournament.opened <= _GATHERING


def _check_reach(step: Step, post: Post, starts: datetime | None) -> None:
    if starts and starts - step.now > _TOKENS_REACH and not post.bot_present:
        raise RefusedError(Refusal.NO_LATE_START)


def _joined(caller: Caller, tournament: Tournament) -> Tournament:
    if tournament.bars(caller.id):
        raise RefusedError(Refusal.REMOVED_FROM_TOURNAMENT)
    if len(tournament.entrants) >= MOST_ENTRANTS:
        raise RefusedError(Refusal.TOURNAMENT_FULL, most=MOST_ENTRANTS)
    return replace(tournament, entrants=(*tournament.entrants, Entrant(caller.id, caller.name)))


def _queued(step: Step, caller: Caller, tournament: Tournament) -> Tournament:
    """Pressing again keeps their place in the queue."""
    entrant = tournament.entrant(caller.id)
    assert entrant
    here = replace(entrant, name=caller.name, pressed=step.now, paused=False, summons=None)
    return tournament.with_entrant(replace(here, queued=entrant.queued or step.now))


async def _find(step: Step, tournament_id: str) -> Tournament:
    tournament = await step.get(Tournament, tournament_id)
    if tournament is None:
        raise RefusedError(Refusal.TOURNAMENT_OVER)
    return tournament


async def _current(step: Step, tournament_id: str) -> Tournament:
    await step.lock((Tournament, tournament_id))
    return progress.advanced(step, await _find(step, tournament_id))


async def _managed(step: Step, caller: Caller, tournament_id: str) -> Tournament:
    tournament = await _current(step, tournament_id)
    _require_organiser(caller, tournament)
    if tournament.ended:
        raise RefusedError(Refusal.TOURNAMENT_OVER)
    return tournament


def _require_organiser(caller: Caller, tournament: Tournament) -> None:
    manages = caller.manages_server and caller.server == tournament.server
    if caller.id != tournament.organiser and not manages:
        raise RefusedError(Refusal.NOT_ORGANISER)
