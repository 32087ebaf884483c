"""One player's board, against the computer or a friend."""

from datetime import datetime
from typing import NamedTuple

from discord import ButtonStyle, ui

from club.games import Sitting
from cogs.views import story
from cogs.views.hand import hand_items, suit_dropdown, top_lines
from cogs.views.parts import (
    AMBER,
    BLUE,
    GREEN,
    GREY,
    Button,
    Item,
    Screen,
    button,
    confirmation,
    control_id,
    countdown,
    row,
    rule,
    screen,
    text,
)
from cogs.views.words import LEVEL_NAMES, card_list, counted, escaped, percent
from engine.cards import Card, Play
from engine.coach import Hint
from engine.rules import DRAW, Move, Observation
from storage.records import GameRecord, Level

_GOAL = "Empty your hand to win. Match the suit or the rank; an eight always fits."


class Board(NamedTuple):
    """A game, with the little else that its screens show."""

    sitting: Sitting
    wins: int
    deadline: datetime | None = None  # between friends only
    overdue: bool = False


def board(shown: Board, note: str | None = None) -> Screen:
    sitting = shown.sitting
    if sitting.over:
        return _finished(shown)
    seen, game_id, turn = sitting.seen, sitting.record.id, sitting.turn_number
    playable = seen.playable if sitting.my_turn else ()
    hand = hand_items(
        seen.hand, playable, lambda card: control_id("card", game_id, turn, card), _drawn(seen)
    )
    # Discord keeps a message's bottom edge still, so the last row is the place that stays put.
    # Resign is at the other end.
    return screen(
        ui.Section(_title(shown), accessory=button("Resign", control_id("resign", game_id))),
        _situation(sitting, seen),
        rule(),
        text(note, _prompt(shown, seen)),
        *hand,
        rule(),
        _controls(shown, seen),
        colour=AMBER if seen.opponent_cards == 1 else BLUE if sitting.my_turn else GREY,
    )


def naming_suit(shown: Board, eight: Card) -> Screen:
    sitting = shown.sitting
    hand = sitting.seen.hand
    custom_id = control_id("suit", sitting.record.id, sitting.turn_number, eight)
    rest = card_list(card for card in hand if card != eight)
    return _question(
        shown,
        f"**Playing {eight.label}.** Name the next suit.\nYou keep {rest}",
        suit_dropdown(custom_id, hand, eight),
        row(_back(sitting, "Back")),
    )


def confirming_resignation(shown: Board) -> Screen:
    confirm = control_id("resign!", shown.sitting.record.id)
    return _question(
        shown,
        "**Resign?** It counts as a loss.",
        row(_back(shown.sitting, "Keep playing"), button("Resign", confirm, ButtonStyle.danger)),
    )


def confirming_hint(shown: Board) -> Screen:
    sitting = shown.sitting
    confirm = control_id("hint!", sitting.record.id, sitting.turn_number)
    return _question(
        shown,
        "**Take a hint?** A win with hints adds to your Wins, but not to the leaderboard or "
        "your streak. A loss still counts.",
        confirmation(
            "Show Hint", confirm, ButtonStyle.primary, control_id("board", sitting.record.id)
        ),
    )


def changing_level(shown: Board, wanted: Level) -> Screen:
    record = shown.sitting.record
    switch_id = control_id("switch", record.id, wanted)
    switch = button("Resign and start anew", switch_id, ButtonStyle.danger)
    return _question(
        shown,
        f"**You have a game in progress against {LEVEL_NAMES[record.level]}.** To play "
        f"{LEVEL_NAMES[wanted]} you must resign it, which counts as a loss.",
        row(_back(shown.sitting, "Resume"), switch),
    )


def hint_note(hint: Hint) -> str:
    chance = percent(min(max(hint.chance, 0.01), 0.99) if hint.chance < 1 else 1)
    lines = (
        f"💡 **Hint: {move_words(hint.move)}**",
        hint.reason,
        f"Your chance of winning: {chance}",
    )
    return "".join(f"> {line}\n" for line in lines)


def move_words(move: Move) -> str:
    if not isinstance(move, Play):
        return move.value
    return f"play {move.card.label}" + ("" if move.named is None else f", name {move.named.word}")


def shared_win(sitting: Sitting) -> Screen:
    record, game = sitting.record, sitting.game
    return screen(
        text(
            f"🏆 **{escaped(record.seats[0].name)}** beat {LEVEL_NAMES[record.level]} at Crazy "
            f"Eights{', with hints' if record.hinted else ''}, leaving it with "
            f"{counted(len(game.hands[1]), 'card')}.",
            "-# Your turn: `/crazy8 start`",
        ),
        colour=GREEN,
    )


def how_it_ended(record: GameRecord, who: list[str]) -> str | None:
    """Nothing for a game played to its end, whose last move says it all."""
    if record.ending is None or record.ending.how == "played":
        return None
    loser = who[1 - record.ending.winner]
    return f"{loser} resigned." if record.ending.how == "resigned" else f"{loser} ran out of time."


def claim_button(game_id: str) -> Button:
    return button("Claim win", control_id("claim", game_id), ButtonStyle.success)


def _title(shown: Board) -> ui.TextDisplay[ui.LayoutView]:
    record, _, seat = shown.sitting
    player, opponent = story.names(record, None)[seat], story.opponent_title(record, seat)
    hinted = " · 💡 Hinted, not ranked" if record.hinted else ""
    return text(f"**{player} vs {opponent}**", f"-# Wins: {shown.wins:,}{hinted}")


def _situation(sitting: Sitting, seen: Observation) -> Item:
    who = story.names(sitting.record, seen.seat)
    opponent = who[1 - seen.seat]
    return text(
        story.since_own_move(seen, who) or _GOAL,
        top_lines(seen.top, seen.suit),
        f"{opponent}: {counted(seen.opponent_cards, 'card')} · Draw pile: {seen.deck_size}",
        f"⚠️ **{opponent} has one card left!**" if seen.opponent_cards == 1 else None,
    )


def _prompt(shown: Board, seen: Observation) -> str:
    sitting = shown.sitting
    hand = f"**Your hand ({len(seen.hand)})**"
    clock = None
    if shown.deadline:
        clock = "Time is up" if shown.overdue else f"Time runs out {countdown(shown.deadline)}"
    if not sitting.my_turn:
        waiting_for = story.names(sitting.record, seen.seat)[1 - seen.seat]
        return f"{hand} · waiting for {waiting_for}\n-# {clock}."
    if not seen.playable:
        advice = f"nothing fits: {seen.draw_or_pass}"
    elif seen.history and seen.history[-1].kept_turn:
        advice = "it fits, go again"
    else:
        advice = "tap a blue card"
    return f"{hand} · {advice}" + (f"\n-# Your turn. {clock}." if clock else "")


def _controls(shown: Board, seen: Observation) -> Item:
    sitting = shown.sitting
    game_id, turn, action = sitting.record.id, sitting.turn_number, seen.draw_or_pass
    draw = button(
        action.value.capitalize(),
        control_id("move", game_id, turn, action),
        ButtonStyle.success,
        enabled=sitting.my_turn,
    )
    if not sitting.record.is_match:
        return row(draw, button("Hint", control_id("hint", game_id, turn)))
    if sitting.my_turn:
        return row(draw)
    # Once a token has expired, only a click can bring this board up to date.
    return row(draw, claim_button(game_id) if shown.overdue else _back(sitting, "Refresh"))


def _question(shown: Board, question: str, *controls: Item) -> Screen:
    situation = _situation(shown.sitting, shown.sitting.seen)
    return screen(_title(shown), situation, rule(), text(question), *controls)


def _finished(shown: Board) -> Screen:
    record, _, seat = shown.sitting
    seen, who = shown.sitting.seen, story.names(record, seat)
    won = shown.sitting.won
    again = "Rematch" if record.is_match else "Play again"
    again_id = (
        control_id("rematch", record.id)
        if record.is_match
        else control_id("again", record.seats[0].player, record.level)
    )
    can_share = won and not record.is_match
    return screen(
        _title(shown),
        text(
            how_it_ended(record, who) or story.since_own_move(seen, who),
            "## 🏆 You win!" if won else f"## {who[1 - seat]} wins",
            f"You still held {card_list(seen.hand)}" if seen.hand else None,
            f"{who[1 - seat]} still held {counted(seen.opponent_cards, 'card')}." if won else None,
        ),
        row(
            button(again, again_id, ButtonStyle.primary),
            button("Review", control_id("review", record.id)),
            button("Share", control_id("share", record.id)) if can_share else None,
        ),
        colour=GREEN if won else GREY,
    )


def _back(sitting: Sitting, label: str) -> Button:
    return button(label, control_id("board", sitting.record.id))


def _drawn(seen: Observation) -> Card | None:
    own = next((event for event in reversed(seen.history) if event.seat == seen.seat), None)
    return own.drawn if own and own.move is DRAW else None
