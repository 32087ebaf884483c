"""Asking for an endgame, and the solver's answer."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import discord
from discord import ButtonStyle, SelectOption, ui

from cogs.views.look import Look
from cogs.views.parts import (
    AMBER,
    GREEN,
    GREY,
    MOST_OPTIONS,
    Item,
    Screen,
    button,
    control_id,
    dropdown,
    form,
    row,
    rule,
    screen,
    text,
)
from cogs.views.pictures import top_picture
from cogs.views.user_text import escaped, printable
from engine.cards import SUITS, Card, Play
from engine.endgame import Position
from engine.narration import describe_line, describe_verdict, verdict_key
from engine.notation import AmbiguousHandsError, PositionError, describe_position
from engine.solver import Analysis, Verdict
from services.analyst import TIME_LIMIT
from services.playout import Playout, pack

_MOST_UNUSED, _LONGEST_UNUSED = 12, 20  # words, and the characters of each
_FIELD = 500  # characters
_FIRST_KEPT = 101  # a component's id, above those that Discord gives out
_FIELDS = "current", "first", "second"


class Doubt(NamedTuple):
    """The position may not be the one that was meant, so its answer leads with how it was read."""

    public: bool
    unused: Sequence[str] = ()


def position_form(public: bool, typed: Sequence[str], look: Look) -> ui.Modal:
    def field(name: str, was: str) -> tuple[str, ui.TextInput[ui.Modal]]:
        example = look.say("solve-field-example", field=name)
        box = ui.TextInput[ui.Modal](
            custom_id=name, placeholder=example, default=was or None, max_length=_FIELD
        )
        return look.say("solve-field", field=name), box

    fields = map(field, _FIELDS, typed or [""] * len(_FIELDS))
    return form(look.say("solve-form"), control_id("form", int(public)), *fields)


def mistyped(error: PositionError, public: bool, typed: Sequence[str], look: Look) -> Screen:
    """With `typed`, a form's fields wait in the message for Edit, since nothing is stored."""
    fault = text(escaped(look.tell(error.fact)), f"-# {look.say('solve-example')}")
    if not typed:
        return screen(fault, colour=AMBER)
    kept = [
        text(f"{look.say('solve-field', field=name)}: `{_as_code(was)}`", id=_FIRST_KEPT + number)
        for number, (name, was) in enumerate(zip(_FIELDS, typed, strict=True))
    ]
    edit = button(look.say("edit"), control_id("edit", int(public)), ButtonStyle.primary)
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


def asking_for_split(error: AmbiguousHandsError, public: bool, look: Look) -> Screen:
    def option(split: Position) -> SelectOption:
        first, second = split.hands
        label = look.say("split-option", card=first[-1], first=len(first), second=len(second))
        return SelectOption(label=label, value=pack(Playout(split)))

    (top, _, (first, second), _), options = error.splits[0], list(map(option, error.splits))
    likely, lopsided = options[:MOST_OPTIONS], options[MOST_OPTIONS:]
    return screen(
        text(
            look.say("split-question", card=top, cards=first + second), _unused(error.unused, look)
        ),
        dropdown(control_id("split", int(public), 0), look.say("split-prompt"), likely),
        dropdown(control_id("split", int(public), 1), look.say("split-prompt-more"), lopsided),
        colour=AMBER,
    )


def answer(position: Position, analysis: Analysis, doubt: Doubt | None, look: Look) -> Screen:
    verdict, line = analysis.verdict, analysis.line
    truth = None if verdict.wins is None else look.say("solve-truth", wins=verdict.wins)
    result = text(
        f"## {look.dotted(truth, describe_verdict(verdict, look))}",
        look.say("solve-meaning", verdict=verdict_key(verdict), seconds=TIME_LIMIT),
    )
    steps = " ".join(describe_line(position, line, look)) if line or verdict.outcome else None
    if doubt:
        opening = [*_as_read(position, doubt, look), result]
    else:
        picture = top_picture(look, position.top, position.suit)
        current, *hands = describe_position(position, look)
        opening = [result, text(f"{picture} {current}" if picture else current, *hands)]
    try_id = control_id("try", pack(Playout(position)))
    return screen(
        *opening,
        rule(),
        text(*_first_moves(analysis, look), steps and f"{look.say('solve-best-play')}\n-# {steps}"),
        row(button(look.say("play-it-out"), try_id, ButtonStyle.primary)),
        colour={True: GREEN, False: GREY, None: AMBER}[verdict.wins],
    )


def _as_read(position: Position, doubt: Doubt, look: Look) -> list[Item | None]:
    swapped = Playout(position._replace(hands=(position.hands[1], position.hands[0])))
    edit_id = control_id("amend", int(doubt.public), pack(Playout(position)))
    return [
        text(
            look.say("solve-as-read"),
            *describe_position(position, look),
            _unused(doubt.unused, look),
        ),
        row(
            button(look.say("swap-hands"), control_id("swap", pack(swapped))),
            button(look.say("edit"), edit_id),
        ),
        rule(),
    ]


def _unused(words: Sequence[str], look: Look) -> str | None:
    different = list(dict.fromkeys(word[:_LONGEST_UNUSED] for word in words))
    shown = [*map(escaped, different[:_MOST_UNUSED]), *["…"] * (len(different) > _MOST_UNUSED)]
    return look.say("position-unused", words=look.listed(*shown)) if words else None


def _first_moves(analysis: Analysis, look: Look) -> list[str]:
    if not analysis.moves:
        return [look.say("solve-must-pass")]
    groups: dict[Verdict, list[Play]] = {}
    for play, verdict in analysis.moves:
        groups.setdefault(verdict, []).append(play)
    lines = [
        look.say("solve-moves", verdict=verdict_key(verdict), moves=_play_list(plays, look))
        for verdict, plays in groups.items()
    ]
    if analysis.best and analysis.verdict.outcome:
        lines.insert(0, look.say("solve-best-move", move=_play_list([analysis.best], look)))
    return lines


def _play_list(plays: Sequence[Play], look: Look) -> str:
    def naming(card: Card) -> str:
        suits = [suit for suit in SUITS if Play(card, suit) in plays]
        named = dict(zip("abcd", suits, strict=False))
        return look.say("solve-play", card=card, suits=len(suits), **named)

    return look.listed(*map(naming, sorted({play.card for play in plays})))
