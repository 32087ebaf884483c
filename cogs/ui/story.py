"""What just happened in a game, in words."""

from collections.abc import Sequence
from functools import partial
from itertools import islice, takewhile

from cogs.ui.look import Look
from engine.cards import Play
from engine.rules import DRAW, KEEP, MOVES_A_SEAT, Event, Game, Move
from engine.turns import Turn, latest_turns
from engine.wording import Detail

_WARNING_MOVES = 10  # for each seat


def since_own_move(history: Sequence[Event], seat: int) -> Sequence[Event]:
    """From what the seat did last, without the draws before that, which it has been told of."""
    start = next((i for i in reversed(range(len(history))) if history[i].seat == seat), 0)
    start -= bool(start) and history[start].move is KEEP
    while start and history[start - 1].kept_turn and history[start - 1].move is not DRAW:
        start -= 1
    return history[start:]


def others_since_own_card(history: Sequence[Event], seat: int) -> list[Event]:
    since = takewhile(lambda e: e.seat != seat or not isinstance(e.move, Play), reversed(history))
    return [event for event in since if event.seat != seat][::-1]


def latest(
    events: Sequence[Event], turns: int, who: Sequence[str], viewer: int | None, look: Look
) -> list[str]:
    """That many turns. Computers reply at once, so the remarkable go before the more recent."""
    lap = max(turns, len(who)) if viewer is None else None
    recent = list(enumerate(islice(latest_turns(events), lap)))
    earlier = sorted(recent[1:], key=lambda aged: -_interest(aged[1], viewer))
    if earlier and _interest(earlier[0][1], viewer):
        turns = max(turns, 2)
    told = sorted([*recent[:1], *earlier[: turns - 1]], reverse=True)
    return [tell(turn, who, viewer, look) for _, turn in told]


def _interest(turn: Turn, viewer: int | None) -> int:
    remarkable = bool(turn.penalty or turn.called or turn.counted_down)
    own = viewer is not None and (turn.skipped == viewer or (remarkable and turn.seat == viewer))
    return 2 if own else remarkable


def as_lines(sentences: Sequence[str]) -> str:
    """The latest stands out."""
    return "\n".join([*(f"-# {earlier}" for earlier in sentences[:-1]), *sentences[-1:]])


def blocking_warning(game: Game, look: Look) -> str | None:
    left = game.moves_left
    if left is not None and left <= _WARNING_MOVES * game.rules.seats:
        return look.marked("⚠️", look.say("block-by-length-soon", moves=left))
    return look.marked("⚠️", look.say("block-by-repetition-soon")) if game.has_repeated else None


def round_end(game: Game, who: Sequence[str], viewer: int | None, look: Look) -> str:
    if game.blocked is None:
        return tell(next(latest_turns(game.history)), who, viewer, look)
    first, second = (len(game.hands[seat]) for seat in game.order[:2])
    order = "countdown" if game.numbers else "tie" if first == second else "cards"
    moves = MOVES_A_SEAT * game.rules.seats
    return look.say("blocked", cause=game.blocked, moves=moves, order=order)


def tell(turn: Turn, who: Sequence[str], viewer: int | None, look: Look) -> str:
    say = partial(look.say, name=who[turn.seat], you=turn.seat == viewer)
    sentences = [say("turn-reshuffled")] if turn.reshuffled else []
    if turn.move:
        effect = "reverse" if turn.reversed else "again" if turn.again else "none"
        if turn.skipped is not None:
            effect = "skip-you" if turn.skipped == viewer else "skip"
        seen = turn.seat == viewer and len(turn.drawn) == turn.cards_drawn
        details = move_details(turn.move) | ({"card": turn.run} if turn.run else {})
        sentences.append(
            say(
                "turn",
                count=turn.cards_drawn,
                seen=seen,
                drawn=look.listed(*map(look.card, turn.drawn if seen else ())),
                effect=effect,
                skipped="" if turn.skipped is None else who[turn.skipped],
                **details,
            )
        )
    if turn.called:
        sentences.append(say("turn-called"))
    if turn.reshuffled_after:
        sentences.append(say("turn-reshuffled"))
    if turn.penalty:
        sentences.append(say("turn-penalty", count=turn.penalty))
    if turn.counted_down:
        sentences.append(say("turn-counted-down", number=turn.counted_down))
    return " ".join(sentences)


def move_details(move: Move) -> dict[str, Detail]:
    """For a message that chooses by `$move`: draw, pass, play, or name for a wild card's suit."""
    if not isinstance(move, Play):
        return {"move": move.value}
    return {"move": "play" if move.named is None else "name", "card": move.card, "suit": move.suit}
