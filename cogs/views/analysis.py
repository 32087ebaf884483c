"""Asking for an endgame, and the solver's answer."""

from collections.abc import Sequence

from discord import ButtonStyle, SelectOption, ui

from club.analyst import TIME_LIMIT
from club.playout import Playout, pack
from cogs.views.parts import (
    AMBER,
    GREEN,
    GREY,
    Screen,
    button,
    control_id,
    dropdown,
    row,
    ruled,
    screen,
    text,
)
from cogs.views.words import card_list, in_order, legible
from engine.cards import SUITS, Card, Play
from engine.endgame import Outcome, Position
from engine.narration import describe_line, describe_verdict
from engine.solver import Analysis, Verdict

_OPTIONS = 25  # Discord's limit for one dropdown
_MEANINGS = {
    Outcome.WIN: "Player 1 wins against any defence.",
    Outcome.DRAW: "With best play both sides get stuck, so player 1 cannot force a win.",
    Outcome.LOSS: "Player 2 wins, whatever player 1 does.",
    None: f"The solver's {TIME_LIMIT:.0f} seconds ran out. Only what it proved is shown.",
}


def position_form(public: bool) -> ui.Modal:
    form = ui.Modal(title="Solve an endgame", custom_id=control_id("form", int(public)))
    for field, label, example in [
        ("current", "Current card", "5C"),
        ("first", "Player 1's hand (moves first)", "2S 5S 10S"),
        ("second", "Player 2's hand", "3C JD"),
    ]:
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=field, placeholder=example, max_length=1000
        )
        form.add_item(ui.Label(text=label, component=box))
    form.stop()
    return form


def asking_for_split(splits: Sequence[Position], public: bool) -> Screen:
    options = [
        SelectOption(
            label=legible(f"After {first[-1].label}: {len(first)} against {len(second)}"),
            description=_around_the_split(first, second),
            value=pack(Playout(split)),
        )
        for split in splits
        for first, second in [split.hands]
    ]
    even = splits[0]
    return screen(
        text(
            "**Where does player 1's hand end?** The answer depends on it.",
            f"Current card {even.top.label}, then {in_order(even.hands[0] + even.hands[1])}",
            "-# Next time, put a / between the hands.",
        ),
        *(
            dropdown(
                control_id("split", int(public), start), prompt, options[start : start + _OPTIONS]
            )
            for start, prompt in [(0, "Choose the split"), (_OPTIONS, "More lopsided splits")]
            if options[start:]
        ),
        colour=AMBER,
    )


def answer(position: Position, analysis: Analysis) -> Screen:
    verdict = analysis.verdict
    named = "" if position.suit == position.top.suit else f", naming {position.suit.word}"
    truth = "" if verdict.wins is None else f"{str(verdict.wins).lower()} · "
    steps = describe_line(position, analysis.line) if analysis.line or verdict.outcome else []
    return screen(
        *ruled(
            text(f"## {truth}{describe_verdict(verdict)}", _MEANINGS[verdict.outcome]),
            text(
                f"Current card: {position.top.label}{named}",
                *(f"Player {n}: {card_list(hand)}" for n, hand in enumerate(position.hands, 1)),
            ),
            text(*_first_moves(analysis)),
            text("**Best play**", *steps) if steps else None,
        ),
        row(button("Play it out", control_id("try", pack(Playout(position))), ButtonStyle.primary)),
        colour={True: GREEN, False: GREY, None: AMBER}[verdict.wins],
    )


def _first_moves(analysis: Analysis) -> list[str]:
    if not analysis.moves:
        return ["**First move:** nothing fits, so player 1 passes."]
    groups: dict[Verdict, list[Play]] = {}
    for play, verdict in analysis.moves:
        groups.setdefault(verdict, []).append(play)
    lines = [
        f"{describe_verdict(verdict).capitalize()}: {_play_list(plays)}"
        for verdict, plays in groups.items()
    ]
    if analysis.best and analysis.verdict.outcome:
        lines.insert(0, f"**Best first move: {_play_list([analysis.best])}**")
    return lines


def _play_list(plays: Sequence[Play]) -> str:
    words = []
    for card in sorted({play.card for play in plays}):
        suits = [suit.word for suit in SUITS if Play(card, suit) in plays]
        naming = "any suit" if len(suits) == len(SUITS) else " or ".join(suits)
        words.append(f"{card.label} naming {naming}" if suits else card.label)
    return ", ".join(words)


def _around_the_split(first: Sequence[Card], second: Sequence[Card]) -> str:
    """Within the 100 characters that an option's description may have."""
    before = "… " * (len(first) > 8) + in_order(first[-8:])
    behind = in_order(second[:8]) + " …" * (len(second) > 8)
    return legible(f"{before} / {behind}")
