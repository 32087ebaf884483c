"""One player's board, in any game."""

from functools import partial
from typing import NamedTuple

from discord import ButtonStyle

from cogs.views import seats, story
from cogs.views.hand import hand_items
from cogs.views.look import Look
from cogs.views.parts import (
    AMBER,
    BLUE,
    GREY,
    Button,
    Item,
    Screen,
    button,
    control_id,
    row,
    rule,
    screen,
    text,
)
from cogs.views.pictures import to_follow, top_card
from engine import rules
from engine.cards import Card, Play
from engine.coach import Suggestion
from services.games import claimant
from storage.modes import Feature
from storage.records import GameRecord


class Extras(NamedTuple):
    """The little that a board shows beyond its game."""

    wins: int | None = None  # against the computer
    note: str | None = None  # a message of the catalogue
    hint: Suggestion | None = None


def board(record: GameRecord, seat: int, extras: Extras, look: Look) -> Screen:
    game, turn = record.replay(), record.turn_number
    seen, own_turn = rules.observe(game, seat), game.turn == seat
    playable = seen.playable if own_turn else ()
    others = text(*seats.seat_lines(record, game, seat, look))
    situation = _situation(record, game, seat, look)
    card_id = partial(control_id, "card", record.id, turn)
    return screen(
        # A listener wants the news first, where a reader's eye goes to the picture by itself.
        *((situation, rule(), others) if look.words else (others, rule(), situation)),
        rule(),
        text(_prompt(seen, own_turn, extras.hint, look)),
        *hand_items(seen.hand, playable, card_id, look, _drawn(seen)),
        row(
            _draw_button(record, game, seen.draw_or_pass, own_turn, look),
            *other_buttons(record, look),
        ),
        occasional_row(record, seat, extras, look),
        text(
            extras.note and look.say(extras.note, kind=record.mode),
            extras.hint and _hint_note(extras.hint, look),
            footer(record, extras, look),
        ),
        colour=AMBER if seen.opponent_cards == 1 else BLUE if own_turn else GREY,
    )


def footer(record: GameRecord, extras: Extras, look: Look) -> str:
    wins = None if extras.wins is None else look.say("wins-so-far", wins=extras.wins)
    hinted = look.say("hinted") if record.hinted and record.has(Feature.WINS) else None
    return f"-# {look.dotted(seats.title(record, look), wins, hinted)}"


def turn_heading(record: GameRecord, game: rules.Game, viewer: int | None, look: Look) -> str:
    own = game.turn == viewer
    if game.owed:
        demand = look.say("answer-the-debt", you=own, count=_debt(game))
    else:
        demand = to_follow(look, "play-this" if own else "to-play-this", game.pile[-1], game.suit)
    if record.post is None:
        return f"### {demand}"
    whose = look.say("whose-turn", name=seats.names(record, look)[game.turn], you=own)
    return f"### {whose}\n{f'**{demand}**' if own else demand}"


def piles(game: rules.Game, look: Look) -> str:
    top, deck = (
        look.say("top-card", card=game.pile[-1]),
        look.say("draw-pile", count=len(game.deck)),
    )
    return f"-# {look.dotted(top, deck)}"


def redraw_button(record: GameRecord, label: str) -> Button:
    return button(label, control_id("board", record.id))


def claim_button(record: GameRecord, look: Look) -> Button | None:
    claim = button(look.say("claim-win"), control_id("claim", record.id), ButtonStyle.success)
    return claim if claimant(record) is not None else None


def repost_button(table_id: str, look: Look) -> Button:
    return button(look.say("post-here"), control_id("repost", table_id))


def occasional_row(record: GameRecord, seat: int, extras: Extras, look: Look) -> Item | None:
    """A board that was brought back offers to bring its post back too."""
    claim = claim_button(record, look) if claimant(record) == seat else None
    return row(claim, repost_button(record.id, look) if record.post and extras.note else None)


def other_buttons(record: GameRecord, look: Look) -> tuple[Button, Button]:
    # Once a token has expired, only a click can bring a board up to date.
    hint = button(look.say("hint"), control_id("hint", record.id, record.turn_number))
    first = hint if record.has(Feature.HINTS) else redraw_button(record, look.say("refresh"))
    way_out = look.say("resign" if record.has(Feature.RESIGN) else "leave")
    return first, button(way_out, control_id("resign", record.id))


def _situation(record: GameRecord, game: rules.Game, seat: int, look: Look) -> Item:
    told = story.since_own_move(game, seat, seats.names(record, look), look)
    news = story.as_lines(told) if record.has(Feature.LOBBY) else " ".join(told)
    news = news or look.say("goal")
    if (own := record.seats[seat]).missed:
        news += "\n" + look.say("you-are-away" if own.presence == "away" else "you-missed-a-turn")
    heading, clock = (
        turn_heading(record, game, seat, look),
        seats.clock_line(record, seat, look),
    )
    return top_card(
        look,
        game.pile[-1],
        game.suit,
        *((news, heading) if look.words else (heading, news)),
        story.blocking_warning(game, look),
        piles(game, look),
        clock,
    )


def _prompt(seen: rules.Observation, own_turn: bool, hint: Suggestion | None, look: Look) -> str:
    if not own_turn:
        advice = look.say("prompt-wait")
    elif seen.owed and any(card.is_eight for card in seen.hand):
        advice = look.say("prompt-no-eight-on-a-debt")
    elif not seen.playable:
        advice = look.say("prompt-nothing-fits", move=seen.draw_or_pass.value)
    elif look.words:
        advice = look.say("prompt-you-can-play", cards=sorted(seen.playable))
    elif hint and not isinstance(hint.move, Play):
        advice = look.say("prompt-see-the-hint")
    elif seen.history and seen.history[-1].kept_turn:
        advice = look.say("prompt-go-again")
    else:
        advice = look.say("prompt-tap")
    return look.dotted(f"**{look.say('your-hand', count=len(seen.hand))}**", advice)


def _draw_button(
    record: GameRecord, game: rules.Game, action: rules.Action, own_turn: bool, look: Look
) -> Button:
    label = look.say("draw-or-pass", move=action.value, debt=_debt(game) if own_turn else 0)
    custom_id = control_id("move", record.id, record.turn_number, action)
    return button(label, custom_id, ButtonStyle.success, enabled=own_turn)


def _debt(game: rules.Game) -> int:
    return min(game.owed, len(game.deck) + len(game.pile) - 1)


def _hint_note(hint: Suggestion, look: Look) -> str:
    chance = min(max(hint.chance, 0.01), 0.99) if hint.chance < 1 else 1
    heading = look.marked("💡", look.say("hint-move", **story.move_details(hint.move)))
    return f"{heading}\n{look.tell(hint.reason)}\n{look.say('hint-chance', chance=chance)}"


def _drawn(seen: rules.Observation) -> tuple[Card, ...]:
    own = next((event for event in reversed(seen.history) if event.seat == seen.seat), None)
    return seen.hand[-(own.taken or 1) :] if own and own.move is rules.DRAW else ()
