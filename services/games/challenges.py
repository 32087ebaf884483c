"""Inviting somebody to a match, up to the deal."""

from datetime import timedelta
from typing import Literal, NamedTuple

from msgspec.structs import replace

from services.games import playing, turns
from services.games.results import catch_up
from services.games.terms import Choice, chosen_terms
from services.players import load_player
from services.refusals import Refusal, RefusedError
from services.steps import Caller, Closed, Step, atomic, new_id
from storage.modes import Feature
from storage.records import Challenge, GameRecord, Player, Post, Seat, Terms, tag

LIFETIME = timedelta(minutes=10)
_SLOW_LIFETIME = timedelta(days=1)
QUIET_AFTER_DECLINING = timedelta(hours=1)


class Issued(NamedTuple):
    challenge: Challenge
    ping: str | None


class Accepted(NamedTuple):
    match: GameRecord
    ping: str | None  # the challenger, unless this click was a repeat


@atomic
async def current_match(
    step: Step, caller: Caller, invited: str | None, clock: int | None
) -> GameRecord | None:
    """The one to bring back. Naming a clock or somebody else asks for another than a slow one."""
    player = await load_player(step, caller)
    matches = [
        each
        for each in await playing.ongoing(step, player, [player.match, *player.slow_games])
        if isinstance(each, GameRecord) and each.has(Feature.CHALLENGE)
        if not each.rules.is_slow or (clock is None and invited in (None, *each.people))
    ]
    return playing.most_urgent(matches, caller.id)


@atomic
async def issue(
    step: Step, caller: Caller, invited: str | None, clock: int | None, post: Post
) -> Issued:
    rules = chosen_terms(Terms(), [] if clock is None else [Choice("clock", clock)], post)
    return await _issue(step, caller, invited, rules, post, None)


@atomic
async def accept(step: Step, caller: Caller, challenge_id: str) -> Accepted:
    if challenge := await step.get(Challenge, challenge_id):
        return await _accept(step, caller, challenge)
    record = await step.get(GameRecord, challenge_id)
    if record is None or not record.has(Feature.CHALLENGE):
        raise RefusedError(Refusal.CHALLENGE_GONE)
    if caller.id not in record.people:
        raise RefusedError(Refusal.ALREADY_ACCEPTED)
    return Accepted(record, None)


@atomic
async def withdraw(step: Step, caller: Caller, challenge_id: str, *, decline: bool) -> Closed:
    """The challenger cancels, or the person invited declines."""
    challenge = await step.get(Challenge, challenge_id)
    if challenge is None:
        accepted = await step.get(GameRecord, challenge_id)
        raise RefusedError(Refusal.ALREADY_ACCEPTED if accepted else Refusal.CHALLENGE_GONE)
    if not decline:
        if caller.id not in challenge.people:
            raise RefusedError(Refusal.NOT_CHALLENGER)
        return step.close(challenge, "cancelled")
    if caller.id != challenge.invited:
        raise RefusedError(Refusal.NOT_INVITED)
    if challenger := await step.readable(Player, challenge.people[0]):
        declined = {key: until for key, until in challenger.declined.items() if until > step.now}
        declined[tag(challenger.id, caller.id)] = step.now + QUIET_AFTER_DECLINING
        step.save(replace(challenger, declined=declined))
    return step.close(challenge, "declined")


@atomic
async def rematch(step: Step, caller: Caller, game_id: str, post: Post) -> Issued | Accepted:
    """The finished match names its rematch, so two players who tap at once get the same one."""
    record, seat = await playing.seated(step, caller, game_id, Feature.CHALLENGE)
    if record.ending is None:
        raise RefusedError(Refusal.NOT_OVER)
    if begun := await playing.in_progress(step, caller.id, record.rematch):
        return Accepted(begun, None)
    offer = await step.readable(Challenge, record.rematch)
    if offer and offer.invited == caller.id and step.now < offer.expires:
        return await _accept(step, caller, offer)
    opponent = record.seats[1 - seat].player
    if opponent is None:
        raise RefusedError(Refusal.OPPONENT_ERASED)
    rules = chosen_terms(Terms(clock=record.rules.clock), [], post)
    issued = await _issue(step, caller, opponent, rules, post, 1 if record.first == seat else 0)
    step.save(replace(record, rematch=issued.challenge.id))
    return issued


async def _issue(
    step: Step,
    caller: Caller,
    invited: str | None,
    rules: Terms,
    post: Post,
    first: Literal[0, 1] | None,
) -> Issued:
    """It replaces the caller's open challenge, whose post may be long gone."""
    if invited == caller.id:
        raise RefusedError(Refusal.CHALLENGED_SELF)
    player = await _free_player(step, caller)
    other = await step.get(Player, invited)
    if other and not await playing.freed(step, other, other.match):
        raise RefusedError(Refusal.OPPONENT_BUSY)
    quiet = player.declined.get(tag(player.id, invited or ""), step.now) > step.now
    earlier = await step.readable(Challenge, player.challenge)
    if earlier and (rules.is_slow or not earlier.rules.is_slow):  # a slow one outlasts a quick one
        step.close(earlier, "replaced")
        quiet |= (earlier.invited, earlier.post.channel) == (invited, post.channel)
    challenge = Challenge(
        new_id(),
        rules=rules,
        seats=(Seat(caller.id, caller.name),),
        server=caller.server,
        post=post,
        expires=step.now + (_SLOW_LIFETIME if rules.is_slow else LIFETIME),
        invited=invited,
        first=first,
    )
    step.save(replace(player, challenge=challenge.id))
    return Issued(step.save(challenge), None if quiet else invited)


async def _accept(step: Step, caller: Caller, challenge: Challenge) -> Accepted:
    host = await step.get(Player, challenge.people[0])
    if host is None or step.now >= challenge.expires:
        raise RefusedError(Refusal.CHALLENGE_GONE)
    if host.id == caller.id:
        raise RefusedError(Refusal.OWN_CHALLENGE)
    if challenge.invited not in (None, caller.id):
        raise RefusedError(Refusal.NOT_INVITED)
    guest = await _free_player(step, caller)
    if (host := await playing.freed(step, host, host.match)) is None:
        raise RefusedError(Refusal.OPPONENT_BUSY)
    step.save(replace(host, match=challenge.id, challenge=None))
    step.save(replace(guest, match=challenge.id))
    filled = replace(challenge, seats=(*challenge.seats, Seat(caller.id, caller.name)))
    return Accepted(await turns.deal(step, filled, "match", challenge.first), host.id)


async def _free_player(step: Step, caller: Caller) -> Player:
    await catch_up(step, await load_player(step, caller))
    player = await load_player(step, caller)
    if free := await playing.freed(step, player, player.match):
        return free
    raise RefusedError(Refusal.ALREADY_IN_MATCH)
