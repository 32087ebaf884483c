"""A Discord on 127.0.0.1: simcord's backend behind real HTTP and a real WebSocket."""

import asyncio
import secrets
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO
from time import perf_counter
from typing import Any, NamedTuple

import msgspec
import simcord.http.routes  # noqa: F401  (importing it fills the route table)
from aiohttp import web
from discord import File
from simcord._clock import Clock
from simcord.backend import Backend
from simcord.backend.errors import BackendError
from simcord.backend.models import Channel, Interaction
from simcord.http.router import dispatch

from rig.gateway import DAILY_LOGINS, Gateway
from rig.launcher import HOST

DEADLINE = 3.0  # seconds that Discord gives a bot to acknowledge
_A_MOMENT = 1.0


@dataclass
class Exchange:
    """One interaction, and what has come back for it."""

    record: Interaction
    sent_at: float
    answer: asyncio.Future[dict[str, Any] | None]  # the first message with something in it
    answered_at: float | None = None
    ignored: bool = False  # it was acknowledged, and its message never changed

    def settle(self, message: dict[str, Any]) -> None:
        if not self.answer.done():
            self.answered_at = perf_counter()
            self.answer.set_result(message)

    def settle_for(self, earlier: dict[str, Any]) -> None:
        self.ignored = not self.answer.done()
        self.settle(earlier)

    def give_up(self) -> None:
        if not self.answer.done():
            self.answer.set_result(None)


class Verdict(NamedTuple):
    """Of the rate limits, on one request."""

    headers: dict[str, str]
    refusal: dict[str, object] | None = None  # the body of a 429


class _WallClock(Clock):
    """simcord's own stands still, and the bot reads an interaction's age from its id."""

    def now(self) -> datetime:
        return datetime.now(UTC)


class Loopback:
    def __init__(self, shard_count: int, deadline: float) -> None:
        self.backend = Backend(clock=_WallClock())
        self.token = f"made-up.{secrets.token_hex(16)}"
        self.gateway = Gateway(self.backend, self.token, shard_count)
        self.address = ""
        self.deadline = deadline
        self.logins_left = DAILY_LOGINS
        self.logins_reset_in = 86400.0
        self.failures: deque[int] = deque()  # statuses for the bot's next replies to meet
        self.refusals: Counter[int] = Counter()  # by Discord's error code
        self.admit: Callable[[str, str], Verdict] = lambda method, path: Verdict({})
        self.syncs = 0
        self.on_message: Callable[[dict[str, Any]], None] = lambda _: None  # sent or edited
        self.keeps_emojis = False  # without them the bot draws no pictures, and shows text
        self._sent: dict[str, dict[str, Any]] = {}  # by nonce, which simcord ignores
        self._waiting: dict[str, Exchange] = {}  # by token
        self._deferred: dict[int, list[Exchange]] = {}  # by the message that was clicked
        self._edits: dict[int, tuple[float, dict[str, Any]]] = {}  # the latest of each message

    def new_server(self, shard: int = 0) -> Channel:
        """A server with the bot in it, by its one channel. Make it before the bot connects."""
        count = self.gateway.shard_count
        guild = self.backend.create_guild("Club", shard_id=shard, shard_count=count)
        return self.backend.create_channel(guild.id, "games")

    async def deliver(
        self, record: Interaction, payload: dict[str, Any], seconds: float
    ) -> Exchange:
        """Send an interaction, which the bot then has `seconds` to acknowledge."""
        loop = asyncio.get_running_loop()
        record.initial_response_deadline = self.backend.iso_after(seconds)
        exchange = self._waiting[record.token] = Exchange(
            record, perf_counter(), loop.create_future()
        )
        timer = loop.call_later(seconds, self._expire, exchange)

        def forget(_: object) -> None:
            timer.cancel()
            del self._waiting[record.token]

        exchange.answer.add_done_callback(forget)
        await self.gateway.send(record.guild_id, "INTERACTION_CREATE", payload)
        return exchange

    def _expire(self, exchange: Exchange) -> None:
        if exchange.record.responded:  # deferred, and a person waits only so long for the rest
            asyncio.get_running_loop().call_later(60, exchange.give_up)
        else:
            exchange.give_up()

    async def serve(self, request: web.BaseRequest) -> web.StreamResponse:
        if not request.path.startswith("/api/"):
            return await self.gateway.serve(request)
        try:
            body, files = await _read(request)
        except ConnectionError:
            return web.Response(status=400)  # the bot was killed halfway through asking
        path = request.path.removeprefix("/api")
        try:
            headers, refusal = self.admit(request.method, path)
            response = _json(refusal, 429) if refusal else self._answer(request, path, body, files)
        except BackendError as error:
            self.refusals[error.code] += 1
            return _json({"code": error.code, "message": error.message}, error.status)
        response.headers.update(headers)
        return response

    def _answer(
        self, request: web.BaseRequest, path: str, body: bytes, files: list[File]
    ) -> web.Response:
        by_token = path.startswith(("/interactions/", "/webhooks/"))
        if not by_token and request.headers.get("Authorization") != f"Bot {self.token}":
            raise BackendError(401, 0, "401: Unauthorized")
        if by_token and self.failures:
            return _json({"message": "Not now", "retry_after": 0.1}, self.failures.popleft())
        if "/emojis" in path and not self.keeps_emojis:
            raise BackendError(403, 50001, "Missing Access")
        if path == "/gateway/bot":
            return _json(self._login_limits())
        self.syncs += request.method == "PUT" and path.endswith("/commands")
        sent = msgspec.json.decode(body) if body else None
        nonce = sent.get("nonce") if isinstance(sent, dict) and sent.get("enforce_nonce") else None
        if nonce in self._sent:
            return _json(self._sent[nonce])
        # People must see the message, even if the bot does not ask for it back.
        unasked = path.endswith("/callback") and "with_response" not in request.query
        params = dict(request.query) | ({"with_response": "1"} if unasked else {})
        result = dispatch(self.backend, request.method, path, json=sent, files=files, params=params)
        # simcord keeps a copy of everything, which a long run cannot afford.
        self.backend.transcript.clear()
        self.backend.http_requests.clear()
        if result is None:
            return web.Response(status=204)
        if nonce:
            self._sent[nonce] = result
        if by_token:
            self._note_answer(path.split("/")[3], result)
        elif "components" in result:
            self.on_message(result)
        return web.Response(status=204) if unasked else _json(result)

    def _note_answer(self, token: str, result: dict[str, Any]) -> None:
        message = result.get("resource", {}).get("message") if "interaction" in result else result
        exchange = self._waiting.get(token)
        if message:
            self._edits[int(message["id"])] = perf_counter(), message
            self.on_message(message)
            for answered in filter(None, [exchange, *self._deferred.pop(int(message["id"]), [])]):
                answered.settle(message)
        elif exchange and (clicked := exchange.record.source_message_id):
            # A click that meets an edit under way is only acknowledged. The person then watches
            # the message, whichever token redraws it, and that edit may have come first.
            self._deferred.setdefault(clicked, []).append(exchange)
            when, latest = self._edits.get(clicked, (0.0, {}))
            if perf_counter() - when < _A_MOMENT:
                asyncio.get_running_loop().call_later(_A_MOMENT, exchange.settle_for, latest)

    def _login_limits(self) -> dict[str, object]:
        return {
            "url": self.address.replace("http", "ws"),
            "shards": self.gateway.shard_count,
            "session_start_limit": {
                "total": DAILY_LOGINS,
                "remaining": self.logins_left,
                "reset_after": int(self.logins_reset_in * 1000),
                "max_concurrency": 1,
            },
        }


@asynccontextmanager
async def open_loopback(
    shard_count: int = 1, deadline: float = DEADLINE
) -> AsyncIterator[Loopback]:
    discord = Loopback(shard_count, deadline)
    runner = web.ServerRunner(web.Server(discord.serve, access_log=None), shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, 0, backlog=4096).start()
        discord.address = f"http://{HOST}:{runner.addresses[0][1]}"
        yield discord
    finally:
        discord.gateway.drop()
        await runner.cleanup()


async def _read(request: web.BaseRequest) -> tuple[bytes, list[File]]:
    """Its JSON, and any files that came with it."""
    if not request.content_type.startswith("multipart/"):
        return await request.read(), []
    form = await request.post()
    uploads = [part for part in form.values() if isinstance(part, web.FileField)]
    files = [File(BytesIO(upload.file.read()), upload.filename) for upload in uploads]
    return str(form["payload_json"]).encode(), files


def _json(value: object, status: int = 200) -> web.Response:
    # discord.py wants this type to the letter, and takes a 429 without `Via` for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=msgspec.json.encode(value), status=status, headers=headers)
