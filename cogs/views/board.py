"""One player's board, in any game.

Discord keeps a message's bottom edge still, so the controls are laid out from there and stay put.
The bottom row only ever asks or redraws, and the band above it is text. Those are the two places
where the buttons of a shorter screen were, so a second tap on them never draws or plays a card.
"""

from typing import NamedTuple

from discord import ButtonStyle

from cogs.views import seats, story
from cogs.views.hand import hand_items
from cogs.views.parts import (
    AMBER,
    BLUE,
    GREY,
    Button,
    Item,
    Look,
    Screen,
    button,
    control_id,
    row,
    rule,
    screen,
    text,
    wide_rule,
)
from cogs.views.pictures import to_follow, top_card
from cogs.views.words import card_list, counted, move_words, percent
from engine import rules
from engine.cards import Card, Play
from engine.coach import Hint
from storage.records import GameRecord

_GOAL = "Empty your hand to win. An eight always fits."


class Extras(NamedTuple):
    """The little that a board shows beyond its game."""

    wins: int | None = None  # against the computer
    note: str | None = None
    hint: Hint | None = None


def board(record: GameRecord, seat: int, extras: Extras, look: Look) -> Screen:
    game, turn = record.replay(), record.turn_number
    seen, own_turn = rules.observe(game, seat), game.turn == seat
    playable = seen.playable if own_turn else ()
    others = text(*seats.seat_lines(record, game, seat, look))
    prompt = _prompt(seen, own_turn, extras.hint, look)
    situation = _situation(record, game, seat, look)
    hand = hand_items(
        seen.hand, playable, lambda card: control_id("card", record.id, turn, card), _drawn(seen)
    )
    return screen(
        # A listener wants the news first, where a reader's eye goes to the picture by itself.
        *((situation, rule(), others) if look.words else (others, rule(), situation)),
        rule(),
        text(prompt),
        *hand,
        _draw_row(record, game, seen.draw_or_pass, own_turn),
        wide_rule(),
        text(extras.note, extras.hint and _hint_note(extras.hint), footer(record, extras)),
        row(*bottom_row(record)),
        colour=AMBER if seen.opponent_cards == 1 else BLUE if own_turn else GREY,
    )


def footer(record: GameRecord, extras: Extras) -> str:
    wins = "" if extras.wins is None else f" · Wins: {extras.wins:,}"
    hinted = " · Hinted, not ranked" if record.hinted and record.mode == "solo" else ""
    return f"-# {seats.title(record)}{wins}{hinted}"


def turn_heading(record: GameRecord, game: rules.Game, viewer: int | None) -> str:
    if game.turn == viewer:
        return f"### Your turn\n**Play {_demand(game)}**"
    return f"### {seats.names(record)[game.turn]}'s turn\nTo play: {_demand(game)}"


def _demand(game: rules.Game) -> str:
    return f"a 2 or draw {_debt(game)}" if game.owed else to_follow(game.pile[-1], game.suit)


def _debt(game: rules.Game) -> int:
    return min(game.owed, len(game.deck) + len(game.pile) - 1)


def piles(game: rules.Game) -> str:
    return f"-# Top card: {game.pile[-1].label} · Draw pile: {len(game.deck)}"


def redraw_button(record: GameRecord, label: str) -> Button:
    return button(label, control_id("board", record.id))


def claim_button(record: GameRecord) -> Button:
    return button("Claim win", control_id("claim", record.id), ButtonStyle.success)


def _situation(record: GameRecord, game: rules.Game, seat: int, look: Look) -> Item:
    who = seats.names(record, seat)
    told = story.since_own_move(game, seat, who)
    news = (story.as_lines(told) if record.mode == "table" else " ".join(told)) or _GOAL
    if record.seats[seat].presence == "away":
        news += "\n**Classic is playing for you.** Press Refresh to come back."
    elif record.seats[seat].missed:
        news += "\nYour time ran out, so Classic played your last turn."
    heading = turn_heading(record, game, seat) if record.post else f"### Play {_demand(game)}"
    clock = seats.clock_line(record, game, seat)
    return top_card(
        look,
        game.pile[-1],
        game.suit,
        *((news, heading) if look.words else (heading, news)),
        story.blocking_warning(game),
        piles(game),
        clock and f"-# {clock}",
    )


def _prompt(seen: rules.Observation, own_turn: bool, hint: Hint | None, look: Look) -> str:
    if not own_turn:
        advice = "not your turn yet"
    elif not seen.playable:
        advice = f"nothing fits: {seen.draw_or_pass}"
    elif look.words:
        advice = f"you can play {card_list(seen.playable)}"
    elif hint and not isinstance(hint.move, Play):
        advice = "see the hint below"
    elif seen.history and seen.history[-1].kept_turn:
        advice = "it fits, go again"
    else:
        advice = "tap a blue card"
    size = f": {counted(len(seen.hand), 'card')}" if look.words else f" ({len(seen.hand)})"
    return f"**Your hand{size}** · {advice}"


def _draw_row(record: GameRecord, game: rules.Game, action: rules.Action, own_turn: bool) -> Item:
    debt = _debt(game) if own_turn else 0
    draw = button(
        action.value.capitalize() + f" {debt}" * bool(debt),
        control_id("move", record.id, record.turn_number, action),
        ButtonStyle.success,
        enabled=own_turn,
    )
    return row(draw, claim_button(record) if record.clock == "overdue" and not own_turn else None)


def bottom_row(record: GameRecord) -> tuple[Button, Button]:
    # Once a token has expired, only a click can bring a board up to date.
    hint = button("Hint", control_id("hint", record.id, record.turn_number))
    first = redraw_button(record, "Refresh") if record.post else hint
    way_out = "Leave" if record.mode == "table" else "Resign"
    return first, button(way_out, control_id("resign", record.id))


def _hint_note(hint: Hint) -> str:
    chance = percent(min(max(hint.chance, 0.01), 0.99) if hint.chance < 1 else 1)
    return (
        f"💡 **Hint: {move_words(hint.move)}**\n{hint.reason}\n"
        f"Your chance of winning, with Expert's play: {chance}"
    )


def _drawn(seen: rules.Observation) -> tuple[Card, ...]:
    own = next((event for event in reversed(seen.history) if event.seat == seen.seat), None)
    return seen.hand[-(own.taken or 1) :] if own and own.move is rules.DRAW else ()
