"""What just happened in a game, in words."""

from collections.abc import Sequence

from cogs.views.words import counted, played_words
from engine.cards import Play
from engine.rules import DRAW, MOVES_A_SEAT, Event, Game

_MOST_SENTENCES = 9  # one's own move and a round of eight seats
_WARNING_MOVES = 10  # for each seat


def since_own_move(game: Game, seat: int, who: Sequence[str]) -> list[str]:
    history = game.history
    own = next((i for i in reversed(range(len(history))) if history[i].seat == seat), 0)
    return _sentences(history[own:], who, seat)[-_MOST_SENTENCES:]


def latest(game: Game, who: Sequence[str], turns: int, viewer: int | None = None) -> list[str]:
    return _sentences(game.history, who, viewer)[-turns:]


def as_lines(sentences: Sequence[str]) -> str:
    """The latest stands out."""
    return "\n".join([*(f"-# {earlier}" for earlier in sentences[:-1]), *sentences[-1:]])


def blocking_warning(game: Game) -> str | None:
    left = game.rules.moves_left(len(game.history))
    if left is not None and left <= _WARNING_MOVES * game.rules.seats:
        return f"⚠️ In {counted(left, 'move')} the game is blocked, and the fewest cards win."
    if game.has_repeated:
        return "⚠️ A position has come up twice. A third time blocks the game: the fewest cards win."
    return None


def round_end(game: Game, who: Sequence[str], viewer: int | None) -> str:
    if game.blocked is None:
        return latest(game, who, 1, viewer)[0]
    cause = {
        "repetition": "the same position came up three times",
        "length": f"it reached {MOVES_A_SEAT * game.rules.seats:,} moves",
    }[game.blocked]
    first, second = (game.hands[seat] for seat in game.order[:2])
    tie = ", then the fewest points, then whoever began later" if len(first) == len(second) else ""
    return f"Blocked: {cause}. The fewest cards win{tie}."


def _sentences(events: Sequence[Event], who: Sequence[str], viewer: int | None) -> list[str]:
    """One for each turn: its draws, and the play or pass that ended it."""
    sentences, turn = [], []
    for event in events:
        turn.append(event)
        if not event.kept_turn or event is events[-1]:
            sentences.append(_turn(turn, who, viewer))
            turn = []
    return sentences


def _turn(events: Sequence[Event], who: Sequence[str], viewer: int | None) -> str:
    last, deeds = events[-1], []
    if drew := sum(event.taken or 1 for event in events if event.move is DRAW):
        seen = [event.drawn.label for event in events if event.drawn and event.seat == viewer]
        unseen = "a card" if drew == 1 else counted(drew, "card")
        deeds.append(f"drew {', '.join(seen) or unseen}")
    if last.move is not DRAW:
        deeds.append(played_words(last.move) if isinstance(last.move, Play) else "passed")
    effect = ", reversing play" if last.reversed else ""
    if last.skipped is not None:
        effect = f", skipping {'you' if last.skipped == viewer else who[last.skipped]}"
    shuffled = "The pile was shuffled into a new deck. " * any(e.reshuffled for e in events)
    return f"{shuffled}{who[last.seat]} {', then '.join(deeds)}{effect}."
