"""What time does to a tournament: its start, its deals, the bell and the podium."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta

from msgspec.structs import replace

from engine.rules import SEATS
from services.games import playing, tables, turns
from services.games.terms import PACES
from services.standings import champions
from services.steps import Step, new_id
from services.times import WEEK
from services.tournaments import scores, seating
from storage.errors import UnreadableError
from storage.records import (
    TOURNAMENT,
    Entrant,
    GameRecord,
    Lobby,
    Player,
    Schedule,
    Seat,
    Server,
    Title,
    Tournament,
)

log = logging.getLogger(__name__)

MOST_QUIET_WEEKS = 3  # after which a weekly tournament stops
PRESENCE = timedelta(minutes=2)  # after a press, for how long somebody is taken to be there

_TICK = timedelta(seconds=2)
_HEARTBEAT = timedelta(seconds=5)
_OUTAGE = timedelta(seconds=15)  # without a heartbeat
_REMINDER = timedelta(minutes=10)  # before the start
_BURIED_AFTER = timedelta(hours=1)
_LATEST_START = timedelta(minutes=15)  # after its time; by then people have stopped waiting


def due(tournament: Tournament, now: datetime) -> datetime:
    if tournament.phase == "finishing" and not tournament.tables:
        return now
    if tournament.phase in ("running", "finishing"):
        # On a fixed beat, or every change would put the next tick off.
        return now + _TICK - (now - tournament.opened) % _TICK
    if tournament.phase == "open" and tournament.starts and not tournament.reminded:
        return tournament.starts - _REMINDER
    return tournament.until


async def run_due(step: Step, stored: Tournament, *, restarted: bool) -> None:
    if stored.ended and step.now >= stored.until:
        step.delete(stored)
        return
    tournament = advanced(step, _resumed(step, _out_of_touch(stored)) if restarted else stored)
    if tournament.phase == "open" and step.now >= due(tournament, step.now):
        entrants = tuple(replace(each, summons="soon") for each in tournament.entrants)
        tournament = replace(tournament, entrants=entrants, reminded=True)
    if tournament.phase == "finishing":
        tournament = await _without_stranded_games(step, tournament)
        if not tournament.tables:
            tournament = await concluded(step, tournament)
    tournament = await dealt(step, tournament)
    beat = tournament.phase == "running" and step.now - stored.seen >= _HEARTBEAT
    if beat or tournament != stored or (restarted and tournament.repost):
        await save(step, tournament)


async def save(step: Step, tournament: Tournament) -> Tournament:
    if tournament.weekly and tournament.ended:
        before = await step.get(Tournament, tournament.id)
        if before and not before.ended:
            await _note_turnout(step, tournament)
    return step.save(replace(tournament, seen=step.now))


def booked(step: Step, tournament: Tournament, starts: datetime) -> Tournament:
    """Those who join for a start that is near need no reminder of it."""
    soon = starts - step.now <= 2 * _REMINDER and not tournament.entrants
    entrants = tuple(replace(each, summons=None) for each in tournament.entrants)
    return replace(tournament, starts=starts, until=starts, reminded=soon, entrants=entrants)


def advanced(step: Step, tournament: Tournament) -> Tournament:
    """As it should be by now. Every action begins with this, so none outruns the clock."""
    if tournament.phase == "running" and (outage := step.now - tournament.seen) > _OUTAGE:
        tournament = _resumed(step, _out_of_touch(tournament) if outage > PRESENCE else tournament)
    if tournament.phase == "open" and step.now >= tournament.until:
        if tournament.starts is None:
            tournament = cancelled(step, tournament)
        elif step.now - tournament.starts > _LATEST_START:
            tournament = replace(cancelled(step, tournament), called_off="missed")
        elif tournament.weekly and len(tournament.entrants) < min(SEATS):
            tournament = replace(cancelled(step, tournament), called_off="too few")
        else:
            tournament = started(step, tournament)
    if tournament.phase == "running" and step.now >= tournament.until:
        tournament = after_the_bell(step, tournament)
    return tournament


def _resumed(step: Step, tournament: Tournament) -> Tournament:
    """An outage is added to its time."""
    if tournament.phase != "running":
        return tournament
    until = tournament.until + max(timedelta(), step.now - tournament.seen)
    return replace(tournament, until=until, seen=step.now)


def _out_of_touch(tournament: Tournament) -> Tournament:
    """Their boards may be dead, so those in a game are called now, and the others at their deal."""
    entrants = (
        replace(each, pressed=None, summons="restart")
        if each.game in tournament.tables and not (each.queued or each.paused)
        else replace(each, pressed=None)
        for each in tournament.entrants
    )
    return tournament if tournament.ended else replace(tournament, entrants=tuple(entrants))


def started(step: Step, tournament: Tournament) -> Tournament:
    """Whoever joined a while ago is called, and is seated only once they answer."""
    log.info("tournament %s started, with %d players", tournament.id, len(tournament.entrants))
    entrants = (
        replace(each, queued=step.now, summons=None)
        if _is_watching(step, each)
        else replace(each, queued=None, paused=True, summons="start")
        for each in tournament.entrants
    )
    return replace(
        tournament,
        phase="running",
        starts=min(step.now, tournament.starts or step.now),
        until=step.now + timedelta(minutes=tournament.minutes),
        seen=step.now,
        entrants=tuple(entrants),
        repost=step.now - tournament.opened > _BURIED_AFTER,
    )


async def dealt(step: Step, tournament: Tournament) -> Tournament:
    """With a game for every table that is ready."""
    if tournament.phase != "running":
        return tournament
    entrants = {each.player: each for each in tournament.entrants}
    under_way = list(tournament.tables)
    for table in seating.tables(list(entrants.values()), step.now):
        under_way.append(game_id := new_id())
        seated = [await _seated(step, each, game_id) for each in table]
        await _deal(step, tournament, game_id, seated)
        entrants |= {each.player: each for each in seated}
    return replace(tournament, entrants=tuple(entrants.values()), tables=tuple(under_way))


async def held(step: Step, game: GameRecord) -> GameRecord | None:
    """In place of a time-out, if the player to move has not had a whole turn since being called.

    Where no ping can be delivered, that lasts until the bell, and the game is then given up.
    """
    assert game.tournament
    await step.lock((Tournament, game.tournament))
    tournament = await step.readable(Tournament, game.tournament)
    if not (tournament and (entrant := tournament.entrant(playing.waiting_for(game)))):
        return None
    if entrant.summons and tournament.phase != "running":
        return await tables.abandon(step, game)
    since = step.now if entrant.summons else entrant.summoned
    if since and (deadline := since + PACES[game.rules.clock].grace) > step.now:
        return step.save(replace(game, deadline=deadline))
    return None


def after_the_bell(step: Step, tournament: Tournament) -> Tournament:
    entrants = tuple(_unqueued(each) for each in tournament.entrants)
    return replace(tournament, phase="finishing", until=step.now, entrants=entrants)


async def concluded(step: Step, tournament: Tournament) -> Tournament:
    """It is kept for a week, in which an erasure still reaches its podium."""
    assert tournament.starts
    log.info("tournament %s ended, after %d games", tournament.id, tournament.games)
    day = tournament.starts.date()
    try:
        server = await step.get(Server, tournament.server) or Server(tournament.server)
        day = server.local(tournament.starts).date()
        titles = [
            Title(day, TOURNAMENT, each.player, each.name)
            for each in scores.winners(tournament)
            if each.player and scores.gives_a_title(tournament)
        ]
        await champions.award(step, server, titles)
    except UnreadableError as error:
        log.error("tournament %s could not give its title: %s", tournament.id, error)
    until = max(tournament.starts + WEEK, step.now + _BURIED_AFTER)
    quietly = tournament.weekly and not tournament.games
    return replace(
        tournament, phase="over", day=day, until=until, tables=(), calls={}, repost=not quietly
    )


def cancelled(step: Step, tournament: Tournament) -> Tournament:
    until = step.now + _BURIED_AFTER
    return replace(tournament, phase="cancelled", until=until, entrants=(), calls={}, repost=False)


def _unqueued(entrant: Entrant) -> Entrant:
    return replace(entrant, queued=None, paused=True) if entrant.queued else entrant


def _is_watching(step: Step, entrant: Entrant) -> bool:
    return entrant.pressed is not None and step.now - entrant.pressed <= PRESENCE


async def _seated(step: Step, entrant: Entrant, game_id: str) -> Entrant:
    """They are called if they may be looking elsewhere: after a long wait, or at another game."""
    attentive = _is_watching(step, entrant)
    if player := await step.readable(Player, entrant.player):
        for other_id in player.match, player.table, player.tournament_game:
            other = await playing.in_progress(step, player.id, other_id)
            attentive &= not (other and other.deadline and not other.rules.is_slow)
        step.save(replace(player, tournament_game=game_id))
    return replace(entrant, game=game_id, queued=None, summons=None if attentive else "game")


async def _deal(step: Step, tournament: Tournament, game_id: str, table: list[Entrant]) -> None:
    """Somebody who waited long, and then never comes, loses nothing by it."""
    seats = (Seat(e.player, e.name, unasked=not _is_watching(step, e)) for e in table)
    lobby = Lobby(
        game_id,
        rules=tournament.rules,
        seats=tuple(seats),
        server=tournament.server,
        post=tournament.post,
        expires=step.now,
    )
    await turns.deal(step, lobby, "tournament", None, tournament.id)


async def _without_stranded_games(step: Step, tournament: Tournament) -> Tournament:
    """A game that is damaged, or that ended while the tournament was, must not hold up the end."""
    for game_id in tournament.tables:
        game = None
        with suppress(UnreadableError):
            if (found := await step.get(GameRecord, game_id)) and found.game:
                game = found
        if game is None:
            others = tuple(each for each in tournament.tables if each != game_id)
            tournament = replace(tournament, tables=others)
        elif game.ending:
            tournament = tournament.scored(game)
    return tournament


async def _note_turnout(step: Step, tournament: Tournament) -> None:
    """A week that the bot missed, or that a manager called off, says nothing of the club."""
    schedule = await step.readable(Schedule, tournament.server)
    held = tournament.phase == "over" or tournament.called_off == "too few"
    if held and schedule and schedule.weekly:
        quiet = 0 if tournament.games else schedule.weekly.quiet_weeks + 1
        lost = tournament.post.message is None and not tournament.games
        starts = None if lost or quiet >= MOST_QUIET_WEEKS else schedule.weekly.starts
        weekly = replace(schedule.weekly, quiet_weeks=quiet, starts=starts, lost=lost)
        step.save(replace(schedule, weekly=weekly))
