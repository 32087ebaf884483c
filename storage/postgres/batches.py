"""Sharing round trips, each of which costs the driver more than its answer does."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

Request = TypeVar("Request")
Answer = TypeVar("Answer")


class Batcher(Generic[Request, Answer]):
    """One batch is under way at a time. All that is asked for meanwhile makes up the next."""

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
