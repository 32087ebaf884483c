"""Playing an endgame out against perfect defence.

A playout is small enough to travel in a button's id, so it needs no record and no game slot.
Worker processes import this module, so it stays light.
"""

import string
from typing import NamedTuple

from engine.cards import DECK, SUITS, Play
from engine.endgame import Outcome, Position, after, plays, result
from engine.ideas import idea, refutation
from engine.solver import Verdict, best_line, best_reply, rate_moves, solve
from engine.wording import Fact
from services.analysis.searches import deadline

_DIGITS = string.ascii_letters + string.digits + "-_"
_PLAYS = [Play(card, suit) for card in DECK for suit in (SUITS if card.is_eight else [None])]
_OWNER_DIGITS = 18  # two bits for each card of the deck, six to a digit


class Ply(NamedTuple):
    before: Position
    play: Play | None


class Playout(NamedTuple):
    """The person is player 1. Passes are forced, so they are made for both sides."""

    start: Position
    played: tuple[Play, ...] = ()

    def walk(self) -> tuple[list[Ply], Position]:
        """Every move so far, passes included, and where they lead."""
        plies, position = [], self.start
        for play in (*self.played, None):
            if result(position) is None and not plays(position):
                plies.append(Ply(position, None))
                position = after(position, None)
            if play:
                plies.append(Ply(position, play))
                position = after(position, play)
        return plies, position

    @property
    def position(self) -> Position:
        return self.walk()[1]

    def then(self, play: Play) -> "Playout":
        return Playout(self.start, (*self.played, play))

    def undone(self) -> "Playout | None":
        """As it stood before player 1's latest play, if they have made one."""
        own = [i for i, play in enumerate(self.played) if play.card in self.start.hands[0]]
        return Playout(self.start, self.played[: own[-1]]) if own else None


class Standpoint(NamedTuple):
    """A playout with player 1 to move, or over, and what is known of it."""

    playout: Playout
    verdict: Verdict
    earlier: Verdict | None = None  # before the play that player 1 just made
    why: tuple[Fact, ...] = ()  # the refutation of a slip, or the idea of a win

    @property
    def slipped(self) -> bool:
        """Whether that play is proved to have made the result worse."""
        return self.earlier is not None and self.verdict.at_most.score < self.earlier.at_least.score


def advance(playout: Playout, play: Play | None, seconds: float) -> Standpoint:
    """Make player 1's play, if any, and the defence to it, in about `seconds`."""
    earlier, made = None, len(playout.walk()[0])
    if play:
        seconds /= 2
        earlier = solve(playout.position, deadline(seconds))
        playout = playout.then(play)
    out_of_time = deadline(seconds)
    verdict = None
    while (outcome := result(position := playout.position)) is None:
        if verdict and position.turn == 0:
            break
        reply, found = best_reply(position, out_of_time)
        if verdict is None or found.outcome:
            verdict = found
        if reply is None or position.turn == 0:
            break
        playout = playout.then(reply)
    if outcome:
        verdict = Verdict(outcome, outcome)
    assert verdict
    standpoint, plies = Standpoint(playout, verdict, earlier), playout.walk()[0]
    line = [ply.play for ply in plies]
    if standpoint.slipped:
        line += best_line(position, out_of_time)
        return standpoint._replace(why=refutation(plies[made].before, line[made:], out_of_time))
    if outcome is Outcome.WIN:
        return standpoint._replace(why=idea(playout.start, line, out_of_time))
    return standpoint


def study(playout: Playout, seconds: float) -> dict[Play, Outcome | None]:
    """What each play gives whoever is to move. `None` where that was not proved in time."""
    position = playout.position
    reverse = {Outcome.WIN: Outcome.LOSS, Outcome.LOSS: Outcome.WIN} if position.turn else {}
    return {
        play: verdict.outcome and reverse.get(verdict.outcome, verdict.outcome)
        for play, verdict in rate_moves(position, deadline(seconds)).items()
    }


def pack(playout: Playout) -> str:
    """At most 70 characters. The hands come back sorted."""
    top, suit, hands, _ = playout.start
    owners = sum((seat + 1) << 2 * card.number for seat in (0, 1) for card in hands[seat])
    numbers = [owners >> 6 * place & 63 for place in range(_OWNER_DIGITS)]
    numbers += map(_PLAYS.index, (Play(top, suit if top.is_eight else None), *playout.played))
    return "".join(_DIGITS[number] for number in numbers)


def unpack(text: str) -> Playout:
    """Raises `ValueError` unless the text is a position and legal plays from it."""
    numbers = [_DIGITS.index(digit) for digit in text]
    owners = sum(number << 6 * place for place, number in enumerate(numbers[:_OWNER_DIGITS]))
    current, *played = (_PLAYS[number] for number in numbers[_OWNER_DIGITS:])
    first, second = (
        tuple(card for card in DECK if owners >> 2 * card.number & 3 == owner) for owner in (1, 2)
    )
    if not first or not second or current.card in first + second:
        raise ValueError("not a position")
    playout = Playout(Position(current.card, current.suit, (first, second)), tuple(played))
    playout.walk()
    return playout
