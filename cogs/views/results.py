"""The end of a round or of a game, for a player or for the channel."""

from collections.abc import Iterable

from discord import ButtonStyle

from cogs.views import seats, story
from cogs.views.board import Extras, claim_button, footer, occasional_row, other_buttons
from cogs.views.look import Look
from cogs.views.parts import (
    GREEN,
    GREY,
    Button,
    Screen,
    button,
    control_id,
    place_mark,
    row,
    screen,
    text,
)
from cogs.views.pictures import beside_top_card, faces, open_hand
from cogs.views.table import manage_button, my_hand_button
from engine.rules import Game
from services.scoring import RATED_GAMES_A_DAY
from services.solo import is_shareable
from services.tables import free_seat
from services.turns import round_points
from storage.modes import Feature
from storage.records import Ending, GameRecord


def finished(record: GameRecord, viewer: int | None, extras: Extras, look: Look) -> Screen:
    assert record.ending
    ending, who = record.ending, seats.names(record, look, viewer)
    body = []
    if ending.how == "played":
        body = (_final_order if record.has(Feature.LOBBY) else _hands_left)(record, viewer, look)
    stakes = None
    if record.post and ending.winner is not None:
        stakes = look.say(
            "stakes",
            stakes=(ending.stakes or "none").replace(" ", "-"),
            category=record.category,
            in_server=record.server is not None,
            limit=RATED_GAMES_A_DAY,
        )
    return screen(
        text(
            f"## {_heading(record, ending.winner, viewer, look)}",
            how_it_ended(record, viewer, look),
            *body,
            _rating_changes(ending, who, look),
            stakes and f"-# {stakes}",
            footer(record, extras, look),
        ),
        row(
            _again_button(record, look),
            button(look.say("review"), control_id("review", record.id))
            if record.has(Feature.REVIEW)
            else None,
            share_button(record, look),
        ),
        colour=GREEN if ending.winner is not None and viewer in (None, ending.winner) else GREY,
    )


def between_rounds(record: GameRecord, viewer: int | None, extras: Extras, look: Look) -> Screen:
    game, who = record.replay(), seats.names(record, look, viewer)
    by_score = sorted(range(len(who)), key=lambda seat: -record.seats[seat].score)
    ready_id = control_id("ready", record.id, record.round)
    ready = button(look.say("next-round"), ready_id, ButtonStyle.success)
    if viewer is None:
        join = button(look.say("join"), control_id("join", record.id))
        controls = row(ready, my_hand_button(record, look), manage_button(record.id, look))
        more = row(claim_button(record, look), None if free_seat(record) is None else join)
    else:
        refresh, leave = other_buttons(record, look)
        controls = row(refresh if record.seats[viewer].ready else ready, leave)
        more = occasional_row(record, viewer, extras, look)
    return screen(
        text(
            f"### {_round_won(record, viewer, look)}",
            story.round_end(game, who, viewer, look),
            *(_seat_result(record, game, seat, who[seat], look) for seat in by_score),
            _hands_in_text(game, by_score, look),
            _next_deal(record, who, look) or seats.clock_line(record, viewer, look),
            extras.note and look.say(extras.note, kind=record.mode),
            footer(record, extras, look),
        ),
        controls,
        more,
    )


def _round_won(record: GameRecord, viewer: int | None, look: Look) -> str:
    game = record.replay()
    name, you = seats.names(record, look)[game.order[0]], game.order[0] == viewer
    return look.say("round-won", name=name, you=you, round=record.round, points=round_points(game))


def _next_deal(record: GameRecord, who: list[str], look: Look) -> str | None:
    if record.deadline is None:
        return None
    any_ready = any(seat.ready for seat in record.seats)
    names = look.listed(*(who[n] for n, s in enumerate(record.seats) if s.attended and not s.ready))
    return f"-# {look.say('next-deal', when=record.deadline, any_ready=any_ready, names=names)}"


def how_it_ended(record: GameRecord, viewer: int | None, look: Look) -> str:
    assert record.ending
    ending, game, who = record.ending, record.replay(), seats.names(record, look, viewer)
    if ending.how in ("resigned", "timeout"):
        loser = 1 - (ending.winner or 0)
        return look.say("gave-up", how=ending.how, name=who[loser], you=loser == viewer)
    if ending.how == "walkover":
        return look.say("walkover")
    if ending.how != "played":
        counted = any(placing.place for placing in ending.placings)
        return look.say("ended-early", how=ending.how, counted=counted)
    told = story.round_end(game, who, viewer, look)
    return f"{told} {look.say('no-win-while-away')}" if record.seats[game.order[0]].absent else told


def shared_win(record: GameRecord, look: Look) -> Screen:
    game, name = record.replay(), seats.names(record, look)[0]
    left = game.hands[1]
    boast = look.say(
        "shared-win", name=name, category=record.category, hinted=record.hinted, count=len(left)
    )
    lines = look.marked("🏆", boast), faces(look, left), f"-# {look.say('your-turn-to-play')}"
    return screen(beside_top_card(look, game.pile[-1], game.suit, *lines), colour=GREEN)


def share_button(record: GameRecord, look: Look) -> Button | None:
    share = button(look.say("share"), control_id("share", record.id))
    return share if is_shareable(record) else None


def _heading(record: GameRecord, winner: int | None, viewer: int | None, look: Look) -> str:
    if winner is None:
        return look.say("no-result", kind=record.mode)
    heading = look.say("winner", name=seats.names(record, look)[winner], you=winner == viewer)
    return look.marked("🏆", heading) if viewer in (None, winner) else heading


def _hands_left(record: GameRecord, viewer: int | None, look: Look) -> list[str]:
    who = seats.names(record, look)
    return [
        open_hand(look, look.say("still-held", name=who[seat], you=seat == viewer), hand)
        for seat, hand in enumerate(record.replay().hands)
        if hand
    ]


def _final_order(record: GameRecord, viewer: int | None, look: Look) -> list[str]:
    assert record.ending
    game, who = record.replay(), seats.names(record, look, viewer)
    lines = [_round_won(record, viewer, look)] if record.rules.target else []
    order = sorted((each.place or 0, seat) for seat, each in enumerate(record.ending.placings))
    for place, seat in order:
        mark = place_mark(place, look, medal=not record.seats[seat].absent)
        lines.append(f"{mark} {_seat_result(record, game, seat, who[seat], look)}")
    return [*lines, _hands_in_text(game, (seat for _, seat in order), look)]


def _seat_result(record: GameRecord, game: Game, seat: int, name: str, look: Look) -> str:
    own, hand = record.seats[seat], game.hands[seat]
    return look.dotted(
        f"**{name}**",
        look.say("points", points=own.score) if record.rules.target else None,
        seats.presence(own, look),
        faces(look, hand) or look.cards(sorted(hand)),
    )


def _hands_in_text(game: Game, order: Iterable[int], look: Look) -> str:
    """Pictures in a line of text have no alt text, so this stands for it."""
    hands = (look.cards(sorted(game.hands[seat])) for seat in order if game.hands[seat])
    return f"-# {look.say('hands', hands=' / '.join(hands))}" if look.art else ""


def _rating_changes(ending: Ending, who: list[str], look: Look) -> str:
    changes = [
        f"{name}: {placing.rating[1]} ({placing.rating[1] - placing.rating[0]:+})"
        for name, placing in zip(who, ending.placings, strict=True)
        if placing.rating
    ]
    return f"-# {look.dotted(look.say('ratings'), *changes)}" if changes else ""


def _again_button(record: GameRecord, look: Look) -> Button:
    label, custom_id = {
        "solo": ("play-again", control_id("again", record.seats[0].player, record.category)),
        "practice": ("try-again", control_id("retry", record.id, 0)),
        "match": ("rematch", control_id("rematch", record.id)),
        "table": ("rematch", control_id("reseat", record.id)),
    }[record.mode]
    return button(look.say(label), custom_id, ButtonStyle.primary)
