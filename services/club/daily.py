"""The daily post. Discord and the store cannot change as one, so each post is claimed first.

A claim puts the next attempt a few minutes off. If the post is not noted by then, whoever tries
again looks for it in the channel before sending another.
"""

from datetime import date, datetime, timedelta

from msgspec.structs import replace

from services.refusals import Refusal, RefusedError
from services.servers import require_manager, server_of
from services.standings.champions import close_month
from services.steps import Caller, Step, atomic
from services.times import moment_on
from storage.errors import UnreadableError
from storage.rankings import month_before
from storage.records import (
    TOURNAMENT,
    Activity,
    Bulletin,
    Champions,
    Daily,
    Loss,
    Post,
    Schedule,
    Server,
    Solvers,
    Title,
    Tournament,
)

QUIET_AFTER = timedelta(days=14)

_DAY = timedelta(days=1)
_CLAIM = timedelta(minutes=2)


@atomic
async def turn_on(step: Step, caller: Caller, post: Post) -> None:
    require_manager(caller)
    server = await server_of(step, caller)
    schedule = await step.get(Schedule, server.id) or Schedule(server.id)
    at = server.local(step.now).time().replace(second=0, microsecond=0, fold=0)
    daily = schedule.daily or Daily(post, at, step.now, None)
    if daily.next is None or daily.post.channel != post.channel:  # or it is a repeated press
        daily = replace(daily, post=post, at=at, since=step.now, next=step.now, lost=None)
        step.save(replace(schedule, daily=replace(daily, attempted=None)))


@atomic
async def turn_off(step: Step, caller: Caller) -> None:
    require_manager(caller)
    schedule = await step.get(Schedule, (await server_of(step, caller)).id)
    if schedule and schedule.daily:
        daily = replace(_retired(schedule.daily, step.now), next=None, lost=None, attempted=None)
        step.save(replace(schedule, daily=daily))


async def claim(step: Step, schedule: Schedule) -> tuple[Schedule, bool]:
    """With whatever is due claimed, and whether that leaves something to do in Discord."""
    daily, has_work = schedule.daily, False
    if daily and daily.next and step.now >= daily.next:
        server = await step.get(Server, schedule.id) or Server(schedule.id)
        activity = await activity_of(step, server.id)
        if is_quiet(daily, activity, step.now) and not daily.attempted:
            daily = replace(_retired(daily, step.now), next=_after(step.now, daily, server))
        else:
            daily = replace(
                daily,
                next=step.now + _CLAIM,
                attempted=daily.attempted or step.now,
                bulletin=await _bulletin(step, server, schedule, activity),
                outdated=daily.latest or daily.outdated,
                latest=None,
            )
            has_work = True
    if daily and daily.tidy_at and step.now >= daily.tidy_at:
        daily, has_work = replace(daily, tidy_at=step.now + _CLAIM), True
    return replace(schedule, daily=daily), has_work


async def activity_of(step: Step, server_id: str) -> Activity | None:
    """A damaged record is no sign that nobody plays."""
    try:
        return await step.get(Activity, server_id)
    except UnreadableError:
        return Activity(server_id, latest=step.now)


def is_quiet(daily: Daily, activity: Activity | None, now: datetime) -> bool:
    return now - max(daily.since, activity.latest if activity else daily.since) > QUIET_AFTER


def is_a_retry(daily: Daily) -> bool:
    return daily.attempted is not None and daily.next != daily.attempted + _CLAIM


@atomic
async def note_posted(
    step: Step, server_id: str, post: Post, when: datetime, *, stale: bool
) -> Daily:
    server = await step.get(Server, server_id) or Server(server_id)
    daily = await _change(step, server_id, latest=post)
    if daily.attempted:  # unless a manager has turned it off, or on anew, in the meantime
        daily = await _change(step, server_id, attempted=None, next=_after(when, daily, server))
    stale = stale or daily.stale
    tidy_at = step.now + _CLAIM if stale or daily.outdated else None
    return await _change(step, server_id, stale=stale, tidy_at=tidy_at)


@atomic
async def note_lost(step: Step, server_id: str, how: Loss) -> None:
    await _change(step, server_id, next=None, attempted=None, lost=how, tidy_at=step.now)


@atomic
async def note_tidied(step: Step, server_id: str, done: Daily) -> None:
    """Unless there has been more to take off since."""
    daily = await _change(step, server_id)
    if (daily.bulletin, daily.outdated) == (done.bulletin, done.outdated):
        await _change(step, server_id, outdated=None, stale=False, tidy_at=None)


async def _change(step: Step, server_id: str, **changes: object) -> Daily:
    schedule = await step.get(Schedule, server_id)
    if schedule is None or schedule.daily is None:
        raise RefusedError(Refusal.UNKNOWN_CONTROL)
    daily = replace(schedule.daily, **changes)
    step.save(replace(schedule, daily=daily))
    return daily


def _retired(daily: Daily, now: datetime) -> Daily:
    """No post will follow the latest soon, so its news must come off before it grows false."""
    return (
        replace(daily, latest=None, outdated=daily.latest, tidy_at=now) if daily.latest else daily
    )


def _after(posted: datetime, daily: Daily, server: Server) -> datetime:
    return moment_on(_day_of(posted, daily, server) + _DAY, daily.at, server.time_zone)


def _day_of(posted: datetime, daily: Daily, server: Server) -> date:
    """A post for the last hour of a day is still that day's if it slips past midnight."""
    return (server.local(posted) - timedelta(hours=daily.at.hour == 23)).date()


async def _bulletin(
    step: Step, server: Server, schedule: Schedule, activity: Activity | None
) -> Bulletin:
    assert schedule.daily
    daily, day = schedule.daily, _day_of(step.now, schedule.daily, server)
    solvers = activity.solvers.get(step.now.date() - _DAY, Solvers()) if activity else Solvers()
    last = daily.bulletin
    if last and daily.attempted and last.day == day:
        champions = last.champions
    elif day.day == 1 or (last and last.day < day.replace(day=1) <= last.day + QUIET_AFTER):
        champions = await _champions(step, server, month_before(f"{day:%Y-%m}"))
    else:
        champions = ()
    return Bulletin(
        day,
        server.language or daily.post.language,
        solvers,
        champions,
        await _next_tournament(step, server, schedule),
    )


async def _champions(step: Step, server: Server, month: str) -> tuple[Title, ...]:
    await close_month(step, server)
    record = await step.readable(Champions, server.id) or Champions(server.id)
    return tuple(t for t in record.titles if t.category != TOURNAMENT and f"{t.day:%Y-%m}" == month)


async def _next_tournament(step: Step, server: Server, schedule: Schedule) -> datetime | None:
    """The weekly one, or any in the post's channel. Other channels may be private."""
    assert schedule.daily
    starts = [schedule.weekly.starts] if schedule.weekly else []
    for each in [await step.readable(Tournament, each) for each in server.tournaments]:
        if (
            each
            and each.phase == "open"
            and (each.weekly or each.post.channel == schedule.daily.post.channel)
        ):
            starts.append(each.starts)
    return min(filter(None, starts), default=None)
