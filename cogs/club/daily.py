"""The daily post: what it shows, and getting it into its channel once."""

import logging
from contextlib import suppress
from datetime import timedelta
from http import HTTPStatus

import discord
from discord import ButtonStyle
from msgspec.structs import replace

from cogs.transport.reply import UNREACHABLE
from cogs.ui.look import Look, Reader, look_for
from cogs.ui.parts import NONCE, Screen, button, control_id, row, screen, text
from cogs.ui.user_text import distinct, escaped
from services.club import daily as service
from services.steps import App
from storage.errors import StoreError
from storage.records import Bulletin, Daily, Post, Schedule

log = logging.getLogger(__name__)

_PUZZLE = f"{control_id('puzzle')}{NONCE}daily"  # by which the bot knows its own post
_CLOCK_ERROR = timedelta(minutes=1)  # between the host's and Discord's
_MOST_CHAMPIONS = 6
_REFUSED = HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND


def daily_post(bulletin: Bulletin | None, look: Look) -> Screen:
    """Without a bulletin, it is what is left of an earlier day's."""
    buttons = row(
        button(look.say("todays-puzzle"), _PUZZLE, ButtonStyle.primary),
        button(look.say("play-now"), control_id("play")),
    )
    if bulletin is None:
        return screen(text(f"**{look.say('title')}**"), buttons)
    heading = look.dotted(f"**{look.say('title')}**", look.say("daily-date", day=bulletin.day))
    starts = bulletin.tournament
    return screen(
        text(
            heading,
            _solvers(bulletin, look),
            look.marked("🏆", look.say("next-tournament", when=starts)) if starts else None,
            *_champions(bulletin, look),
        ),
        buttons,
    )


def _solvers(bulletin: Bulletin, look: Look) -> str:
    names = [escaped(name) for name in distinct(bulletin.solvers.names.values())]
    if not names:
        return look.marked("🧩", look.say("daily-new-puzzle"))
    if more := bulletin.solvers.count - len(names):
        listed = f"{look.listed(*names)} {look.say('and-more', count=more)}"
    else:
        listed = look.joined(*names)
    return look.marked("🧩", look.say("daily-solvers", names=listed))


def _champions(bulletin: Bulletin, look: Look) -> list[str]:
    titles = bulletin.champions[:_MOST_CHAMPIONS]
    if not titles:
        return []
    month = look.say("month", year=titles[0].day.year, month=titles[0].day.month)
    lines = [look.marked("👑", f"**{look.dotted(look.say('champions'), month)}**")]
    for title in titles:
        category = look.say("category", category=title.category)
        lines.append(look.dotted(escaped(distinct([title.name])[0]), category))
    more = len(bulletin.champions) - len(titles)
    return lines + [look.say("and-more", count=more)] * (more > 0)


class DailyPoster:
    def __init__(self, client: discord.Client, app: App) -> None:
        self._client, self._app = client, app

    async def publish(self, schedule: Schedule) -> None:
        """Whatever fails here is still claimed, and so is tried again."""
        daily = schedule.daily
        try:
            if daily and daily.attempted:
                daily = await self._post(schedule.id, daily)
            if daily and daily.tidy_at:
                await self._edit(daily.outdated, None)
                await self._edit(daily.latest if daily.stale else None, daily.bulletin)
                await service.note_tidied(self._app, schedule.id, daily)
        except (*UNREACHABLE, StoreError) as error:
            log.warning("server %s: the daily post will be tried again: %s", schedule.id, error)

    async def _post(self, server: str, daily: Daily) -> Daily | None:
        assert daily.attempted
        assert daily.bulletin
        channel = self._client.get_partial_messageable(int(daily.post.channel))
        found = await self._already_sent(channel, daily) if service.is_a_retry(daily) else None
        post = replace(daily.post, language=daily.bulletin.language)
        fields = daily_post(daily.bulletin, _look(post)).fields()
        try:
            # Where the bot may not read the channel, the nonce still has Discord drop a repeat.
            nonce = f"{daily.attempted.timestamp():.0f}{server[-12:]}"
            sent = found or await channel.send(**fields, nonce=nonce)
        except discord.HTTPException as error:
            if error.status not in _REFUSED:
                raise
            log.warning("server %s: the daily post has lost its channel: %s", server, error)
            gone = error.status == HTTPStatus.NOT_FOUND
            await service.note_lost(self._app, server, "deleted" if gone else "forbidden")
            return None
        post = replace(post, message=str(sent.id))
        when = found.created_at if found else self._app.now()
        return await service.note_posted(self._app, server, post, when, stale=bool(found))

    async def _already_sent(
        self, channel: discord.PartialMessageable, daily: Daily
    ) -> discord.Message | None:
        assert daily.attempted
        earlier = int(daily.outdated.message or 0) if daily.outdated else 0
        with suppress(discord.Forbidden, discord.NotFound):
            async for message in channel.history(after=daily.attempted - _CLOCK_ERROR):
                ours = message.author == self._client.user and message.id > earlier
                if ours and _PUZZLE in str([each.to_dict() for each in message.components]):
                    return message
        return None

    async def _edit(self, post: Post | None, bulletin: Bulletin | None) -> None:
        """One that is gone or out of reach is left so."""
        if post is None or post.message is None:
            return
        channel = self._client.get_partial_messageable(int(post.channel))
        try:
            fields = daily_post(bulletin, _look(post)).fields()
            await channel.get_partial_message(int(post.message)).edit(**fields)
        except discord.HTTPException as error:
            if error.status not in _REFUSED:
                raise


def _look(post: Post) -> Look:
    return look_for(Reader(post.language), None)
