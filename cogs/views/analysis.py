"""Asking for an endgame, and the solver's answer."""

from collections.abc import Iterable, Iterator, Sequence

import discord
from discord import ButtonStyle, SelectOption, ui

from cogs.views.parts import (
    AMBER,
    GREEN,
    GREY,
    MOST_OPTIONS,
    Look,
    Screen,
    button,
    control_id,
    dropdown,
    form,
    row,
    ruled,
    screen,
    text,
)
from cogs.views.pictures import beside_top_card, faces
from cogs.views.words import escaped, in_order, legible, printable
from engine.cards import SUITS, Card, Play
from engine.endgame import Outcome, Position
from engine.narration import describe_line, describe_verdict
from engine.notation import PositionError, describe_position
from engine.solver import Analysis, Verdict
from services.analyst import TIME_LIMIT
from services.playout import Playout, pack

_MOST_PICTURED = 25  # cards
_FIELD = 500  # characters
_FIRST_KEPT = 101  # a component's id, above those that Discord gives out
_FIELDS = [
    ("current", "Current card", "5C, or 8S>H for an eight naming hearts"),
    ("first", "Player 1's hand (moves first)", "2S 5S 10S"),
    ("second", "Player 2's hand", "3C JD"),
]
_EXAMPLE = (
    "-# A position looks like `5C / 2S 5S TS / 3C JD`. For an eight that named hearts, "
    "begin with `8S>H`."
)
_MEANINGS = {
    Outcome.WIN: "Player 1 wins against any defence.",
    Outcome.DRAW: "With best play both sides get stuck, so player 1 cannot force a win.",
    Outcome.LOSS: "Player 2 wins, whatever player 1 does.",
    None: f"The solver's {TIME_LIMIT:.0f} seconds ran out. Only what it proved is shown.",
}


def position_form(public: bool, typed: Sequence[str] = ("", "", "")) -> ui.Modal:
    fields = [
        (
            label,
            ui.TextInput[ui.Modal](
                custom_id=name, placeholder=example, default=was or None, max_length=_FIELD
            ),
        )
        for (name, label, example), was in zip(_FIELDS, typed, strict=True)
    ]
    return form("Solve an endgame", control_id("form", int(public)), *fields)


def mistyped(error: PositionError, public: bool, typed: Sequence[str] = ()) -> Screen:
    """With `typed`, a form's fields wait in the message for Edit, since nothing is stored."""
    fault = text(escaped(str(error)), _EXAMPLE)
    if not typed:
        return screen(fault, colour=AMBER)
    kept = [
        ui.TextDisplay[ui.LayoutView](f"{label}: `{_as_code(was)}`", id=_FIRST_KEPT + number)
        for number, ((_, label, _), was) in enumerate(zip(_FIELDS, typed, strict=True))
    ]
    edit = button("Edit", control_id("edit", int(public)), ButtonStyle.primary)
    return screen(fault, *kept, row(edit), colour=AMBER)


def typed_before(message: discord.Message | None) -> list[str]:
    """The fields that `mistyped` left in a message."""
    found = {shown.id: shown.content for shown in _texts(message.components if message else ())}
    return [found.get(_FIRST_KEPT + number, "``").split("`")[1] for number in range(len(_FIELDS))]


def text_of(message: discord.Message | discord.MessageSnapshot) -> str:
    """What somebody posted, or what one of the bot's own answers says."""
    return "\n".join([message.content, *(shown.content for shown in _texts(message.components))])


def _texts(components: Iterable[object]) -> Iterator[discord.TextDisplay]:
    for component in components:
        if isinstance(component, discord.TextDisplay):
            yield component
        yield from _texts(getattr(component, "children", ()))


def _as_code(typed: str) -> str:
    """Inside backticks nothing is markup, so only a backtick could break out."""
    return printable(typed).replace("`", "'")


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
                control_id("split", int(public), start),
                prompt,
                options[start : start + MOST_OPTIONS],
            )
            for start, prompt in [(0, "Choose the split"), (MOST_OPTIONS, "More lopsided splits")]
            if options[start:]
        ),
        colour=AMBER,
    )


def answer(position: Position, analysis: Analysis, look: Look) -> Screen:
    verdict = analysis.verdict
    truth = "" if verdict.wins is None else f"{str(verdict.wins).lower()} · "
    steps = describe_line(position, analysis.line) if analysis.line or verdict.outcome else []
    current, *hands = describe_position(position)
    # A whole deck's pictures and its longest line of play would not fit one message.
    pictured = look if position.card_count <= _MOST_PICTURED else Look()
    lines = [
        part
        for line, cards in zip(hands, position.hands, strict=True)
        for part in (line, faces(pictured, cards))
    ]
    return screen(
        *ruled(
            text(f"## {truth}{describe_verdict(verdict)}", _MEANINGS[verdict.outcome]),
            beside_top_card(look, position.top, position.suit, current, *lines),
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
