"""What time does to a tournament: its start, its deals, the bell and the podium."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta

from msgspec.structs import replace

from services import champions, tournament_scores, turns
from services.steps import Step, new_id
from services.tournaments import seating
from storage.errors import UnreadableError
from storage.records import TOURNAMENT, Entrant, GameRecord, Lobby, Seat, Server, Title, Tournament

log = logging.getLogger(__name__)

WEEK = timedelta(days=7)
PRESENCE = timedelta(minutes=2)  # after a press, for how long somebody is taken to be there

_TICK = timedelta(seconds=2)
_HEARTBEAT = timedelta(seconds=5)
_OUTAGE = timedelta(seconds=15)  # without a heartbeat
_BURIED_AFTER = timedelta(hours=1)


def due(tournament: Tournament, now: datetime) -> datetime:
    if tournament.phase == "finishing" and not tournament.tables:
        return now
    if tournament.phase in ("running", "finishing"):
        # On a fixed beat, or every change would put the next tick off.
        return now + _TICK - (now - tournament.opened) % _TICK
    return tournament.until


async def run_due(step: Step, stored: Tournament, *, restarted: bool) -> None:
    if stored.ended and step.now >= stored.until:
        await _delete(step, stored)
        return
    tournament = advanced(step, _resumed(step, stored) if restarted else stored)
    if tournament.phase == "finishing":
        tournament = await _without_stranded_games(step, tournament)
        if not tournament.tables:
            tournament = await concluded(step, tournament)
    tournament = await dealt(step, tournament)
    beat = tournament.phase == "running" and step.now - stored.seen >= _HEARTBEAT
    if beat or tournament != stored or (restarted and tournament.repost):
        save(step, tournament)


def save(step: Step, tournament: Tournament) -> Tournament:
    return step.save(replace(tournament, seen=step.now))


def advanced(step: Step, tournament: Tournament) -> Tournament:
    """As it should be by now. Every action begins with this, so none outruns the clock."""
    if tournament.phase == "running" and step.now - tournament.seen > _OUTAGE:
        tournament = _resumed(step, tournament)
    if tournament.phase == "open" and step.now >= tournament.until:
        tournament = started(step, tournament) if tournament.starts else cancelled(step, tournament)
    if tournament.phase == "running" and step.now >= tournament.until:
        tournament = after_the_bell(step, tournament)
    return _without_the_absent(step, tournament) if tournament.phase == "running" else tournament


def _resumed(step: Step, tournament: Tournament) -> Tournament:
    """An outage is added to its time. The waiting must press again: their boards may be lost."""
    if tournament.phase not in ("open", "running"):
        return tournament
    entrants = tuple(replace(each, pressed=None) for each in tournament.entrants)
    if tournament.phase == "open":
        return replace(tournament, entrants=entrants)
    until = tournament.until + max(timedelta(), step.now - tournament.seen)
    return replace(tournament, entrants=entrants, until=until, seen=step.now)


def started(step: Step, tournament: Tournament) -> Tournament:
    log.info("tournament %s started, with %d players", tournament.id, len(tournament.entrants))
    running = replace(
        tournament,
        phase="running",
        starts=min(step.now, tournament.starts or step.now),
        until=step.now + timedelta(minutes=tournament.minutes),
        seen=step.now,
        entrants=tuple(replace(each, queued=step.now) for each in tournament.entrants),
        repost=step.now - tournament.opened > _BURIED_AFTER,
    )
    return _without_the_absent(step, running)


async def dealt(step: Step, tournament: Tournament) -> Tournament:
    """With a game for every table that is ready."""
    if tournament.phase != "running":
        return tournament
    entrants = {each.player: each for each in tournament.entrants}
    tables = list(tournament.tables)
    for table in seating.tables(list(entrants.values()), step.now):
        game = await _deal(step, tournament, table)
        entrants |= {each.player: replace(each, game=game.id, queued=None) for each in table}
        tables.append(game.id)
    return replace(tournament, entrants=tuple(entrants.values()), tables=tuple(tables))


def after_the_bell(step: Step, tournament: Tournament) -> Tournament:
    entrants = tuple(_unqueued(each) for each in tournament.entrants)
    return replace(tournament, phase="finishing", until=step.now, entrants=entrants)


async def concluded(step: Step, tournament: Tournament) -> Tournament:
    """It is kept for as long as Again next week can mean anything."""
    assert tournament.starts
    log.info("tournament %s ended, after %d games", tournament.id, tournament.games)
    titles = [
        Title(tournament.starts.date(), TOURNAMENT, each.player, each.name)
        for each in tournament_scores.winners(tournament)
        if each.player
    ]
    try:
        server = await step.get(Server, tournament.server) or Server(tournament.server)
        await champions.award(step, server, titles)
    except UnreadableError as error:
        log.error("tournament %s could not give its title: %s", tournament.id, error)
    until = max(tournament.starts + WEEK, step.now + _BURIED_AFTER)
    return replace(tournament, phase="over", until=until, tables=(), repost=True)


def cancelled(step: Step, tournament: Tournament) -> Tournament:
    return replace(tournament, phase="cancelled", until=step.now + _BURIED_AFTER, entrants=())


def _unqueued(entrant: Entrant) -> Entrant:
    return replace(entrant, queued=None, paused=True) if entrant.queued else entrant


def _without_the_absent(step: Step, tournament: Tournament) -> Tournament:
    entrants = (
        each if each.pressed and step.now - each.pressed <= PRESENCE else _unqueued(each)
        for each in tournament.entrants
    )
    return replace(tournament, entrants=tuple(entrants))


async def _deal(step: Step, tournament: Tournament, table: list[Entrant]) -> GameRecord:
    lobby = Lobby(
        new_id(),
        rules=tournament.rules,
        seats=tuple(Seat(each.player, each.name) for each in table),
        server=tournament.server,
        post=tournament.post,
        expires=step.now,
    )
    return await turns.deal(step, lobby, "tournament", None, tournament.id)


async def _without_stranded_games(step: Step, tournament: Tournament) -> Tournament:
    """A game that is damaged, or that ended while the tournament was, must not hold up the end."""
    for game_id in tournament.tables:
        game = None
        with suppress(UnreadableError):
            if found := await step.get(GameRecord, game_id):
                found.replay()
                game = found
        if game is None:
            tables = tuple(each for each in tournament.tables if each != game_id)
            tournament = replace(tournament, tables=tables)
        elif game.ending:
            tournament = tournament_scores.scored(tournament, game)
    return tournament


async def _delete(step: Step, tournament: Tournament) -> None:
    step.delete(tournament)
    if server := await step.readable(Server, tournament.server):
        others = {key: each for key, each in server.tournaments.items() if each != tournament.id}
        step.save(replace(server, tournaments=others))
