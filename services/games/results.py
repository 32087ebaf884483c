"""Ending a game. The result and everything that counts it belong to the same step."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from services.standings import activity, champions, scoring
from services.steps import Step
from storage.errors import UnreadableError
from storage.modes import TABLES, Feature
from storage.records import (
    NO_CLOCK,
    Ending,
    Finish,
    GameRecord,
    PastRivals,
    Placing,
    Player,
    Result,
    Seat,
    Seated,
    Server,
    Tally,
    Tournament,
    tag,
)

log = logging.getLogger(__name__)

RECENT_GAMES = 10  # kept for each player, for Review; older ones live on in the totals
RECENT_RIVALS = 20  # the most that a player's own record holds


async def finish(
    step: Step, record: GameRecord, how: Finish, places: Sequence[int | None]
) -> GameRecord:
    ending = scoring.ending(record, how, places, await _players(step, record), step.now.date())
    if record.rules.clock == NO_CLOCK:  # whoever is losing could simply wait
        ending = Ending(how, tuple(map(Placing, places)), "no clock")
    record = replace(record, ending=ending, deadline=None)
    log.info("game %s ended (%s), with the places %s", record.id, how, places)
    if record.tournament:
        await step.lock((Tournament, record.tournament))
    if record.server and any(places):
        await activity.note_play(step, record.server, record.named, games=1)
    if not record.has(Feature.COUNTED):
        return step.save(record)
    ratings = await count(step, _result(step, record))
    placings = tuple(
        replace(placing, rating=ratings.get(seat)) for seat, placing in enumerate(ending.placings)
    )
    kept_by = tuple(seat.player for seat in record.seats if seat.player)
    # If its tournament's record is damaged, the game still ends, and is scored at the bell.
    if tournament := await step.readable(Tournament, record.tournament):
        step.save(tournament.scored(record))
    return step.save(replace(record, ending=replace(ending, placings=placings), kept_by=kept_by))


async def count(step: Step, result: Result) -> dict[int, tuple[int, int]]:
    """Count all that is due and can be; the rest is stored, and the clock tries it again.

    Returns how the ratings changed, by seat: the server's if there is one, or else overall.
    """
    players, server = await _players(step, result), await _server(step, result.server)
    if server and result.standings_due:
        server = await champions.close_month(step, server)
        if not result.revision:
            result = replace(result, month=server.month_at(step.now))
    ratings = {}
    for seat, before in players.items():
        player, shown = before, None  # the tallies whose rating is reported, before and after
        if seat in result.totals_due:
            if _counts_for(result.seats[seat], result.placings[seat]):
                player = scoring.with_totals(result, players, seat)
                shown = None if result.server else (before.totals, player.totals)
            player = await _with_recent_game(step, player, result.id)
            player = await _with_few_rivals(step, player)
        if (
            server
            and seat in result.standings_due
            and tag(server.id, player.id) not in server.barred
        ):
            standing = scoring.standing(result, players, seat, server.season)
            player = replace(player, servers={**player.servers, server.id: standing})
            shown = (
                scoring.standing_before(result, before, server.season).all_time,
                standing.all_time,
            )
        if shown and result.placings[seat].rated_against:
            old, new = (each.get(result.category, Tally()).shown_rating for each in shown)
            ratings[seat] = old, new
        if player is not before:
            step.save(player)

    def waiting(due: tuple[int, ...], done: scoring.BySeat) -> tuple[int, ...]:
        return tuple(seat for seat in due if seat not in done and result.seats[seat].player)

    rest = replace(
        result,
        totals_due=waiting(result.totals_due, players),
        standings_due=waiting(result.standings_due, players if server else {}),
    )
    if not (rest.totals_due or rest.standings_due):
        step.delete(result)
    elif rest != result or not result.revision:
        log.error("game %s waits to be counted, for a damaged record: run the doctor", result.id)
        step.save(rest)
    return ratings


async def catch_up(step: Step, player: Player) -> None:
    """Format 1 had no waiting results: it left a damaged player pointing at the finished match."""
    record = await step.readable(GameRecord, player.match)
    if record and record.ending and await step.readable(Result, record.id) is None:
        await count(step, _result(step, record, only=player.id))


def _result(step: Step, record: GameRecord, only: str | None = None) -> Result:
    assert record.ending
    placings = record.ending.placings
    people = [n for n, seat in enumerate(record.seats) if seat.player]
    due = tuple(n for n in people if only in (None, record.seats[n].player))
    ranked = record.server and (record.category != TABLES or len(people) > 1)
    return Result(
        record.id,
        seats=record.seats,
        server=record.server,
        category=record.category,
        day=step.now.date(),
        hinted=record.hinted,
        placings=placings,
        totals_due=due,
        standings_due=tuple(n for n in due if ranked and _counts_for(record.seats[n], placings[n])),
    )


def _counts_for(seat: Seat, placing: Placing) -> bool:
    return placing.place is not None and seat.presence != "removed"


async def _players(step: Step, record: Seated) -> dict[int, Player]:
    """By seat, leaving out those whose records cannot be read."""
    found = {}
    for number, seat in enumerate(record.seats):
        if seat.player:
            with suppress(UnreadableError):
                stored = await step.get(Player, seat.player)
                found[number] = stored or Player(seat.player, name=seat.name)
    return found


async def _server(step: Step, server_id: str | None) -> Server | None:
    with suppress(UnreadableError):
        return (await step.get(Server, server_id) or Server(server_id)) if server_id else None
    return None


async def _with_recent_game(step: Step, player: Player, game_id: str) -> Player:
    """The player with the game moved from in progress to recent, which pushes the oldest out."""
    for old_id in player.recent[RECENT_GAMES - 1 :]:
        old = await step.readable(GameRecord, old_id)
        if old and (still_kept := old.without_keeper(player.id)):
            step.save(still_kept)
        elif old:
            step.delete(old)
    slots = "solo", "match", "table", "tournament_game"
    freed = {slot: None for slot in slots if getattr(player, slot) == game_id}
    return replace(player, recent=(game_id, *player.recent)[:RECENT_GAMES], **freed)


async def _with_few_rivals(step: Step, player: Player) -> Player:
    """Once there are too many, all move to `PastRivals`. If that is damaged, they wait."""
    if len(player.rivals) > RECENT_RIVALS:
        with suppress(UnreadableError):
            past = await step.get(PastRivals, player.id) or PastRivals(player.id)
            step.save(past.plus(player))
            return replace(player, rivals={})
    return player
