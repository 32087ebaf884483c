"""A server's weekly tournament: setting it, and opening each week's."""

from datetime import time
from typing import NamedTuple

from msgspec.structs import replace

from services.players import load_player
from services.servers import require_manager, server_of
from services.steps import Caller, Step, atomic
from services.times import moment_on, next_weekday
from services.tournaments import actions, progress
from storage.records import OPENS_AHEAD, Post, Schedule, Server, Tournament, Weekly


class Plan(NamedTuple):
    """As a manager has filled in the form."""

    weekday: int
    at: time
    minutes: int
    rules: str


@atomic
async def arrange(step: Step, caller: Caller, post: Post, plan: Plan) -> None:
    """An edit keeps the channel. One that is open takes the change, and keeps its entrants."""
    server = await server_of(step, caller)
    require_manager(caller)
    schedule = await step.get(Schedule, server.id) or Schedule(server.id)
    old = schedule.weekly
    if (
        old
        and old.rules.rule_set.name == plan.rules
        and not (await load_player(step, caller)).own_rules
    ):
        rules = old.rules  # which may be another manager's own
    else:
        rules = await actions.terms_for(step, caller, plan.rules)
    starts = next_weekday(plan.weekday, plan.at, server.time_zone, step.now)
    weekly = Weekly(
        old.post if old and old.starts else post, plan.weekday, plan.at, plan.minutes, rules, starts
    )
    current = await step.readable(Tournament, old.current if old else None)
    if current and current.phase == "open":
        changed = replace(current, minutes=plan.minutes, rules=rules)
        await progress.save(step, progress.booked(step, changed, starts))
        weekly = _a_week_on(replace(weekly, current=current.id), server)
    step.save(replace(schedule, weekly=weekly))


@atomic
async def stop(step: Step, caller: Caller) -> None:
    """One that is open already is called off."""
    server = await server_of(step, caller)
    require_manager(caller)
    if (schedule := await step.get(Schedule, server.id)) and schedule.weekly:
        step.save(replace(schedule, weekly=None))
        current = await step.readable(Tournament, schedule.weekly.current)
        if current and current.phase == "open":
            await progress.save(step, progress.cancelled(step, current))


async def opened_if_due(step: Step, schedule: Schedule) -> Schedule:
    """A week whose start the bot slept through is passed over."""
    weekly = schedule.weekly
    if not (weekly and weekly.starts) or step.now < weekly.starts - OPENS_AHEAD:
        return schedule
    server = await step.get(Server, schedule.id) or Server(schedule.id)
    if step.now >= weekly.starts:
        starts = next_weekday(weekly.weekday, weekly.at, server.time_zone, step.now)
        return replace(schedule, weekly=replace(weekly, starts=starts))
    current = await step.readable(Tournament, weekly.current)
    if current and current.phase == "open":  # last week's was moved into this one
        return replace(schedule, weekly=_a_week_on(weekly, server))
    post = replace(weekly.post, language=server.language or weekly.post.language)
    made = await actions.create(
        step, server, post, None, weekly.rules, weekly.minutes, weekly.starts
    )
    step.save(replace(made, weekly=True, repost=True))
    return replace(schedule, weekly=_a_week_on(replace(weekly, current=made.id), server))


async def rezoned(step: Step, weekly: Weekly, old: Server, zone: str) -> Weekly:
    """It keeps its day and its time as they were typed, and so does one that is open."""
    current = await step.readable(Tournament, weekly.current)
    if current and current.phase == "open" and current.starts:
        local = old.local(current.starts)
        if (starts := moment_on(local.date(), local.time(), zone)) > step.now:
            await progress.save(step, progress.booked(step, current, starts))
    if weekly.starts is None:
        return weekly
    return replace(weekly, starts=moment_on(old.local(weekly.starts).date(), weekly.at, zone))


def _a_week_on(weekly: Weekly, server: Server) -> Weekly:
    assert weekly.starts
    starts = next_weekday(weekly.weekday, weekly.at, server.time_zone, weekly.starts)
    return replace(weekly, starts=starts)
