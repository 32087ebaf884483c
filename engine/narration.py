"""What the solver found, in words."""

from collections.abc import Iterable

from engine.cards import Play
from engine.endgame import Outcome, Position, after, result
from engine.solver import Verdict

ENDINGS = {
    Outcome.WIN: "Player 1 has no cards left and wins.",
    Outcome.LOSS: "Player 2 has no cards left and wins.",
    Outcome.DRAW: "Neither player can play: a draw.",
    None: "Time ran out before the rest was proved.",
}


def describe_verdict(verdict: Verdict) -> str:
    """`win`, `draw` or `loss` for player 1, or `undecided` with whatever was proved."""
    if verdict.outcome is not None:
        return verdict.outcome.value
    if verdict.at_least is Outcome.DRAW:
        return "undecided (at least a draw)"
    return "undecided (at best a draw)" if verdict.at_most is Outcome.DRAW else "undecided"


def describe_line(position: Position, line: Iterable[Play | None]) -> list[str]:
    """One sentence for each move, then one for how it ends."""
    sentences = []
    for play in line:
        sentences.append(describe_move(position, play))
        position = after(position, play)
    return [*sentences, ENDINGS[result(position)]]


def describe_move(position: Position, play: Play | None) -> str:
    player = f"Player {position.turn + 1}"
    if play is None:
        return f"{player} passes."
    # The suit that a last card names changes nothing, so it is left unsaid.
    if play.named is None or len(position.hands[position.turn]) == 1:
        return f"{player} plays {play.card.label}."
    return f"{player} plays {play.card.label} and names {play.named.word}."
