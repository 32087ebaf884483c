"""Discord's gateway: a session for each shard, which can be dropped and resumed."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

import msgspec
from aiohttp import WSMsgType, web
from simcord.backend import Backend, serializers

DAILY_LOGINS = 1000

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11
_BAD_TOKEN = 4004
_REPLAYABLE = 2000  # events kept for a RESUME


@dataclass
class _Session:
    id: str = field(default_factory=lambda: uuid4().hex)
    sequence: int = 0
    events: deque[str] = field(default_factory=lambda: deque(maxlen=_REPLAYABLE))
    socket: web.WebSocketResponse | None = None

    def record(self, event: str, data: object) -> str:
        self.sequence += 1
        frame = _frame(_DISPATCH, data, t=event, s=self.sequence)
        self.events.append(frame)
        return frame

    async def attach(self, socket: web.WebSocketResponse, received: int) -> None:
        """Send what the bot has missed, before anything new."""
        while received < self.sequence:
            await socket.send_str(self.events[received - self.sequence])
            received += 1
        self.socket = socket


class Gateway:
    def __init__(self, backend: Backend, token: str, shard_count: int) -> None:
        self.token = token
        self.shard_count = shard_count
        self.logins = 0
        self.logged_in_at: dict[int, datetime] = {}  # by shard
        self.resumes = 0
        self._backend = backend
        self._sessions: dict[int, _Session] = {}
        self._requests: dict[web.WebSocketResponse, web.BaseRequest] = {}

    def shard_of(self, server: int | None) -> int:
        return (server >> 22) % self.shard_count if server else 0

    def session_of(self, shard: int) -> str | None:
        """The id of the shard's session, while it is connected."""
        session = self._sessions.get(shard)
        return session.id if session and session.socket is not None else None

    async def send(self, server: int | None, event: str, data: object) -> None:
        """As on Discord, an event for a shard that is away arrives only if the shard resumes."""
        if session := self._sessions.get(self.shard_of(server)):
            frame = session.record(event, data)
            if session.socket is not None:
                with suppress(ConnectionError):
                    await session.socket.send_str(frame)

    def drop(self) -> None:
        """Cut every connection without a goodbye."""
        for session in self._sessions.values():
            session.socket = None
        for request in self._requests.values():
            if request.transport:
                request.transport.abort()

    async def serve(self, request: web.BaseRequest) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        self._requests[socket] = request
        try:
            await socket.prepare(request)
            await socket.send_str(_frame(_HELLO, {"heartbeat_interval": 41250}))
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    packet = message.json()
                    await self._receive(socket, packet["op"], packet["d"], request.host)
        except ConnectionError:
            pass  # the bot was killed
        finally:
            del self._requests[socket]
            for session in self._sessions.values():
                if session.socket is socket:
                    session.socket = None
        return socket

    async def _receive(self, socket: web.WebSocketResponse, op: int, data: Any, host: str) -> None:
        if op == _HEARTBEAT:
            await socket.send_str(_frame(_ACK, None))
        elif op in (_IDENTIFY, _RESUME) and data["token"] != self.token:
            await socket.close(code=_BAD_TOKEN)
        elif op == _IDENTIFY:
            await self._identify(socket, data.get("shard", [0])[0], host)
        elif op == _RESUME:
            await self._resume(socket, data["session_id"], data["seq"])

    async def _identify(self, socket: web.WebSocketResponse, shard: int, host: str) -> None:
        backend = self._backend
        self.logins += 1
        self.logged_in_at[shard] = datetime.now(UTC)
        session = self._sessions[shard] = _Session()
        guilds = [guild for guild in backend.guilds.values() if self.shard_of(guild.id) == shard]
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": f"ws://{host}",
            "shard": [shard, self.shard_count],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        session.record("READY", ready)
        for guild in guilds:
            # Without the members intent, a bot is told of no member but itself.
            own = serializers.member_payload(backend, guild, guild.members[backend.bot_user.id])
            created = serializers.guild_create_payload(backend, guild)
            session.record("GUILD_CREATE", {**created, "members": [own]})
        await session.attach(socket, 0)

    async def _resume(self, socket: web.WebSocketResponse, session_id: str, received: int) -> None:
        for session in self._sessions.values():
            if session.id == session_id and session.sequence - received < _REPLAYABLE:
                self.resumes += 1
                session.record("RESUMED", {})
                await session.attach(socket, received)
                return
        await socket.send_str(_frame(_INVALID, False))


def _frame(op: int, data: object, **dispatch: object) -> str:
    return msgspec.json.encode({"op": op, "d": data, **dispatch}).decode()
