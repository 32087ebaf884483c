"""Many servers whose daily post is due, and a count of what then reaches their channels."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from time import time

from discord import MessageFlags
from msgspec.structs import replace

from cogs.club.daily import daily_post
from cogs.ui.look import Look
from rig.loopback import Verdict
from storage.json.store import JsonStore
from storage.postgres.store import PostgresStore
from storage.records import Daily, Post, Schedule
from storage.store import opened
from tools.stage import Stage

_BATCH = 500


class DailyPosts:
    def __init__(self) -> None:
        self.due = datetime.now(UTC)
        self._channels: list[int] = []
        self._requests: Counter[int] = Counter()  # those that Discord's global limit counts

    async def arrange(self, stage: Stage, servers: int, wait: float, apart: float = 0) -> None:
        """Before the bot starts. Each server has yesterday's post, which today's must tidy."""
        self._backend, schedules = stage.discord.backend, []
        layout, shown = MessageFlags(components_v2=True).value, daily_post(None, Look()).components
        # They share one server's channels, since the clock knows a server only by its id.
        guild = stage.new_server().guild_id
        assert guild
        for number in range(servers):
            channel = self._backend.create_channel(guild, f"club-{number}")
            earlier = self._backend.create_message(
                channel.id, self._backend.bot_user.id, flags=layout, components=shown
            )
            self._channels.append(channel.id)
            schedules.append((str(channel.id), Post(str(channel.id), str(earlier.id), True)))
        self.due = datetime.now(UTC) + timedelta(seconds=wait)
        records = []
        for number, (server, post) in enumerate(schedules):
            due = self.due + timedelta(seconds=number * apart)
            daily = Daily(replace(post, message=None), due.time(), due, due, latest=post)
            records.append(Schedule(server, daily=daily))
        url = stage.cluster and stage.database_url
        async with opened(
            PostgresStore(url) if url else JsonStore(stage.bots[0].data_dir)
        ) as store:
            for start in range(0, servers, _BATCH):
                await store.commit(records[start : start + _BATCH])
        stage.discord.admit = self._count

    def figures(self) -> dict[str, int]:
        posts = [len(self._backend.messages[channel]) - 1 for channel in self._channels]
        return {
            "daily_posts": sum(posts),
            "daily_posts_doubled": sum(count > 1 for count in posts),
            "daily_requests_in_the_busiest_second": max(self._requests.values(), default=0),
        }

    def _count(self, method: str, path: str) -> Verdict:
        self._requests[int(time())] += path.startswith("/channels/")
        return Verdict({})
