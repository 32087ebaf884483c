"""The clocks that a game can have, and the times that go with each."""

from datetime import timedelta
from typing import NamedTuple

from storage.records import TurnSeconds


class Pace(NamedTuple):
    turn: timedelta
    reminder: timedelta  # into the turn
    pause: timedelta  # between rounds, unless everybody is ready sooner
    grace: timedelta  # the least that is left of a turn when the bot comes back


DAY: TurnSeconds = 86400
CLOCKS = 60, 300, DAY  # that a host can choose
TOURNAMENT_CLOCK: TurnSeconds = 30

_SECOND, _HOUR = timedelta(seconds=1), timedelta(hours=1)
PACES: dict[TurnSeconds, Pace] = {
    # Its reminder never comes, since a tournament's tables post nothing.
    TOURNAMENT_CLOCK: Pace(30 * _SECOND, 30 * _SECOND, 30 * _SECOND, 60 * _SECOND),
    60: Pace(60 * _SECOND, 30 * _SECOND, 30 * _SECOND, 60 * _SECOND),
    300: Pace(300 * _SECOND, 90 * _SECOND, 60 * _SECOND, 300 * _SECOND),
    # Less than a day's grace, or on a host that restarts daily no turn would ever run out.
    DAY: Pace(24 * _HOUR, 120 * _SECOND, _HOUR, 12 * _HOUR),
}
