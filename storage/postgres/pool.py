"""Sharing connections, which are opened as they are needed, and the round trips on them.

psycopg's own pool connects in the background. It reports a refused password as a timeout, and
after an outage it backs off while players wait.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from time import monotonic
from typing import Generic, TypeVar

from storage.errors import StoreError
from storage.postgres.address import Address
from storage.postgres.connection import TIMEOUT, Connection

Request = TypeVar("Request")
Answer = TypeVar("Answer")

_MAX_IDLE = 300  # seconds, after which a connection is not trusted to be there still
_CLOSING_SECONDS = 1


class Pool:
    def __init__(self, address: Address) -> None:
        self._parameters = address.parameters
        self._slots = asyncio.Semaphore(address.connection_limit)
        self._idle: list[tuple[Connection, float]] = []  # the longest idle comes first
        self._in_use: set[Connection] = set()
        self._closed = False

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        """A transaction that is left open is rolled back."""
        try:
            async with asyncio.timeout(TIMEOUT if self._slots.locked() else None):
                await self._slots.acquire()
        except TimeoutError:
            raise StoreError("every connection to PostgreSQL is busy") from None
        try:
            connection = self._take_idle() or await Connection.open(self._parameters)
            self._in_use.add(connection)
            try:
                yield connection
            finally:
                self._in_use.remove(connection)
                if not self._closed and connection.is_ready():
                    self._idle.append((connection, monotonic()))
                else:
                    connection.close()
        finally:
            self._slots.release()

    async def close(self) -> None:
        self._closed = True
        while self._idle:
            self._idle.pop()[0].close()
        deadline = monotonic() + _CLOSING_SECONDS
        while self._in_use and monotonic() < deadline:
            await asyncio.sleep(0.01)
        for connection in self._in_use:
            connection.abort()

    def _take_idle(self) -> Connection | None:
        if self._closed:
            raise StoreError("the store is closed")
        while self._idle and monotonic() - self._idle[0][1] > _MAX_IDLE:
            self._idle.pop(0)[0].close()
        while self._idle:
            connection, _ = self._idle.pop()
            if connection.is_ready():
                return connection
            connection.close()
        return None


class Batcher(Generic[Request, Answer]):
    """Shares round trips, each of which costs the driver more than its answer does.

    One batch is under way at a time. All that is asked for meanwhile makes up the next.
    """

    def __init__(self, send: Callable[[list[Request]], Awaitable[Answer]]) -> None:
        self._send = send
        self._waiting: list[Request] = []
        self._next: asyncio.Task[Answer] | None = None
        self._under_way = asyncio.Lock()

    async def ask(self, request: Request) -> Answer:
        """The whole batch's answer. If the caller is cancelled, the batch goes ahead."""
        self._waiting.append(request)
        self._next = self._next or asyncio.create_task(self._send_next())
        return await asyncio.shield(self._next)

    async def _send_next(self) -> Answer:
        async with self._under_way:
            batch, self._waiting, self._next = self._waiting, [], None
            return await self._send(batch)
