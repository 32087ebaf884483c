"""One player's board, in any game. It must fit a phone, and Discord's forty components."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from discord import ButtonStyle

from cogs.games import rule_sets, seats
from cogs.ui import phone, story
from cogs.ui.hand import hand_items
from cogs.ui.look import Look
from cogs.ui.parts import (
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
from cogs.ui.pictures import to_follow, top_card
from engine import rules
from engine.cards import Card
from engine.coach import Suggestion
from services.games.playing import claimant
from services.games.solo import Changes
from storage.modes import Feature
from storage.records import GameRecord

_CROWDED = 4  # seats
_TWO_ROWS = 8  # cards
_TURNS_TOLD = 3
_ROOMY = 12  # cards, up to which a board has components to spare


class Occasion(Protocol):
    """A larger event that a game is part of, as one of its players sees it."""

    def standing(self, look: Look) -> str: ...

    def after(self, game: GameRecord, look: Look) -> list[Item | None]:
        """What stands under that game's result."""


class Extras(NamedTuple):
    """The little that a board shows beyond its game."""

    wins: int | None = None  # against the computer
    note: str | None = None  # a message of the catalogue
    hint: Suggestion | None = None
    occasion: Occasion | None = None
    changes: Changes | None = None
    rematch: bool = True  # whether to offer one, once it is over


def board(record: GameRecord, seat: int, extras: Extras, look: Look) -> Screen:
    game = record.game
    seen, own_turn = rules.observe(game, seat), game.turn == seat
    others = text(title(record, extras, look), *seats.seat_lines(record, game, seat, look))
    tall_hand = len(seen.hand) > _TWO_ROWS and bool(extras.hint or record.has(Feature.TABLE))
    now = situation(record, seat, look, crowding=(len(record.seats) >= _CROWDED) + tall_hand)
    marks = rule_sets.marks(seen)

    def card_id(card: Card) -> str:
        action = "wild" if card.rank == seen.wild and not card.is_eight else "card"
        return control_id(action, record.id, record.turn_number, card)

    return screen(
        # A listener wants the news first, where a reader's eye goes to the picture by itself.
        *((now, others) if look.words else (others, _rule_if_roomy(seen), now)),
        text(_prompt(record, seen, extras.hint, look)),
        *hand_items(
            seen.hand,
            seen.playable if own_turn else (),
            card_id,
            control_id("wild", record.id, record.turn_number),
            look,
            _drawn(seen),
            marks,
            crowded=bool(extras.hint),
        ),
        text(
            (_why_no_wild(seen, look) if own_turn else None) or rule_sets.legend(seen, look),
            extras.note and look.say(extras.note, kind=record.mode),
            extras.hint and _hint_note(extras.hint, look),
            story.blocking_warning(game, look),
        ),
        *_controls(record, seen, extras, look),
        colour=AMBER if seen.opponent_cards == 1 else BLUE if own_turn else GREY,
    )


def title(record: GameRecord, extras: Extras, look: Look) -> str:
    wins = None if extras.wins is None else look.say("wins-so-far", wins=extras.wins)
    lost = record.ending and record.ending.winner != 0  # which counts, with hints or without
    hinted = look.say("hinted") if record.hinted and record.has(Feature.WINS) and not lost else None
    place = extras.occasion.standing(look) if extras.occasion and not record.ending else None
    return f"-# {look.dotted(seats.title(record, look), wins, hinted, place)}"


def situation(record: GameRecord, viewer: int | None, look: Look, crowding: int = 0) -> Item | None:
    """The top card, what may go on it, and what has just happened.

    Any `crowding` leaves out the large picture, and each degree of it tells one turn fewer.
    """
    game, who = record.game, seats.names(record, look, viewer)
    events: Sequence[rules.Event] = game.history
    if viewer is not None:
        # Draws that the bot made for them have a line of their own.
        since = (
            story.others_since_own_card if record.seats[viewer].drawn_for else story.since_own_move
        )
        events = since(events, viewer)
    told = story.latest(events, _TURNS_TOLD - crowding, who, viewer, look)
    news = story.as_lines(told) if record.post else " ".join(told)
    if viewer is not None and (own := record.seats[viewer]).missed:
        news += "\n" + look.say("you-are-away" if own.presence == "away" else "you-missed-a-turn")
    if viewer is not None and (count := record.seats[viewer].drawn_for):
        news += "\n" + look.say("drawn-for-you", cards=game.hands[viewer][-count:])
    piles = look.say("top-card", card=game.pile[-1]), look.say("draw-pile", count=len(game.deck))
    return top_card(
        look,
        game.pile[-1],
        game.suit,
        _demand(game, game.turn == viewer, look),
        news or (None if record.has(Feature.TABLE) or record.lead_up else look.say("goal")),
        f"-# {look.dotted(*piles)}",
        seats.clock_line(record, viewer, look),
        small=crowding > 0,
    )


def redraw_button(record: GameRecord, label: str) -> Button:
    return button(label, control_id("board", record.id))


def leave_button(record: GameRecord, look: Look) -> Button:
    label = look.say("resign" if record.has(Feature.RESIGN) else "leave")
    return button(label, control_id("resign", record.id))


def claim_button(record: GameRecord, viewer: int | None, look: Look) -> Button | None:
    claim = button(look.say("claim-win"), control_id("claim", record.id), ButtonStyle.success)
    return claim if (seat := claimant(record)) is not None and viewer in (None, seat) else None


def repost_button(table_id: str, note: str | None, look: Look) -> Button | None:
    """Whatever was brought back, and so has a note, offers to bring its post back too."""
    return button(look.say("post-here"), control_id("repost", table_id)) if note else None


def _controls(
    record: GameRecord, seen: rules.Observation, extras: Extras, look: Look
) -> list[Item | None]:
    game = record.game
    own_turn, action = game.turn == seen.seat, seen.draw_or_pass
    draw_id = control_id("move", record.id, record.turn_number, action)
    label = look.say("draw-or-pass", move=action.value, debt=_debt(game) if own_turn else 0)
    draw = button(label, draw_id, ButtonStyle.success, enabled=own_turn)
    if record.has(Feature.HINTS):
        hint = button(look.say("hint"), control_id("hint", record.id, record.turn_number))
        return [row(draw, hint, leave_button(record, look))]
    # Once a token has expired, only a click can bring a board up to date.
    second = redraw_button(record, look.say("refresh")) if record.post else None
    if own_turn and game.rules.rule_set.last_card:
        call_id = control_id("call", record.id, record.turn_number)
        second = button(look.say("last-card"), call_id, enabled=not seen.called)
    buttons = [
        draw,
        second,
        rule_sets.rules_button(record.id, look) if record.has(Feature.TABLE) else None,
        leave_button(record, look),
        claim_button(record, seen.seat, look),
        repost_button(record.id, extras.note, look) if record.post else None,
    ]
    return phone.rows(*buttons)


def _demand(game: rules.Game, own_turn: bool, look: Look) -> str:
    top = game.pile[-1]
    is_wild = top.rank == game.wild
    if game.in_run:
        return look.say("add-to-the-run", rank=top.rank)
    if game.owed:
        message = "pay-the-debt" if is_wild else "answer-the-debt"
        return look.say(message, you=own_turn, rank=top.rank, count=_debt(game))
    by_rank = game.rules.rule_set.wild_on_wild or not is_wild
    return to_follow(look, top, game.suit, you=own_turn, by_rank=by_rank)


def _prompt(
    record: GameRecord, seen: rules.Observation, hint: Suggestion | None, look: Look
) -> str:
    mover = record.game.turn
    if record.post:
        name = seats.names(record, look)[mover]
        heading = look.say("whose-turn", name=name, you=mover == seen.seat)
    else:
        heading = look.say("your-hand", count=len(seen.hand))
    return look.dotted(f"**{heading}**", _advice(seen, hint, look) if mover == seen.seat else None)


def _advice(seen: rules.Observation, hint: Suggestion | None, look: Look) -> str | None:
    if not seen.playable:
        return look.say("prompt-nothing-fits", move=seen.draw_or_pass.value)
    if hint:
        return None
    if seen.has_drawn:
        return look.say("prompt-play-or-keep")
    drew_a_fit = seen.history and seen.history[-1].kept_turn and seen.history[-1].move is rules.DRAW
    if drew_a_fit:
        return look.say("prompt-go-again")
    return None if look.words else look.say("prompt-tap")


def _why_no_wild(seen: rules.Observation, look: Look) -> str | None:
    barred = any(card.rank == seen.wild and card not in seen.playable for card in seen.hand)
    if not barred or seen.in_run or seen.has_drawn:
        return None
    return look.say("no-wild", debt=bool(seen.owed), rank=seen.wild)


def _rule_if_roomy(seen: rules.Observation) -> Item | None:
    return rule() if len(seen.hand) <= _ROOMY and seen.rules.seats < _CROWDED else None


def _debt(game: rules.Game) -> int:
    return 0 if game.in_run else min(game.owed, len(game.deck) + len(game.pile) - 1)


def _hint_note(hint: Suggestion, look: Look) -> str:
    # Only a certainty may round to one.
    chance = hint.chance if hint.chance in (0, 1) else min(max(hint.chance, 0.01), 0.99)
    heading = look.marked("💡", look.say("hint-move", **story.move_details(hint.move)))
    return f"{heading}\n{look.tell(hint.reason)}\n-# {look.say('hint-chance', chance=chance)}"


def _drawn(seen: rules.Observation) -> tuple[Card, ...]:
    own = next((event for event in reversed(seen.history) if event.seat == seen.seat), None)
    new = own and (own.penalty or own.counted_down or own.taken or own.move is rules.DRAW)
    return seen.hand[-new:] if new else ()
