"""A manager's panel, and its forms."""

from datetime import time

from discord import ButtonStyle, ui

from cogs.tournaments.admin import when_fields
from cogs.transport.options import SET_NAMES
from cogs.ui.languages import language_dropdown
from cogs.ui.look import Look
from cogs.ui.parts import (
    Button,
    Item,
    Screen,
    button,
    control_id,
    form,
    form_choice,
    row,
    rule,
    screen,
    text,
)
from cogs.ui.user_text import escaped
from services.club.settings import Overview
from services.tournaments.actions import LENGTHS
from storage.records import Attendance


def panel(overview: Overview, channel: str, look: Look) -> Screen:
    """`channel` is the one that it was opened in."""
    server = overview.server
    zone = look.say(
        "server-zone", zone=escaped(server.time_zone), time=f"{server.local(overview.now):%H:%M}"
    )
    attendance = look.say(
        "attendance",
        this=_attendance(overview.this_month, look),
        last=_attendance(overview.last_month, look),
    )
    return screen(
        text(f"## {look.say('server')}", f"-# {attendance}"),
        *_daily(overview, channel, look),
        *_weekly(overview, look),
        rule(),
        text(zone),
        row(
            button(look.say("time-zone"), control_id("zone")),
            button(look.say("leaderboard"), control_id("manage-boards")),
        ),
        text(look.say("servers-language")),
        language_dropdown("server-language", server.language, look.say("same-as-opener")),
    )


def zone_form(zone: str, look: Look) -> ui.Modal:
    box = ui.TextInput[ui.Modal](custom_id="zone", placeholder=zone, max_length=60)
    return form(look.say("time-zone"), control_id("zone!"), (look.say("form-zone"), box))


def weekly_form(
    weekday: int, at: time | None, minutes: int, rules: str, zone: str, look: Look
) -> ui.Modal:
    lengths = {each: look.say("minutes", minutes=each) for each in LENGTHS}
    sets = {each: look.say("rule-set", rules=each) for each in SET_NAMES}
    return form(
        look.say("weekly-tournament"),
        control_id("weekly!"),
        *when_fields(weekday, at, zone, look),
        (look.say("form-length"), form_choice("minutes", lengths, minutes)),
        (look.say("rules"), form_choice("rules", sets, rules)),
    )


def _attendance(month: Attendance, look: Look) -> str:
    players = look.say("players", count=month.people)
    return look.listed(players, look.say("games", games=month.games))


def _daily(overview: Overview, channel: str, look: Look) -> list[Item | None]:
    daily = overview.schedule.daily
    here: Button | None = button(
        look.say("post-here-daily"), control_id("daily"), ButtonStyle.primary
    )
    state, off = look.say("daily-off"), None
    if daily and daily.lost:
        state = look.marked("⚠️", look.say("daily-lost", how=daily.lost, channel=daily.post.channel))
    elif daily and daily.next:
        state = look.say("daily-on", channel=daily.post.channel, time=f"{daily.at:%H:%M}")
        state += f" {look.say('daily-quiet')}" * overview.quiet
        off = button(look.say("turn-off"), control_id("daily-off"))
        here = None if daily.post.channel == channel else here
    return [text(f"**{look.say('daily-post')}**", state), row(here, off)]


def _weekly(overview: Overview, look: Look) -> list[Item | None]:
    weekly, heading = overview.schedule.weekly, f"**{look.say('weekly-tournament')}**"
    if not (weekly and overview.next_weekly):
        state = look.say("weekly-off")
        if weekly:
            why = "weekly-lost" if weekly.lost else "weekly-stopped"
            state = look.marked("⚠️", look.say(why, channel=weekly.post.channel))
        set_up = button(look.say("set-it-up"), control_id("weekly?"), ButtonStyle.primary)
        return [text(heading, state), row(set_up)]
    terms = look.dotted(
        look.say(
            "weekly-on",
            weekday=weekly.weekday,
            time=f"{weekly.at:%H:%M}",
            channel=weekly.post.channel,
        ),
        look.say("minutes", minutes=weekly.minutes),
        look.say("rule-set", rules=weekly.rules.rule_set.name),
    )
    return [
        text(heading, terms, f"-# {look.say('next-tournament', when=overview.next_weekly)}"),
        row(
            button(look.say("edit"), control_id("weekly?")),
            button(look.say("turn-off"), control_id("weekly-off")),
        ),
    ]
