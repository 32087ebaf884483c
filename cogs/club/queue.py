"""Spreading out the servers whose schedules fall due together."""

from collections import Counter
from datetime import UTC, datetime

# A daily post is two requests, and Discord allows a bot 50 a second over all its processes.
_SERVERS_A_SECOND = 15


class Queue:
    def __init__(self) -> None:
        self._second_of: dict[str, int] = {}  # by server
        self._booked: Counter[int] = Counter()  # by second

    def turn(self, server: str, due: datetime, share: float) -> datetime:
        """The first free moment from `due` on, in place of its last. `share` is this process's."""
        if last := self._second_of.get(server):
            self._booked[last] -= 1
            if not self._booked[last]:
                del self._booked[last]
        second, room = int(due.timestamp()), max(1, int(_SERVERS_A_SECOND * share))
        while self._booked.get(second, 0) >= room:
            second += 1
        moment = datetime.fromtimestamp(second + self._booked[second] / room, UTC)
        self._second_of[server] = second
        self._booked[second] += 1
        return max(due, moment)
