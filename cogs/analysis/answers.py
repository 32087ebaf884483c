"""Asking for an endgame, and the solver's answer."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import discord
from discord import ButtonStyle, SelectOption, ui

from cogs.analysis.study import analyse_button
from cogs.ui import phone
from cogs.ui.look import Look
from cogs.ui.parts import (
    AMBER,
    GREEN,
    GREY,
    MOST_OPTIONS,
    Button,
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
from cogs.ui.pictures import top_picture
from cogs.ui.user_text import escaped, printable
from engine.cards import SUITS, Card, Play
from engine.endgame import Position
from engine.narration import (
    describe_idea,
    describe_line,
    describe_position,
    describe_verdict,
    verdict_key,
)
from engine.notation import Fault, PositionError
from engine.solver import Analysis, Verdict
from engine.wording import Fact
from services.analysis.analyst import TIME_LIMIT
from services.analysis.playout import Playout, pack

_FIELDS = "current", "first", "second"
_ANSWER_LINES = phone.LINES - 3  # its heading, its rule and its gaps take the rest
_MOST_TYPED = 1500  # characters, which a form's boxes share
# Nothing is stored, so a message holds what its buttons need, in components with these ids.
_TYPED, _REASON = 101, 102


def position_form(public: bool, typed: Sequence[str], look: Look) -> ui.Modal:
    """Three boxes, or one for a position that came as one text."""

    def box(name: str, was: str, **looks: Any) -> ui.TextInput[ui.Modal]:
        most = _MOST_TYPED // len(typed)
        return ui.TextInput(custom_id=name, default=was.strip() or None, max_length=most, **looks)

    title = look.say("solve-form")
    if len(typed) == 1:
        whole = box("position", typed[0], style=discord.TextStyle.paragraph)
        return form(title, control_id("text", int(public)), (look.say("solve-line"), whole))
    fields = (
        (
            look.say("solve-field", field=name),
            box(name, was, placeholder=look.say("solve-field-example", field=name)),
        )
        for name, was in zip(_FIELDS, typed, strict=True)
    )
    return form(title, control_id("form", int(public)), *fields)


def no_verdict(error: PositionError, public: bool, typed: Sequence[str], look: Look) -> Screen:
    """`typed` is a whole text, or a form's three fields."""
    reason, quoted = "\n".join(map(escaped, error.reasons(look))), _quoted(typed, look)
    if error.fact.kind is Fault.HANDS_RUN_TOGETHER:
        return _asking_for_split(error, public, quoted, look)
    if error.guesses:
        return best_reading(error.guesses[0], public, len(typed), reason, quoted, look)
    return screen(
        text(reason, f"-# {look.say('solve-example')}"),
        text(quoted, id=_TYPED),
        row(_edit(public, len(typed), look, ButtonStyle.primary)),
        colour=AMBER,
    )


def best_reading(
    position: Position, public: bool, boxes: int, reason: str, quoted: str, look: Look
) -> Screen:
    swapped = position._replace(hands=(position.hands[1], position.hands[0]))
    solve_id = control_id("confirm", int(public), pack(Playout(position)))
    swap_id = control_id("exchange", int(public), boxes, pack(Playout(swapped)))
    return screen(
        text(look.say("solve-check")),
        text(*_position_lines(position, look)),
        rule(),
        text(reason, id=_REASON),
        text(quoted, id=_TYPED),
        row(button(look.say("solve"), solve_id, ButtonStyle.primary)),
        row(button(look.say("swap-hands"), swap_id), _edit(public, boxes, look)),
        colour=AMBER,
    )


def _edit(
    public: bool, boxes: int, look: Look, style: ButtonStyle = ButtonStyle.secondary
) -> Button:
    return button(look.say("edit"), control_id("retype", int(public), boxes), style)


def _quoted(typed: Sequence[str], look: Look) -> str:
    """In a code block, from which only a backtick could break out. A field takes one line."""

    def tidied(was: str) -> str:
        lines = was.replace("`", " ").splitlines()
        kept = ("\n" if len(typed) == 1 else " ").join(map(printable, filter(str.strip, lines)))
        # The dots are a word that is never understood, so a cut text gets no verdict.
        most = _MOST_TYPED // len(typed)
        return kept if len(kept) <= most else f"{kept[: most - 4]} ..."

    return "\n".join([f"-# {look.say('solve-typed')}", "```", *map(tidied, typed), "```"])


def kept_in(message: discord.Message | None) -> tuple[str, str]:
    """The reason and the quoted text that `no_verdict` left in a message."""
    found = {shown.id: shown.content for shown in _texts(message.components if message else ())}
    return found.get(_REASON, ""), found.get(_TYPED, "")


def typed_before(message: discord.Message | None, boxes: int) -> list[str]:
    lines = kept_in(message)[1].split("\n")[2:-1]
    return ["\n".join(lines)] if boxes == 1 else [*lines, "", "", ""][: len(_FIELDS)]


def text_of(message: discord.Message | discord.MessageSnapshot) -> str:
    """What somebody posted, or what one of the bot's own answers says."""
    return "\n".join([message.content, *(shown.content for shown in _texts(message.components))])


def _texts(components: Iterable[object]) -> Iterator[discord.TextDisplay]:
    for component in components:
        if isinstance(component, discord.TextDisplay):
            yield component
        yield from _texts(getattr(component, "children", ()))


def _asking_for_split(error: PositionError, public: bool, quoted: str, look: Look) -> Screen:
    def option(split: Position) -> SelectOption:
        first, second = split.hands
        label = look.say("split-option", card=first[-1], first=len(first), second=len(second))
        return SelectOption(label=label, value=pack(Playout(split)))

    top, _, (first, second), _ = error.guesses[0]
    options = [option(split) for split in error.guesses[:MOST_OPTIONS]]  # Edit can give any other
    question = look.say("split-question", card=top, cards=first + second)
    return screen(
        text(question, *map(escaped, error.reasons(look)[1:])),
        text(quoted, id=_TYPED),
        dropdown(control_id("confirm", int(public)), look.say("split-prompt"), options),
        row(_edit(public, 1, look)),
        colour=AMBER,
    )


def answer(position: Position, analysis: Analysis, idea: Sequence[Fact], look: Look) -> Screen:
    """Of the idea, each first move and the line, it has what fits. Analyse shows the rest."""
    verdict, line = analysis.verdict, analysis.line
    truth = None if verdict.wins is None else look.say("solve-truth", wins=verdict.wins)
    heading = f"## {look.dotted(truth, describe_verdict(verdict, look))}"
    meaning = look.say("solve-meaning", verdict=verdict_key(verdict), seconds=TIME_LIMIT)
    shown, best = _position_lines(position, look), _best_move(analysis, look)
    room = _ANSWER_LINES - phone.lines(heading, meaning, *shown, best)

    def if_it_fits(words: str | None) -> str | None:
        nonlocal room
        if (needed := phone.lines(words)) > room:
            return None
        room -= needed
        return words

    why = if_it_fits(describe_idea(idea, look)) or if_it_fits(describe_idea(idea[:1], look))
    moves = if_it_fits(_first_moves(analysis, look))
    steps = None
    if line or verdict.outcome:
        in_full = _best_play(" ".join(describe_line(position, line, look)), look)
        steps = if_it_fits(in_full) or if_it_fits(_best_play(_in_short(line, look), look))
    try_id = control_id("try", pack(Playout(position)))
    return screen(
        text(heading, meaning, why),
        text(*shown),
        rule(),
        text(best, moves, steps),
        row(
            button(look.say("play-it-out"), try_id, ButtonStyle.primary),
            analyse_button(Playout(position), look),
        ),
        colour={True: GREEN, False: GREY, None: AMBER}[verdict.wins],
    )


def _position_lines(position: Position, look: Look) -> list[str]:
    picture = top_picture(look, position.top, position.suit)
    current, *hands = describe_position(position, look)
    return [f"{picture} {current}" if picture else current, *hands, f"-# {look.say('solve-first')}"]


def _best_move(analysis: Analysis, look: Look) -> str | None:
    if not analysis.moves:
        return look.say("solve-must-pass")
    if analysis.best and analysis.verdict.outcome:
        return look.say("solve-best-move", move=_play_list([analysis.best], look))
    return None


def _first_moves(analysis: Analysis, look: Look) -> str:
    groups: dict[Verdict, list[Play]] = {}
    for play, verdict in analysis.moves:
        groups.setdefault(verdict, []).append(play)
    return "\n".join(
        look.say("solve-moves", verdict=verdict_key(verdict), moves=_play_list(plays, look))
        for verdict, plays in groups.items()
    )


def _best_play(steps: str, look: Look) -> str:
    return f"{look.say('solve-best-play')}\n-# {steps}"


def _in_short(line: Sequence[Play | None], look: Look) -> str:
    passing = look.say("draw-or-pass", move="pass", debt=0)
    return look.listed(*(_play_list([play], look) if play else passing for play in line))


def _play_list(plays: Sequence[Play], look: Look) -> str:
    def naming(card: Card) -> str:
        suits = [suit for suit in SUITS if Play(card, suit) in plays]
        named = dict(zip("abcd", suits, strict=False))
        return look.say("solve-play", card=card, suits=len(suits), **named)

    return look.listed(*map(naming, sorted({play.card for play in plays})))
