"""One connection, on which nothing waits for ever and every failure is a `StoreError`.

Values are bound on this side, and nothing is prepared or set for the session. So a query is one
round trip, and any pooler may hand the next one to another server process. The driver is psycopg,
because asyncpg cannot do `channel_binding`.
"""

import asyncio
import re
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from collections.abc import Coroutine, Mapping, Sequence
from contextlib import suppress
from functools import cache
from threading import Thread
from typing import Any, Self, TypeVar

import psycopg
from psycopg.conninfo import make_conninfo
from psycopg.pq import TransactionStatus
from psycopg.rows import TupleRow

from storage.errors import StoreError
from storage.postgres.address import secured

T = TypeVar("T")

TIMEOUT = 10.0  # seconds

# libpq gives refusals no code, only words. The first that matches is the cure.
_CURES = {
    "certificate verify failed|root certificate": (
        "Its certificate is not from an authority that this machine trusts. Download your "
        "provider's CA certificate, and add sslrootcert=FILE to CRAZY8_DATABASE_URL."
    ),
    "does not match host name": "In CRAZY8_DATABASE_URL, use the name that its certificate has.",
    "channel binding": (
        "The server, or a pooler before it, cannot do what channel_binding=require asks. Use the "
        "provider's direct address, or ask for sslmode=verify-full in its place."
    ),
    "does not support SSL": (
        "CRAZY8_DATABASE_URL asks for TLS, as any public address does. Turn that on at the server. "
        "To send the data in plain text, which others on the way can read, give sslmode=disable."
    ),
    "authentication failed|no password supplied": (
        "Check the user and the password in CRAZY8_DATABASE_URL, and write any % in them as %25."
    ),
    'database ".*" does not exist': "Create it, or correct its name in CRAZY8_DATABASE_URL.",
    "too many (clients|connections)|connection slots": (
        "Add connection_limit=2 to CRAZY8_DATABASE_URL, or use the provider's pooled address."
    ),
    "Network is unreachable|Cannot assign requested": (
        "If its address is IPv6 only and this machine lacks that, use the provider's pooled one."
    ),
    "": "Check that it is running, and check CRAZY8_DATABASE_URL.",
}


class RejectedError(StoreError):
    """The server answered with an error, so the statement certainly changed nothing."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code  # its SQLSTATE


class Connection:
    def __init__(self, driver: psycopg.AsyncConnection[TupleRow]) -> None:
        self._driver = driver

    @classmethod
    async def open(cls, parameters: Mapping[str, str]) -> Self:
        try:
            connecting = psycopg.AsyncConnection.connect(
                make_conninfo("", **await secured(parameters)),
                autocommit=True,
                prepare_threshold=None,
                cursor_factory=psycopg.AsyncClientCursor,
            )
            return cls(await _start(connecting))
        except (psycopg.Error, OSError, ValueError) as error:
            raise StoreError(_explain_refusal(str(error))) from None

    async def fetch(self, query: str, *values: object, seconds: float = TIMEOUT) -> list[TupleRow]:
        """The rows of the last statement in `query`."""
        answer = _start(self._execute(query, values))
        try:
            answered, _ = await asyncio.wait([answer], timeout=seconds)
        finally:
            if not answer.done():
                # Cancelling would have the driver wait on the same silent server again.
                self.abort()
                with suppress(StoreError):
                    await answer
        if not answered:
            raise StoreError(f"PostgreSQL did not answer in {seconds:.0f} s")
        return answer.result()

    def is_ready(self) -> bool:
        """Outside any transaction, and not hung up on. It costs no round trip."""
        try:
            for _ in range(2):  # a server that hangs up sends an error first, and then closes
                self._driver.pgconn.consume_input()
        except psycopg.Error:
            return False
        return self._driver.pgconn.transaction_status == TransactionStatus.IDLE

    def abort(self) -> None:
        """Makes a query that is under way fail at once."""
        with suppress(psycopg.Error, OSError):
            borrowed = socket.socket(fileno=self._driver.pgconn.socket)
            try:
                borrowed.shutdown(socket.SHUT_RDWR)
            finally:
                borrowed.detach()

    def close(self) -> None:
        """An open transaction is rolled back."""
        self._driver.pgconn.finish()

    async def _execute(self, query: str, values: Sequence[object]) -> list[TupleRow]:
        try:
            cursor = await self._driver.execute(query.encode(), values or None)
            while cursor.nextset():
                pass
            return await cursor.fetchall() if cursor.rownumber is not None else []
        except psycopg.Error as error:
            # The full text would quote the statement, and with it players' names.
            message = f"PostgreSQL failed: {error.diag.message_primary or error}".strip()
            code = error.sqlstate
            if code and not code.startswith("08") and not self._driver.broken:
                raise RejectedError(message, code) from None
            raise StoreError(" ".join(message.split())) from None


def _explain_refusal(complaint: str) -> str:
    cure = next(cure for sign, cure in _CURES.items() if re.search(sign, complaint))
    return f"PostgreSQL cannot be reached ({' '.join(complaint.split())}). {cure}"


def _start(work: Coroutine[Any, Any, T]) -> asyncio.Future[T]:
    if _can_watch_sockets():
        return asyncio.create_task(work)
    return asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, _selector_loop()))


def _can_watch_sockets() -> bool:
    """Windows' default loop cannot, and the loop is not always ours to choose."""
    return not isinstance(asyncio.get_running_loop(), BaseProactorEventLoop)


@cache
def _selector_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.SelectorEventLoop()
    Thread(target=loop.run_forever, name="PostgreSQL", daemon=True).start()
    return loop
