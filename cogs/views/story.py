"""What just happened in a game, in words."""

from collections.abc import Sequence
from itertools import islice

from cogs.views.look import Look
from engine.cards import Play
from engine.rules import MOVES_A_SEAT, Event, Game, Move
from engine.turns import Turn, latest_turns
from engine.wording import Detail

_MOST_TURNS = 9  # one's own and a round of eight seats
_WARNING_MOVES = 10  # for each seat


def since_own_move(game: Game, seat: int, who: Sequence[str], look: Look) -> list[str]:
    history = game.history
    own = next((i for i in reversed(range(len(history))) if history[i].seat == seat), 0)
    return latest(history[own:], _MOST_TURNS, who, seat, look)


def latest(
    events: Sequence[Event], turns: int, who: Sequence[str], viewer: int | None, look: Look
) -> list[str]:
    return [tell(turn, who, viewer, look) for turn in islice(latest_turns(events), turns)][::-1]


def as_lines(sentences: Sequence[str]) -> str:
    """The latest stands out."""
    return "\n".join([*(f"-# {earlier}" for earlier in sentences[:-1]), *sentences[-1:]])


def blocking_warning(game: Game, look: Look) -> str | None:
    left = game.rules.moves_left(len(game.history))
    if left is not None and left <= _WARNING_MOVES * game.rules.seats:
        return look.marked("⚠️", look.say("block-by-length-soon", moves=left))
    return look.marked("⚠️", look.say("block-by-repetition-soon")) if game.has_repeated else None


def round_end(game: Game, who: Sequence[str], viewer: int | None, look: Look) -> str:
    if game.blocked is None:
        return tell(next(latest_turns(game.history)), who, viewer, look)
    first, second = (len(game.hands[seat]) for seat in game.order[:2])
    moves = MOVES_A_SEAT * game.rules.seats
    return look.say("blocked", cause=game.blocked, moves=moves, tie=first == second)


def tell(turn: Turn, who: Sequence[str], viewer: int | None, look: Look) -> str:
    effect, skipped = "reverse" if turn.reversed else "none", ""
    if turn.skipped is not None:
        effect, skipped = "skip-you" if turn.skipped == viewer else "skip", who[turn.skipped]
    drawn = turn.drawn if turn.seat == viewer else ()
    return look.say(
        "turn",
        name=who[turn.seat],
        you=turn.seat == viewer,
        reshuffled=turn.reshuffled,
        count=turn.cards_drawn,
        seen=bool(drawn),
        drawn=look.listed(*map(look.card, drawn)),
        effect=effect,
        skipped=skipped,
        **move_details(turn.move),
    )


def move_details(move: Move) -> dict[str, Detail]:
    """For a message that chooses by `$move`: draw, pass, play, or name for an eight's suit."""
    if not isinstance(move, Play):
        return {"move": move.value}
    return {"move": "play" if move.named is None else "name", "card": move.card, "suit": move.suit}
