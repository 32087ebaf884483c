"""Why an endgame is won, or a move throws it away, as facts that are each proved.

"You" is player 1. A line of play only suggests what to claim. A claim is then searched against
every answer, and one that is not proved in time is left unsaid.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import StrEnum
from itertools import accumulate, islice
from typing import TypeAlias

from engine.cards import Card, Play, fits
from engine.endgame import Outcome, Position, after, plays, result
from engine.search.prover import Prover, Stop, never
from engine.wording import Detail, Fact

Line: TypeAlias = Sequence[Play | None]

_MOST_IDEAS = 2
_MOST_STRANDED = 3  # cards that one sentence may name
_EFFORT = 5_000  # positions, for one claim


class Why(StrEnum):
    # The way to a win
    LACKS_SUIT = "why-lacks-suit"
    EIGHT_LAST = "why-eight-last"
    CHANGES_SUIT = "why-changes-suit"
    SHUTS_IN = "why-shuts-in"
    RACE = "why-race"  # for either side
    # The defence to a slip
    REPLY = "why-reply"
    PASSES = "why-passes"
    EIGHT_FORCED = "why-eight-forced"
    # Why there is no win
    OVER = "why-over"
    CUT_OFF = "why-cut-off"
    STRANDED = "why-stranded"
    LINE = "why-line"  # no short reason is true


def idea(position: Position, line: Line, stop: Stop = never) -> tuple[Fact, ...]:
    """What decides the position, given a whole line of best play. It may be nothing."""
    positions = list(accumulate(line, after, initial=position))
    if result(positions[-1]) is None:
        return ()
    if result(positions[-1]) is not Outcome.WIN:
        return tuple(islice(_obstacles(position, positions[-1], stop), 1))
    if not Prover(0).goes_out(position, stop):
        return ()
    return tuple(islice(_plans(positions, line, stop), _MOST_IDEAS))


def refutation(position: Position, line: Line, stop: Stop = never) -> tuple[Fact, ...]:
    """The line is player 1's slip and then best play. It names the defence, then says why."""
    positions = list(accumulate(line, after, initial=position))
    slip, end = line[0], positions[-1]
    assert slip
    if (outcome := result(end)) is None:
        return ()
    reply = line[1] if line[1:] else None
    facts = [Fact(Why.REPLY, _told(position, slip) | _told(positions[1], reply, "reply_"))]
    # The reason is given for player 1's next choice, since until then the defence is as told.
    turn = next((n for n in range(2, len(line), 2) if line[n]), len(line))
    there = positions[turn]
    if turn > 2:
        top, suit, *_ = positions[2]
        last = _told(positions[turn - 1], line[turn - 1], "reply_")
        passes: dict[str, Detail] = {"suit": suit, "rank": top.rank, "cards": _cards(line[2:turn])}
        facts.append(Fact(Why.PASSES, passes | last))
    elif plays(there) and not result(there) and all(play.card.is_eight for play in plays(there)):
        facts.append(Fact(Why.EIGHT_FORCED))
    unexplained = Fact(Why.LINE, {"cards": _cards(line[turn:]), "outcome": outcome})
    return *facts, next(_obstacles(there, end, stop), unexplained)


def _plans(positions: Sequence[Position], line: Line, stop: Stop) -> Iterator[Fact]:
    start, hand = positions[0], positions[0].hands[0]

    def wins_without(banned: Callable[[Position, Card], bool]) -> bool | None:
        return _can_play_all(start, hand, stop, banned)

    def is_needed_to_change_suit(bridge: Card) -> bool:
        return wins_without(lambda at, card: card == bridge and card.suit != at.suit) is False

    def can_be_shut_in(theirs: Card) -> bool | None:
        return wins_without(lambda _, card: card == theirs)

    if line[0] and line[1:] and line[1] is None:
        yield Fact(Why.LACKS_SUIT, {"card": line[0].card, "suit": line[0].suit})
    if hand[1:] and any(card.is_eight for card in hand) and wins_without(_spends_last_eight):
        yield Fact(Why.EIGHT_LAST)
    changes = (
        play.card
        for at, play in zip(positions[::2], line[::2], strict=True)
        if play and play.named is None and play.suit != at.suit
    )
    if bridge := next(filter(is_needed_to_change_suit, changes), None):
        yield Fact(Why.CHANGES_SUIT, {"card": bridge, "suit": bridge.suit})
    if race := _race(start, 0, stop):
        yield race
    elif card := next(filter(can_be_shut_in, positions[-1].hands[1]), None):
        yield Fact(Why.SHUTS_IN, {"card": card})


def _obstacles(position: Position, end: Position, stop: Stop) -> Iterator[Fact]:
    """Why player 1, who is to move, cannot win: the easiest to check first."""
    if outcome := result(position):
        yield Fact(Why.OVER, {"outcome": outcome})
    if lost := _out_of_reach(position):
        suit = lost[0].suit
        yield Fact(Why.CUT_OFF, {"suit": suit, "cards": [c for c in lost if c.suit == suit]})
    if race := _race(position, 1, stop):
        yield race
    if cards := _stranded(position, end.hands[0], stop):
        yield Fact(Why.STRANDED, {"cards": sorted(cards), "count": len(cards)})


def _stranded(position: Position, left_over: Sequence[Card], stop: Stop) -> list[Card]:
    """A few of player 1's cards that cannot all be played. The `left_over` are the likeliest."""
    for card in left_over:
        if _can_play_all(position, [card], stop) is False:
            return [card]
    hand = sorted(position.hands[0], key=lambda card: (card in left_over, not card.is_eight))
    for order in hand, hand[::-1]:
        cards = order
        for card in order:
            fewer = [other for other in cards if other != card]
            if _can_play_all(position, fewer, stop) is False:
                cards = fewer
        # That the whole hand cannot be played is no reason.
        if len(cards) <= min(_MOST_STRANDED, len(hand) - 1):
            return cards
    return []


def _race(position: Position, winner: int, stop: Stop) -> Fact | None:
    """If the winner would be out first even though the other never had to pass."""
    own, theirs = len(position.hands[winner]), len(position.hands[1 - winner])
    most = theirs - winner  # turns; player 1 is to move, and so wins a dead heat
    prover = Prover(winner)
    for turns in range(own, most + 1):
        if prover.goes_out(position, stop, passes=turns - own):
            return Fact(Why.RACE, {"you": winner == 0, "turns": turns, "lead": most - turns + 1})
    return None


def _out_of_reach(position: Position) -> list[Card]:
    """Player 1's cards that no chain of suits and ranks leads to, unless player 2 names one."""
    own, theirs = position.hands
    if any(card.is_eight for card in own):
        return []
    rest = {card for card in own + theirs if not card.is_eight}
    tops = [(position.top, position.suit)]
    for top, suit in tops:
        reached = {card for card in rest if fits(card, top, suit)}
        rest -= reached
        tops += [(card, card.suit) for card in reached]
    return sorted(rest.intersection(own))


def _can_play_all(
    position: Position,
    cards: Collection[Card],
    stop: Stop,
    banned: Callable[[Position, Card], bool] = lambda *_: False,
) -> bool | None:
    """Whether player 1 can force playing all these, with no banned play by either side."""
    wanted, known = set(cards), dict[Position, bool]()

    def succeeds(at: Position) -> bool:
        if wanted.isdisjoint(at.hands[0]):
            return True
        if at not in known:
            if len(known) > _EFFORT or stop():
                raise TimeoutError
            options: Line = plays(at) or [None]
            known[at] = result(at) is None and (all if at.turn else any)(
                not (play and banned(at, play.card)) and succeeds(after(at, play))
                for play in options
            )
        return known[at]

    try:
        return succeeds(position)
    except TimeoutError:
        return None


def _spends_last_eight(position: Position, card: Card) -> bool:
    hand = position.hands[0]
    return len(hand) > 1 and [held for held in hand if held.is_eight] == [card]


def _told(position: Position, play: Play | None, prefix: str = "") -> dict[str, Detail]:
    """For a message that chooses by `$move`. The suit that a last card names is left unsaid."""
    if play is None:
        return {f"{prefix}move": "pass"}
    move = "name" if play.named is not None and position.hands[position.turn][1:] else "play"
    return {f"{prefix}move": move, f"{prefix}card": play.card, f"{prefix}suit": play.suit}


def _cards(line: Line) -> list[Card]:
    return [play.card for play in line if play]
