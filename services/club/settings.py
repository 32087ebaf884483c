"""What a manager's panel shows, and the server's language and time zone."""

from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from services.club.daily import activity_of, is_quiet
from services.servers import require_manager, server_of
from services.steps import Caller, Step, atomic
from services.times import moment_on
from services.tournaments.weekly import rezoned
from storage.rankings import month_before
from storage.records import Attendance, Schedule, Server, Tournament


class Overview(NamedTuple):
    server: Server
    schedule: Schedule
    now: datetime
    this_month: Attendance
    last_month: Attendance
    quiet: bool  # whether the daily post is
    next_weekly: datetime | None


@atomic
async def overview(step: Step, caller: Caller) -> Overview:
    server = await server_of(step, caller)
    require_manager(caller)
    schedule = await step.readable(Schedule, server.id) or Schedule(server.id)
    activity = await activity_of(step, server.id)
    months, month = activity.months if activity else {}, server.month_at(step.now)
    next_weekly = schedule.weekly.starts if schedule.weekly else None
    current = await step.readable(Tournament, schedule.weekly.current if schedule.weekly else None)
    return Overview(
        server,
        schedule,
        step.now,
        months.get(month, Attendance()),
        months.get(month_before(month), Attendance()),
        schedule.daily is not None and is_quiet(schedule.daily, activity, step.now),
        current.starts if current and current.phase == "open" else next_weekly,
    )


@atomic
async def set_language(step: Step, caller: Caller, language: str | None) -> None:
    require_manager(caller)
    step.save(replace(await server_of(step, caller), language=language))


@atomic
async def set_time_zone(step: Step, caller: Caller, zone: str) -> None:
    """The daily post keeps its moment, since its time was never typed."""
    old = await server_of(step, caller)
    require_manager(caller)
    server = step.save(replace(old, time_zone=zone))
    if (schedule := await step.readable(Schedule, server.id)) is None:
        return
    daily, weekly = schedule.daily, schedule.weekly
    if daily:
        today = moment_on(old.local(step.now).date(), daily.at, old.time_zone)
        daily = replace(daily, at=server.local(today).time().replace(fold=0))
    if weekly and zone != old.time_zone:
        weekly = await rezoned(step, weekly, old, zone)
    step.save(replace(schedule, daily=daily, weekly=weekly))
